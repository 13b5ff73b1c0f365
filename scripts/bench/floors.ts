import { setTimeout as sleep } from 'node:timers/promises';
import { cpuDuring, inNewBrowser, median, rounded } from './measure.ts';

/** Runs in the page: the least that each way of drawing can cost, with no game in it. */
function animate({ layers, blits }: { layers: number; blits: number }): void {
  const newCanvas = (width: number, height: number): CanvasRenderingContext2D => {
    const context = Object.assign(document.createElement('canvas'), { width, height }).getContext(
      '2d',
    ) as CanvasRenderingContext2D;
    context.fillRect(0, 0, width, height / 2);
    return context;
  };
  const sprite = newCanvas(400, 100).canvas;
  const stack = Array.from({ length: layers }, (_, i) => {
    const context = newCanvas(288, Math.round(623 / layers));
    context.canvas.style.cssText = `position:fixed;left:0;top:${(100 * i) / layers}%;width:100%;image-rendering:pixelated;will-change:transform`;
    document.body.append(context.canvas);
    return context;
  });
  const frame = (now: number): void => {
    if (blits) stack[0].fillRect(0, 0, 288, 623);
    for (let i = 0; i < blits; i++) stack[0].drawImage(sprite, -Math.floor((now / 9) % 30), i * 50);
    for (const { canvas } of stack) canvas.style.transform = `translate(${-((now / 9) % 30)}px,0)`;
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}

const DESIGNS = {
  'one still layer, moved': { layers: 1, blits: 0 },
  'eight still layers, moved': { layers: 8, blits: 0 },
  'one world-sized canvas, ten blits, moved': { layers: 1, blits: 10 },
};

export async function measureFloors(): Promise<void> {
  const rows: Record<string, object> = {};
  for (const [name, design] of Object.entries(DESIGNS)) {
    const samples = await inNewBrowser(async (tab) => {
      await tab.page.goto('data:text/html,<meta name=viewport content="width=device-width"><body>');
      await tab.page.evaluate(animate, design);
      await sleep(2000);
      const sample = (): ReturnType<typeof cpuDuring> => cpuDuring(tab, () => sleep(4000));
      return [await sample(), await sample(), await sample()];
    });
    rows[name] = {
      main: rounded(median(samples.map(({ main }) => main))),
      all: rounded(median(samples.map(({ all }) => all))),
    };
  }
  console.table(rows);
}
