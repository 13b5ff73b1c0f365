import { writeLink } from '../../src/game/link/link.ts';
import { journeyCourse } from '../../src/game/modes/journey.ts';
import { solve, solvePerfectly } from '../../src/game/pilots/solver.ts';
import { english } from '../../src/ui/words/english.ts';
import { grammarOf } from '../../src/ui/words/grammar.ts';
import { birdOn, courseNamed } from './runs.ts';

/** Visits every screen, calls `inspect` with the name of each, and ends ready to fly the course `tour`. */
export async function tour(game, inspect, words = english(grammarOf('en-GB'))) {
  const { screens, modes, flocks, workshop } = words;
  const visit = async (button, scene) => {
    await game.click(button, scene);
    await inspect(button);
  };
  const toMenu = () => game.click(screens.menu, 'menu');
  const flyTo = async (name, flaps) => {
    await game.fly(flaps);
    await game.results();
    await inspect(name);
  };

  await inspect('menu');
  await visit(modes.daily, 'daily');
  await visit(words.play, 'play');
  await toMenu();
  await visit(modes.journey, 'journey');
  await visit(words.play, 'play');
  await game.press('Space');
  await game.until('[data-crashes="1"][data-phase=ready]');
  await game.advance(400);
  await inspect('a restart');
  await flyTo('a stage finished', solvePerfectly(journeyCourse(1)));
  await toMenu();
  for (const scene of ['birds', 'records']) await visit(screens[scene], scene).then(toMenu);

  await visit(screens.party, 'party');
  await visit(words.play, 'party-round');
  await game.until('[data-phase=flying]');
  await game.advance(300);
  await game.press('a');
  await game.until('.round-over');
  await inspect('round over');
  await toMenu();
  await visit(screens.settings, 'settings');
  await visit(words.settings.lesson, 'lesson');
  await toMenu();
  await visit(screens.playground, 'playground');
  for (const toy of ['springs', 'balls', 'time', 'light']) await visit(words.playground[toy].title);
  await toMenu();
  await visit(screens.workshop, 'workshop');
  await game.click(workshop.newStage);
  await game.until('[type=range]');
  await game.advance(400);
  await inspect('the editor');
  await visit(workshop.add);
  await game.click(workshop.parts.sparks);
  await game.advance(400);
  await inspect('a piece chosen');
  await game.click(words.back);
  await game.until('.sheet');
  await game.advance(400);
  await inspect('drafts');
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
  await visit(flocks.removeBird(words.bird(friend)));
  await game.click(flocks.undoRemoval(words.bird(friend)));
  await game.click(words.back, 'flock');
  await visit(words.play, 'play');
  await visit(words.pause);
  await game.click(words.resume);
  await flyTo('results', solve(course, 10));
  await visit(words.replay.heading, 'replay');
  await game.click(words.back, 'game-over');
  await visit(words.share.heading, 'share');
  await visit(words.share.more);
  await game.click(words.back, 'game-over');
  await game.click(words.playAgain, 'play');
  await flyTo('a duel won', solve(course, 15));
  await visit(words.playAgain, 'play');
}
