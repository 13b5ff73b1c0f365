/** Prints how simulated players fare on the Journey, the Daily and Migration, or on the one that is named. */

import '../support/content.ts';
import { dateOfDay, dayOfDate } from '../../src/game/calendar/dates.ts';
import { newDaily } from '../../src/game/calendar/days.ts';
import { journey } from '../../src/game/modes/journey.ts';
import { seedsOn } from '../../src/game/progress/feathers.ts';
import { type Course, createCourse } from '../../src/game/rules/course.ts';
import { gateDistance } from '../../src/game/rules/gates.ts';
import { secondsTo } from '../../src/game/rules/timing.ts';
import { dailyTwist } from '../../src/game/stages/daily-twists.ts';
import { STAGES } from '../../src/game/stages/journey/index.ts';
import { LAST_STAGES } from '../../src/game/stages/journey/lands.ts';
import { cleanShare, crashesAtGiant, crashesByForm, flights, median, perfectShare } from './measure.ts';
import { migrations, newInTenthRun } from './migration.ts';
import { beginner, expert, listener, sighted } from './players.ts';

const FLIGHTS = { beginner: 201, expert: 1001, listener: 41, seeker: 101 };
const WEEKS = 6;
const MIGRATIONS = 41;
const NEWCOMERS = 21;
const A_MONDAY = dayOfDate('2027-01-11');
const HEADINGS = [
  'Stage',
  'Seconds',
  'Beginner',
  'Expert',
  'Expert clean',
  'Perfect',
  'Listener',
  'Form / flap',
];

function printRow(cells: readonly (string | number)[]): void {
  const padded = cells.map((cell, i) => (i ? `${cell}`.padStart(HEADINGS[i].length) : `${cell}`.padEnd(22)));
  console.log(`| ${padded.join(' | ')} |`);
}

function printMeasures(label: string, courses: readonly Course[]): void {
  const [course] = courses;
  const experts = flights(expert, courses, FLIGHTS.expert);
  const byForm = crashesByForm(course, FLIGHTS.beginner);
  printRow([
    label,
    Math.round(secondsTo(course, gateDistance(course.gates - 1))),
    median(flights(beginner, courses, FLIGHTS.beginner)),
    median(experts),
    `${Math.round(100 * cleanShare(experts))}%`,
    seedsOn(course) ? `${Math.round(100 * perfectShare(courses, FLIGHTS.seeker))}%` : '',
    median(flights(listener(), courses, FLIGHTS.listener)),
    byForm ? `${byForm.inForms.toFixed(1)} / ${byForm.flapping.toFixed(1)}` : '',
  ]);
}

function printGiants(numbers: readonly number[]): void {
  if (!numbers.length) return;
  console.log('\n| Giant | Median | Mean | Worst |\n| --- | --- | --- | --- |');
  for (const number of numbers) {
    const crashes = crashesAtGiant(createCourse(journey, STAGES[number - 1].name), FLIGHTS.beginner);
    const mean = crashes.reduce((sum, count) => sum + count) / crashes.length;
    console.log(
      `| ${number} ${STAGES[number - 1].id} | ${median(crashes)} | ${mean.toFixed(1)} | ${crashes.at(-1)} |`,
    );
  }
}

function printMigrations(): void {
  console.log('\n| Migration | Seconds | Gates | Hatched | Meets a giant |\n| --- | --- | --- | --- | --- |');
  for (const [name, player, seeksEggs] of [
    ['Beginner who only sees', sighted, false],
    ['Expert', expert, false],
    ['Expert, going for eggs', expert, true],
  ] as const) {
    const { seconds, gates, hatched, meetsGiant } = migrations(player, seeksEggs, MIGRATIONS);
    console.log(`| ${name} | ${seconds} | ${gates} | ${hatched} | ${Math.round(100 * meetsGiant)}% |`);
  }
  console.log(
    `\nNew in that beginner's tenth run: ${Math.round(100 * newInTenthRun(sighted, NEWCOMERS))}% of the stretches`,
  );
}

function printDailies(): void {
  for (let weekday = 0; weekday < 7; weekday++) {
    const dates = Array.from({ length: WEEKS }, (_, week) => dateOfDay(A_MONDAY + 7 * week + weekday));
    printMeasures(`Daily ${dailyTwist(dates[0])}`, dates.map(newDaily));
  }
}

const [only] = process.argv.slice(2);
const PARTS = ['daily', 'migration'];
const stages = [...STAGES.entries()].filter(([, { id }]) => !only || id === only);
if (!stages.length && !PARTS.includes(only)) {
  console.error(
    `usage: npm run -s tune [-- ID]\nIDs: ${[...STAGES.map(({ id }) => id), ...PARTS].join(' ')}`,
  );
  process.exit(2);
}
if (only !== 'migration') for (const row of [HEADINGS, HEADINGS.map(() => '---')]) printRow(row);
for (const [index, { id, name }] of stages)
  printMeasures(`${index + 1} ${id}`, [createCourse(journey, name)]);
if (!only || only === 'daily') printDailies();
printGiants(LAST_STAGES.filter((number) => stages.some(([index]) => index + 1 === number)));
if (!only || only === 'migration') printMigrations();
