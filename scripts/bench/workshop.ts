import { setTimeout as sleep } from 'node:timers/promises';
import { journey } from '../../src/game/modes/journey.ts';
import { flockKey } from '../../src/game/save/courses.ts';
import { EMPTY_SAVE } from '../../src/game/save/save.ts';
import { writeSaveFile } from '../../src/game/save/save-file.ts';
import { packStage } from '../../src/game/stages/packing.ts';
import { SAMPLE } from '../../src/game/workshop/drafts.ts';
import type { Tab } from './measure.ts';
import { readFrames } from './probes.ts';
import { openBusiest } from './stages.ts';
import { click, type Feature, withImport } from './steps.ts';

async function remixBusiest(tab: Tab): Promise<void> {
  await openBusiest(tab);
  await click(tab.page, 'Remix', '.editor');
  await sleep(1500);
}

async function drag({ page }: Tab, [[x, y], ...rest]: number[][]): Promise<undefined> {
  await page.evaluate(readFrames);
  await page.mouse.move(x, y);
  await page.mouse.down();
  for (const [toX, toY] of rest) await page.mouse.move(toX, toY, { steps: 30 });
  await page.mouse.up();
  await page.waitForSelector('[aria-label=Undo][aria-disabled=false]', { state: 'attached' });
}

async function dragAGate(tab: Tab): Promise<undefined> {
  await remixBusiest(tab);
  const pipe = await tab.page.evaluate(() =>
    [...document.querySelectorAll('#stage > div[style*="z-index: 2;"]:not([hidden])')]
      .map((each) => each.getBoundingClientRect())
      .map(({ left, width }) => left + width / 2)
      .find((x) => x > 30 && x < innerWidth - 30),
  );
  return drag(
    tab,
    [220, 280, 180, 280, 180].map((y) => [pipe ?? 0, y]),
  );
}

async function draw(tab: Tab): Promise<undefined> {
  await remixBusiest(tab);
  await click(tab.page, 'Add', '.parts');
  await click(tab.page, 'Draw', '.drawing');
  await sleep(500);
  const { x, y, width, height } = await tab.page.evaluate(() =>
    document.querySelector('.drawing > canvas')?.getBoundingClientRect().toJSON(),
  );
  return drag(
    tab,
    [0.5, 0.3, 0.7, 0.4, 0.6].map((down, step) => [x + 4 + ((width - 8) * step) / 4, y + down * height]),
  );
}

async function addAPiece(tab: Tab): Promise<number> {
  await click(tab.page, 'Workshop', '.new-stage');
  await click(tab.page, 'New stage', '.drawing');
  await sleep(500);
  for (const [name, until] of [
    ['Scribble', 'main'],
    ['Done', '.editor:not(.has-tray)'],
    ['Add', '.parts'],
    ['Pieces', 'main'],
  ])
    await click(tab.page, name, until);
  return click(tab.page, 'Swarm', '.tune:not([hidden])');
}

/** Half are drafts, and half were sent by a friend. */
async function openShelves(tab: Tab, count: number): Promise<number> {
  const save = structuredClone(EMPTY_SAVE);
  const bird = { tag: 1, name: 'Maya', namedAt: 0, look: 0, speed: 100, flaps: 'AAAA', score: 0, ticks: 0 };
  for (let at = 1; at <= count; at++) {
    const name = packStage({ ...SAMPLE, title: `Stage ${at}` });
    if (at % 2) save.drafts[at] = { name, at, removed: false };
    else save.flocks[flockKey({ mode: journey, name })] = { at, birds: [bird] };
  }
  await withImport(tab, writeSaveFile(save));
  return click(tab.page, 'Workshop', '.shelved');
}

export const WORKSHOP_FEATURES: Record<string, Feature> = {
  'Workshop: open it': { use: ({ page }) => click(page, 'Workshop', '.new-stage') },
  'Workshop: open it with 100 stages': { use: (tab) => openShelves(tab, 100) },
  'Workshop: open it with 10,000 stages': { use: (tab) => openShelves(tab, 10_000) },
  'Workshop: add a piece': { use: addAPiece },
  'Workshop: drag a gate of the busiest stage': { use: dragAGate },
  'Workshop: draw over the busiest stage': { use: draw },
};
