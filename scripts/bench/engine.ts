import { build, type Rolldown } from 'vite';
import { classic } from '../../src/game/modes/classic.ts';
import { rush } from '../../src/game/modes/rush.ts';
import { solve } from '../../src/game/pilots/solver.ts';
import { TICKS_PER_SECOND } from '../../src/game/rules/constants.ts';
import { createCourse } from '../../src/game/rules/course.ts';
import { replay } from '../../src/game/rules/run.ts';
import type { Workload } from './engine-in-page.ts';
import { inNewBrowser, median, mostWithin, rounded } from './measure.ts';

const FRAME_MS = 1000 / 60;

function simulationSpeed(): void {
  for (const mode of [classic, rush]) {
    const speeds = Array.from({ length: 15 }, () => {
      const course = createCourse(mode, `${Math.random()}`);
      const flaps = solve(course, 500) ?? [];
      const start = performance.now();
      const { tick } = replay(course, flaps);
      return tick / TICKS_PER_SECOND / ((performance.now() - start) / 1000);
    });
    console.log(`Headless ${mode.id}: ${rounded(median(speeds)).toLocaleString('en')} × real time`);
  }
}

export async function measureEngine(): Promise<void> {
  simulationSpeed();
  const lib = { entry: 'scripts/bench/engine-in-page.ts', name: 'bench', formats: ['iife' as const] };
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'silent',
    build: { lib, write: false, target: 'es2023' },
  })) as Rolldown.RolldownOutput[];
  await inNewBrowser(async ({ page }) => {
    await page.addScriptTag({ content: output[0].code });
    const cost =
      (workload: Workload) =>
      (count: number): Promise<number> =>
        page.evaluate(`bench.frameMs('${workload}', ${count})`);
    const compare = async (plain: Workload, ours: Workload): Promise<object> => {
      const baseline = await mostWithin(FRAME_MS, cost(plain));
      const engine = await mostWithin(FRAME_MS, cost(ours));
      return { baseline, engine, ratio: rounded(engine / baseline) };
    };
    console.table({
      'particles in a frame': await compare('plainParticles', 'particles'),
      'balls in a frame': await compare('plainBalls', 'balls'),
    });
    console.log(
      `10,000 balls cost ${rounded((await cost('balls')(10_000)) / (await cost('balls')(1000)))} × the time of 1,000`,
    );
  });
}
