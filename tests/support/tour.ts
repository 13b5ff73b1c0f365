import { wordsIn } from '../../scripts/messages/load.ts';
import { writeLink } from '../../src/game/link/link.ts';
import { journeyCourse, stageCourse } from '../../src/game/modes/journey.ts';
import { solve, solvePerfectly } from '../../src/game/pilots/solver.ts';
import { stageId } from '../../src/game/stages/packing.ts';
import { withoutGates } from '../../src/game/workshop/rows.ts';
import { birdName } from '../../src/ui/phrases/duel.ts';
import { crashAndWait, draftTitle, flyStage } from './game.ts';
import { birdOn, courseNamed, dailyAt } from './runs.ts';

/** Visits every screen, calls `inspect` with the name of each, and ends ready to fly the course `alone`. */
export async function tour(game, inspect, words = wordsIn('en', ['en-GB'])) {
  const { screens, modes, flocks, workshop } = words;
  const today = dailyAt(await game.page.evaluate(() => new Date(Date.now()).toLocaleDateString('sv')));
  const visit = async (button, scene) => {
    await game.click(button, scene);
    await inspect(button);
  };
  const toMenu = () => game.click(screens.menu, 'menu');
  const flyTo = async (name, flaps, course) => {
    await (course ? flyStage(game, course, flaps) : game.fly(flaps));
    await game.results();
    await inspect(name);
  };

  await inspect('menu');
  await visit(words.play, 'play');
  for (let low = 0; low < 5; low++) {
    await flyTo(low < 4 ? 'a zero' : 'an offer of help', [0]);
    await game.click(low < 4 ? words.playAgain : words.results.offers.slower, 'play');
  }
  await game.click(modes.rush);
  await game.until('[aria-pressed=true]');
  await game.advance(400);
  await inspect(modes.rush);
  await visit(screens.menu, 'menu');
  await game.click(words.fullSpeed, 'menu');
  await visit(modes.migration, 'play');
  for (let lives = 3; lives > 1; lives--) {
    await game.fly([0]);
    await crashAndWait(game);
    await game.advance(400);
    await inspect('a new leader');
  }
  await flyTo('a Migration', [0]);
  await toMenu();
  await visit(modes.daily, 'play');
  await game.fly([0]);
  await game.until('[data-crashes="1"][data-phase=ready]');
  await toMenu();
  await game.click(modes.daily, 'play');
  await inspect('a Daily that goes on');
  await flyTo('a Daily finished', solve(today, today.gates), today);
  await visit(words.daily.calendar, 'daily');
  await toMenu();
  await visit(modes.journey, 'journey');
  await visit(words.play, 'play');
  await game.press('Space');
  await game.until('[data-crashes="1"][data-phase=ready]');
  await game.advance(400);
  await inspect('a restart');
  await visit(words.pause);
  await game.advance(900);
  await game.click(words.resume);
  await flyTo('a stage finished', solvePerfectly(journeyCourse(1)));
  await game.click(words.journey.map, 'journey');
  await toMenu();
  await visit(screens.birds, 'birds');
  await visit(screens.records, 'records');
  await toMenu();

  await game.click(screens.flocks, 'flocks');

  await visit(screens.party, 'party');
  await visit(words.play, 'party-round');
  await game.until('[data-phase=flying]');
  await game.advance(300);
  await game.press('a');
  await game.until('.round-over');
  await inspect('round over');
  await game.advance(2100);
  await visit(words.pause);
  await toMenu();
  await visit(screens.settings, 'settings');
  await visit(words.settings.lesson, 'lesson');
  await toMenu();
  await game.click(screens.workshop, 'workshop');
  await visit(screens.playground, 'playground');
  for (const toy of ['springs', 'balls', 'time', 'light']) await visit(words.playground[toy].title);
  await toMenu();
  await visit(screens.workshop, 'workshop');
  await game.click(workshop.newStage);
  await game.until('.drawing');
  await game.advance(400);
  await inspect('drawing');
  await game.click(workshop.drawing.level);
  await game.advance(400);
  await visit(workshop.done);
  await visit(workshop.add);
  for (const page of [workshop.pages.gates, workshop.pages.giants]) {
    await visit(page);
    await game.click(words.back);
    await game.advance(400);
  }
  await visit(workshop.pages.stretches);
  await visit(words.journey.lands.coast);
  await game.click(words.back);
  await game.advance(400);
  await visit(workshop.pages.copy);
  await game.click(words.back);
  await game.advance(400);
  await game.click(workshop.add);
  await game.advance(400);
  await visit(workshop.pages.pieces);
  await visit(workshop.parts.sparks);
  await game.click(`${workshop.setting}: ${workshop.presets.gentle}`);
  await game.advance(400);
  await visit(workshop.numbers);
  await game.click(workshop.done);
  await game.advance(400);
  const title = await draftTitle(game.page);
  await game.click(words.back);
  await game.until('.sheet');
  await game.advance(400);
  await inspect('drafts');
  await game.click(workshop.removeStage({ title }));
  await toMenu();
  await game.click(screens.workshop, 'workshop');
  await inspect('a removed draft');
  await toMenu();

  const original = journeyCourse(3);
  const origin = { id: stageId(original.name), title: 'Elevators' };
  const remix = stageCourse({ ...withoutGates(original.stage, 2, 16), title: 'Going up', maker: 5, origin });
  await game.click(screens.flocks, 'flocks');
  await game.fill(
    writeLink({ course: remix, birds: [birdOn(remix, remix.gates, { tag: 5, name: 'Maya' })] }),
  );
  await game.click(flocks.open, 'flock');
  await inspect('a remix');
  await game.click(words.back, 'flocks');
  await toMenu();

  const course = courseNamed('tour');
  const friend = birdOn(course, 14, { name: 'Maximiliana Long', speed: 70 });
  await visit(screens.flocks, 'flocks');
  await game.fill('#flock=1');
  await visit(flocks.open);
  await game.fill(writeLink({ course, birds: [friend] }));
  await visit(flocks.open, 'flock');
  await visit(flocks.standings, 'standings');
  await visit(flocks.edit);
  await visit(flocks.removeBird({ name: birdName(words, friend) }));
  await game.click(flocks.undoRemoval({ name: birdName(words, friend) }));
  await game.click(words.back, 'flock');
  await visit(words.play, 'play');
  await visit(words.pause);
  await game.click(words.resume);
  await flyTo('a duel lost', solve(course, 2));
  await game.click(words.replay.heading, 'replay');
  await inspect('a replay');
  await visit(words.results.practice, 'play');
  await flyTo('practice', [0]);
  await game.click(words.results.realRun, 'game-over');
  await visit(words.share.heading, 'share');
  await visit(words.share.more);
  await game.click(words.back, 'game-over');
  await game.click(words.playAgain, 'play');
  await flyTo('a duel won', solve(course, 15));
  await game.click(screens.menu, 'menu');

  const alone = courseNamed('alone');
  await game.page.evaluate(() => (location.hash = '#course=alone'));
  await game.until('.menu bdi');
  await inspect('a menu with birds, on a course');
  await game.click(words.play, 'play');
  await flyTo('a medal and a new bird', solve(alone, 20));
  await game.click(words.playAgain, 'play');
  await flyTo('a score under the best', solve(alone, 3));
  await visit(words.playAgain, 'play');
}
