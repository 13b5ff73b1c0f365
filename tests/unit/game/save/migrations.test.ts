import { expect, test } from 'vitest';
import { saveIn } from '../../../../scripts/support/stepped-page.ts';
import { todaysDaily } from '../../../../src/game/attempts/choosing.ts';
import { freshContest } from '../../../../src/game/attempts/fresh.ts';
import { scoreBird } from '../../../../src/game/flock/flock.ts';
import { readLink } from '../../../../src/game/link/link.ts';
import { landsReached } from '../../../../src/game/migration/reached.ts';
import { currentMissions, missionsDone } from '../../../../src/game/missions/missions.ts';
import { migration } from '../../../../src/game/modes/migration.ts';
import { eggsWaiting } from '../../../../src/game/progress/news.ts';
import { importRecords } from '../../../../src/game/save/importing.ts';
import { mergeIn } from '../../../../src/game/save/merge.ts';
import { openSave } from '../../../../src/game/save/migrations.ts';
import { DEFAULT_SETTINGS, EMPTY_SAVE, mapValues, settingsOf } from '../../../../src/game/save/save.ts';
import { readSaveFile, writeSaveFile } from '../../../../src/game/save/save-file.ts';
import { draftsIn } from '../../../../src/game/workshop/drafts.ts';
import { attemptAt, changed, fixture, moment } from '../../../support/runs.ts';

const frozen = JSON.parse(fixture('save-v1.json')).save;

/** Writes a save as version 1 did, which shows that the migration dropped nothing. */
function asVersion1(save) {
  const { keys, ...all } = settingsOf(save);
  const settings = Object.fromEntries(Object.entries(all).filter(([key]) => key in frozen.settings));
  const { choices, tags, counts, flocks, bests, courses, days, recent } = save;
  const dated = Object.entries(choices).filter(([, { at }]) => at);
  return {
    ...{ bests, courses, days, recent },
    ...counts,
    version: 1,
    settings: { ...settings, flapKeys: keys.flap, pauseKeys: keys.pause, partyKeys: keys.party },
    chosenAt: Object.fromEntries(dated.map(([key, { at }]) => [key === 'keys' ? 'flapKeys' : key, at])),
    tags: Object.keys(tags).map(Number),
    flocks: mapValues(flocks, ({ at, birds }) => ({
      at,
      birds: birds.map(({ namedAt: _, ...bird }) => bird),
    })),
  };
}

test('the frozen version 1 export opens whole', () => {
  expect(asVersion1(readSaveFile(fixture('save-v1.json')))).toEqual(frozen);
});

test.each(Object.entries(JSON.parse(fixture('releases.json'))))(
  'the save and the export of %s open whole',
  (_, { stored, exported }) => {
    expect(asVersion1(openSave(JSON.parse(stored)))).toEqual(JSON.parse(stored));
    expect(asVersion1(readSaveFile(exported))).toEqual(JSON.parse(exported).save);
  },
);

test('the frozen version 2 export opens whole', () => {
  const { version: _, ...tables } = JSON.parse(fixture('save-v2.json')).save;
  expect(readSaveFile(fixture('save-v2.json'))).toEqual({ ...EMPTY_SAVE, ...tables });
});

test('the frozen export of feathers, wind-ups, a Daily underway and a language opens whole', () => {
  const { version: _, ...tables } = JSON.parse(fixture('save-progress.json')).save;
  const save = readSaveFile(fixture('save-progress.json'));
  expect(save).toEqual({ ...EMPTY_SAVE, ...tables });
  expect(settingsOf(save)).toMatchObject({ windUps: 'off', language: 'de' });
  expect(save).toMatchObject({
    outflown: { 'classic@100': 17 },
    feathers: { 'first-flight': 7 },
    underway: { 'daily20@100:2027-01-02': { score: 3, crashes: 1 } },
  });
});

test('a key that version 1 left with two jobs keeps one', () => {
  const settings = { ...frozen.settings, flapKeys: ['KeyJ'], pauseKeys: ['KeyJ'] };
  expect(settingsOf(openSave({ ...frozen, settings })).keys).toMatchObject({
    flap: ['KeyJ'],
    pause: ['KeyP'],
  });
});

test('a table or a setting that a save lacks takes its default', () => {
  const save = openSave({ version: 2, bests: { 'classic@100': 3 } });
  expect([save, settingsOf(save)]).toEqual([
    { ...EMPTY_SAVE, bests: { 'classic@100': 3 } },
    DEFAULT_SETTINGS,
  ]);
});

