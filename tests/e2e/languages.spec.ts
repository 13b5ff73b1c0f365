import { expect } from '@playwright/test';
import { SteppedPage, steppedTime } from '../../scripts/support/stepped-page.ts';
import { writeLink } from '../../src/game/link/link.ts';
import { solve } from '../../src/game/pilots/solver.ts';
import { grammarOf } from '../../src/ui/words/grammar.ts';
import { LANGUAGES } from '../../src/ui/words/languages.ts';
import { buttonNamed, getReady, headingOf, playThrough, setDate, test, withhold } from '../support/game.ts';
import { birdOn, courseNamed } from '../support/runs.ts';

const wordsIn = async (tag) => (await LANGUAGES[tag].load())(grammarOf(tag));
const course = courseNamed('babel');

test('a link opens in the browser’s language, which is also spoken and shared', async ({
  open,
  newProfile,
}) => {
  const words = await wordsIn('es');
  const page = await newProfile({ locale: 'es-MX' });
  await page.addInitScript('navigator.share = async (data) => (window.shared = data)');
  const game = await open(writeLink({ course, birds: [birdOn(course, 1, { name: 'José' })] }), { on: page });
  await game.until('[lang=es] h2');
  await game.advance(50);
  await expect(buttonNamed(page, words.flocks.standings)).toBeVisible();
  await playThrough(game, solve(course, 3));
  expect(await headingOf(page)).toMatch(/^(?!You).*José.* 3–1$/);
  await expect(page.locator('aside [role=status]')).toContainText(words.results.scored(3));
  await game.click(words.duel.sendBack, 'share');
  await game.fill('Ana');
  await game.click(words.share.send);
  expect((await page.evaluate('shared')).text).toBe(
    words.share.reply('Ana', 'José', { score: 3 }, { score: 1 }),
  );
});

test('the first flap does not wait for a language', async ({ newProfile, site }) => {
  const page = await newProfile({ locale: 'de' });
  const release = await withhold(page, '**/german-*.js');
  await page.addInitScript(steppedTime(60));
  const game = new SteppedPage(page);
  await page.goto(site.url);
  await game.until('.badge');
  await getReady(game);
  await game.fly([0]);
  release();
  await game.until('[lang=de]');
  await game.results();
  await expect(buttonNamed(page, (await wordsIn('de')).playAgain)).toBeVisible();
});

test('every language can be chosen offline, and is remembered', async ({ newProfile, site }) => {
  const page = await newProfile({ serviceWorkers: 'allow' });
  const game = await SteppedPage.open(page, site.url);
  await expect
    .poll(() => page.evaluate('!!navigator.serviceWorker.controller'), { timeout: 60_000 })
    .toBe(true);
  await site.stop();
  await game.click('Settings', 'settings');
  for (const tag of Object.keys(LANGUAGES).slice(1)) {
    await page.getByRole('combobox').first().selectOption(tag);
    await game.until(`[lang="${tag}"]`);
    await game.advance(50);
    expect(await headingOf(page)).toBe((await wordsIn(tag)).screens.settings);
  }
  await expect.poll(async () => (await game.settings()).language).toBe('ja');
  await game.visit();
  await expect(buttonNamed(page, (await wordsIn('ja')).play)).toBeVisible();
});

for (const [locale, weekday, day, column] of [
  ['en-US', 'Sun', 'March 1, 2027', '2'],
  ['en-GB', 'Mon', '1 March 2027', '1'],
]) {
  test(`in ${locale} the calendar’s week begins on ${weekday}`, async ({ open, newProfile }) => {
    const page = await newProfile({ locale });
    await setDate(page, '2027-03-10T12:00');
    await open('#mode=daily', { on: page });
    await expect(page.locator('.calendar > *').first()).toHaveText(weekday);
    await expect(buttonNamed(page, `${day}: not flown yet`)).toHaveCSS('grid-column-start', column);
  });
}
