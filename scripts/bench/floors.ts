import { setTimeout as sleep } from 'node:timers/promises';
import { type Cpu, cpuWhileTapping, inNewBrowser, median, rounded } from './measure.ts';

const ROUNDS = 3;

interface Design {
  /** How many of the game's pictures are drawn. */
  pictures: number;
  /** `canvas` draws them all into one, at `zoom` pixels a world pixel. */
  way: 'layers' | 'animations' | 'canvas';
  zoom?: number;
}

const DESIGNS: Record<string, Design> = {
  'frames, with nothing drawn': { pictures: 0, way: 'layers' },
  'one layer, moved': { pictures: 1, way: 'layers' },
  'ten layers, moved': { pictures: 10, way: 'layers' },
  'one world-sized canvas': { pictures: 10, way: 'canvas', zoom: 1 },
  'one canvas of twice that size': { pictures: 10, way: 'canvas', zoom: 2 },
  'ten layers, animated with no frames': { pictures: 10, way: 'animations' },
};

/** Runs in the page: the least that a way of drawing can cost, with no game in it. */
function animate({ pictures, way, zoom = 1 }: Design): void {
  // Width, height, top and pace in world pixels: bird, scarf, land, two pipes, four parallax strips and the sky.
  const sizes = [
    [44, 36, 300, 1],
    [88, 88, 280, 1],
    [424, 148, 500, 1],
    [52, 700, -100, 1],
    [52, 700, -100, 0.9],
    [520, 44, 456, 0.45],
    [616, 112, 384, 0.2],
    [680, 140, 360, 0.09],
    [808, 128, 160, 0.04],
    [294, 452, 0, 0],
  ];
  const newCanvas = (width: number, height: number, cssWidth: number): HTMLCanvasElement => {
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    canvas.style.cssText = `display:block;width:${cssWidth}px;image-rendering:pixelated`;
    return canvas;
  };
  const scale = innerWidth / 292;
  const layers = sizes
    .slice(0, pictures)
    .reverse()
    .map(([width, height, top, pace]) => {
      const canvas = newCanvas(width / 2, height / 2, width * scale);
      canvas.getContext('2d')?.fillRect(0, 4, width, height);
      const box = document.createElement('div');
      box.style.cssText = `position:fixed;left:0;top:${top * scale}px;will-change:transform`;
      box.append(canvas);
      return { canvas, box, width, height, top, pace };
    });
  const single = newCanvas(292 * zoom, 632 * zoom, innerWidth);
  // Offscreen, it goes straight to the display and spares the page's own compositor.
  const context = way === 'canvas' && single.transferControlToOffscreen().getContext('2d', { alpha: false });
  if (context) context.imageSmoothingEnabled = false;
  document.body.append(...(context ? [single] : layers.map(({ box }) => box)));

  const frame = (now: number): void => {
    for (const { canvas, box, width, height, top, pace } of layers) {
      const x = 40 - ((now * 0.12 * pace) % 80);
      if (context) context.drawImage(canvas, Math.round(x * zoom), top * zoom, width * zoom, height * zoom);
      else box.style.transform = `translate(${Math.round(x * scale * 3) / 3}px,0)`;
    }
    requestAnimationFrame(frame);
  };
  if (way !== 'animations') requestAnimationFrame(frame);
  else
    for (const { box, pace } of layers)
      box.animate({ translate: ['40px', `${40 - 80 * pace}px`] }, { duration: 500, iterations: Infinity });
}

export async function measureFloors(): Promise<void> {
  const samples: Record<string, Cpu[]> = {};
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, design] of Object.entries(DESIGNS)) {
      const sample = await inNewBrowser(async (tab) => {
        await tab.page.goto(
          'data:text/html,<meta name=viewport content="width=device-width"><body style=margin:0;touch-action:none>',
        );
        await tab.page.evaluate(animate, design);
        await sleep(3000);
        return cpuWhileTapping(tab, () => tab.page.touchscreen.tap(20, 120));
      });
      samples[name] = [...(samples[name] ?? []), sample];
    }
  }
  console.table(
    Object.fromEntries(
      Object.entries(samples).map(([name, each]) => [
        name,
        {
          main: rounded(median(each.map(({ main }) => main))),
          all: rounded(median(each.map(({ all }) => all))),
        },
      ]),
    ),
  );
}