test.each([
  ['a later version', { version: 3 }, 'save-newer'],
  ['a later table', { version: 2, gems: { red: 1 } }, 'save-newer'],
  ['a later setting', { version: 2, choices: { hat: { value: 1, at: 1 } } }, 'save-newer'],
  ['no version', { bests: {} }, 'save-incomplete'],
  ['a speed out of range', { ...frozen, settings: { ...frozen.settings, speed: 5 } }, 'save-incomplete'],
  ['a table that is a list', { version: 2, bests: [1] }, 'save-incomplete'],
  ['nothing', undefined, 'save-incomplete'],
])('%s is refused rather than opened in part', (_, data, reason) => {
  expect(() => openSave(data)).toThrow(reason);
});

test('the birds that version 1 told of do not hatch again', () => {
  const save = openSave(frozen);
  expect([eggsWaiting(save).length, eggsWaiting({ ...save, news: {} }).length]).toEqual([0, 3]);
});

test.each([
  ['d11f8b1', []],
  ['30c84be', ['My stage 1']],
  ['9ae43b4', ['My stage 1']],
])('the storage, the export and the links of %s open whole', (commit, drafts) => {
  const { stored, exported, links } = JSON.parse(fixture(`release-${commit}.json`));
  const { version: _, ...tables } = JSON.parse(exported).save;
  for (const save of [openSave({ version: 2, ...saveIn(stored) }), readSaveFile(exported)]) {
    expect(readSaveFile(writeSaveFile(changed(EMPTY_SAVE, mergeIn(save))))).toEqual({
      ...EMPTY_SAVE,
      ...tables,
    });
    expect([...draftsIn(save)].map(({ stage }) => stage.title)).toEqual(drafts);
  }
  for (const { fragment, ...content } of links) {
    const { course, birds } = readLink(fragment);
    expect({
      mode: course.mode.id,
      course: course.name,
      birds: birds.map((bird) => scoreBird(course, bird)),
    }).toEqual(content);
  }
});

test('the days of 9ae43b4 come with an import: a crown, and an attempt on the course that it began on', () => {
  const { exported } = JSON.parse(fixture('release-9ae43b4.json'));
  expect(changed(EMPTY_SAVE, importRecords(readSaveFile(exported))).dailies).toMatchObject({
    '2027-01-04': { course: 'dailyMix:2027-01-04', crashes: 0, score: 20, finishedAt: expect.any(Number) },
    '2027-01-05': { course: 'dailyMix:2027-01-05', crashes: 1, score: 4 },
  });
});

test('the frozen export of missions done and put off gives the same three', () => {
  const save = changed(EMPTY_SAVE, importRecords(readSaveFile(fixture('save-missions.json'))));
  expect([missionsDone(save), currentMissions(save).map(({ id }) => id)]).toEqual([
    2,
    ['classic gates 3', 'breadcrumbs crates 20', 'migration gates 5'],
  ]);
});

test('the frozen export of a Migration from the town to the aurora opens whole, with those two lands reached', () => {
  const { version: _, ...tables } = JSON.parse(fixture('save-lands.json')).save;
  const save = changed(EMPTY_SAVE, importRecords(readSaveFile(fixture('save-lands.json'))));
  expect([save, landsReached(save)]).toEqual([{ ...EMPTY_SAVE, ...tables }, ['town', 'aurora']]);
});

test('the frozen export of a Daily that carries its stage, and of a Migration that waits, opens whole', () => {
  const { exported, link } = JSON.parse(fixture('waiting-flights.json'));
  const { version: _, ...tables } = JSON.parse(exported).save;
  const save = readSaveFile(exported);
  const goingOn = [todaysDaily(save, moment('2027-01-04')), freshContest(migration)].map(
    (contest) => attemptAt(contest, { save, now: moment('2027-01-04') }).flyer.figures,
  );
  expect([save, goingOn]).toMatchObject([tables, Array(2).fill({ score: 3, crashes: 1 })]);
  const { course, birds } = readLink(link);
  expect([course.date, `dailyStage:${course.name}`, scoreBird(course, birds[0])]).toMatchObject([
    '2027-01-04',
    save.dailies['2027-01-04'].course,
    { score: 20, crashes: 2 },
  ]);
});
