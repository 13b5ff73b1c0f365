import { expect, test, vi } from 'vitest';
import { newDaily } from '../../../../src/game/calendar/days.ts';
import { Content, NotLoaded } from '../../../../src/game/content/content.ts';
import { writeLink } from '../../../../src/game/link/link.ts';
import { flightHome, journeyCourse, stageCourse } from '../../../../src/game/modes/journey.ts';
import { migration } from '../../../../src/game/modes/migration.ts';
import { rush } from '../../../../src/game/modes/rush.ts';
import { solve } from '../../../../src/game/pilots/solver.ts';
import { daily20 } from '../../../../src/game/retired-dailies/modes.ts';
import { fightStage } from '../../../../src/game/stages/giants/fights.ts';
import { GIANT_NAMES } from '../../../../src/game/stages/giants/giant.ts';
import { stageId } from '../../../../src/game/stages/packing.ts';
import { birdOn, courseNamed } from '../../../support/runs.ts';

test('content cannot be read until it has loaded, and a failed download can be tried again', async () => {
  const download = vi.fn().mockRejectedValueOnce(Error('offline')).mockResolvedValue('text');
  const content = new Content(download);
  await expect(content.load()).rejects.toThrow('offline');
  expect(() => content.value).toThrow(NotLoaded);
  await content.load();
  await content.load();
  expect([content.value, download.mock.calls.length]).toEqual(['text', 2]);
});

/** The game's modules as a first visit has them, with no content. */
async function firstVisit() {
  vi.resetModules();
  vi.doMock('../../../../scripts/support/content.ts', () => ({}));
  const modules = await Promise.all([
    import('../../../../src/game/calendar/days.ts'),
    import('../../../../src/game/content/index.ts'),
    import('../../../../src/game/link/link.ts'),
    import('../../../../src/game/save/save.ts'),
    import('../../../../src/game/stages/giants/plans.ts'),
    import('../../../../src/game/stages/journey/index.ts'),
    import('../../../../src/game/workshop/remix.ts'),
    import('../../../../src/render/lands/scenery-art.ts'),
    import('../../../support/runs.ts'),
  ]);
  return Object.assign({}, ...modules);
}

/** As the app opens a link: whatever is missing is loaded, and then it is read again. */
async function opened(game, link) {
  try {
    const course = game.asOwnDaily(game.EMPTY_SAVE, game.readLink(link).course);
    game.artOfCourse(course);
    return course;
  } catch (error) {
    if (!error.content) throw error;
    await error.content.load();
    return opened(game, link);
  }
}

function loadedIn({ GIANTS, GENERATORS, STAGE_TEXTS }) {
  const all = Object.entries({ generators: GENERATORS, texts: STAGE_TEXTS, ...GIANTS });
  return all.flatMap(([name, content]) => {
    try {
      return content.value && name;
    } catch {
      return [];
    }
  });
}

const GENERATED = ['generators', ...GIANT_NAMES];
const REMIX = stageCourse({
  ...journeyCourse(1).stage,
  maker: 1,
  origin: { id: stageId(journeyCourse(8).name), title: '' },
});

test.each([
  ['Classic', courseNamed('a'), []],
  ['Rush', courseNamed('a', rush), []],
  ['a stage in the crane’s land', journeyCourse(3), ['texts']],
  ['the whale’s stage', journeyCourse(8), ['texts', 'whale']],
  ['the flight home', flightHome(), ['texts']],
  ['a hawk in the town', stageCourse(fightStage('town', 'hawk', 1, [1])), ['texts', 'hawk']],
  ['a remix that left its giant out', REMIX, ['texts']],
  ['a Daily', newDaily('2027-01-09'), GENERATED],
  ['an earlier kind of Daily', courseNamed('2027-01-02', daily20), GENERATED],
  ['Migration', courseNamed('~2.a', migration), GENERATED],
])('a link to %s loads only its own content, and is then flown with no more', async (_, sent, content) => {
  const game = await firstVisit();
  const course = await opened(game, writeLink({ course: sent, birds: [birdOn(sent, 1)] }));
  expect(loadedIn(game)).toEqual(content);
  const gates = Math.min(course.gates, 45);
  const { score } = game.resultAfter(game.EMPTY_SAVE, game.contestFor(course), solve(sent, gates));
  expect(score).toBeGreaterThanOrEqual(gates);
  expect(!!(course.stage && game.originalOf(game.EMPTY_SAVE, course.stage))).toBe(sent === REMIX);
});

test('no module reads content as it starts, since a screen’s code may arrive first', async () => {
  const game = await firstVisit();
  const modules = Object.values(
    import.meta.glob(['../../../../src/{game,render,scenes,ui}/**/*.ts', '!**/*.d.ts']),
  );
  await Promise.all(modules.map((load) => load()));
  expect([modules.length > 400, loadedIn(game)]).toEqual([true, []]);
});
