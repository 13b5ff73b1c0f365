import assert from 'node:assert/strict';
import type { CDPSession, Page } from '@playwright/test';
import { createCourse } from '../../src/game/course.ts';
import { classic } from '../../src/game/modes/classic.ts';
import { solve } from '../../src/game/solver.ts';
import { SteppedPage } from '../support/stepped-page.ts';

const WARM_UP_RESTARTS = 60;
/** Compiled code and a long run's own flaps; a leak of 1 kB a restart would exceed it in a full soak. */
const HEAP_SLACK_KB = 900;
/** Howler keeps a small pool of voices. */
const COUNT_SLACK = 30;

type Census = Record<'heapKb' | 'listeners' | 'elements' | 'audioNodes', number>;

async function census(page: Page, devtools: CDPSession): Promise<Census> {
  // Sounds end in real time, however fast the game was stepped.
  await page.waitForTimeout(1500);
  for (let i = 0; i < 2; i++) await devtools.send('HeapProfiler.collectGarbage');
  const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  const { result } = await devtools.send('Runtime.evaluate', {
    expression: 'AudioNode.prototype',
    objectGroup: 'census',
  });
  const { objects } = await devtools.send('Runtime.queryObjects', {
    prototypeObjectId: result.objectId ?? '',
    objectGroup: 'census',
  });
  await devtools.send('Runtime.releaseObjectGroup', { objectGroup: 'census' });
  return {
    heapKb: Math.round(usedSize / 1000),
    listeners: jsEventListeners,
    elements: nodes,
    audioNodes: Number(/\d+/.exec(objects.description ?? '')),
  };
}

function assertFlat(what: string, before: Census, after: Census): string {
  const report = `${what}: ${JSON.stringify(before)} → ${JSON.stringify(after)}`;
  for (const key of Object.keys(before) as (keyof Census)[]) {
    assert(
      after[key] - before[key] <= (key === 'heapKb' ? HEAP_SLACK_KB : COUNT_SLACK),
      `${key} grew. ${report}`,
    );
  }
  return report;
}

export async function soakLeaks(page: Page, url: string, restarts: number, gates: number): Promise<string> {
  const game = await SteppedPage.open(page, `${url}#course=soak`, 20);
  const devtools = await page.context().newCDPSession(page);
  const restart = async (times: number): Promise<void> => {
    for (let i = 0; i < times; i++) {
      await page.keyboard.press('Space');
      await game.advance(250);
      await page.keyboard.press('Space');
      await game.advance(2200);
    }
    assert.equal((await game.state()).scene, 'game-over');
  };
  await restart(WARM_UP_RESTARTS);
  const warm = await census(page, devtools);
  await restart(restarts);
  const restarted = await census(page, devtools);

  await page.keyboard.press('Space');
  await game.advance(250);
  await game.fly(solve(createCourse(classic, 'soak'), gates) ?? []);
  await game.results();
  assert.equal((await game.state()).score, `${gates}`);
  await restart(1);
  return [
    assertFlat(`${restarts} restarts`, warm, restarted),
    assertFlat(`a run of ${gates} gates`, restarted, await census(page, devtools)),
  ].join('\n');
}
