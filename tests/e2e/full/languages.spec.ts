import { expect } from '@playwright/test';
import { wordsIn } from '../../../scripts/messages/load.ts';
import { SteppedPage, steppedTime } from '../../../scripts/support/stepped-page.ts';
import { writeLink } from '../../../src/game/link/link.ts';
import { solve } from '../../../src/game/pilots/solver.ts';
import { LANGUAGES } from '../../../src/ui/words/languages.ts';
import {
  buttonNamed,
  getReady,
  headingOf,
  openCalendar,
  playThrough,
  setDate,
  test,
  withhold,
} from '../../support/game.ts';
import { birdOn, courseNamed } from '../../support/runs.ts';

const course = courseNamed('babel');

test('a link opens in the browser’s language, which is also spoken and shared', async ({
  open,
  newProfile,
}) => {
  const words = wordsIn('es');
  const page = await newProfile({ locale: 'es-MX' });
  await page.addInitScript('navigator.share = async (data) => (window.shared = data)');
  const game = await open(writeLink({ course, birds: [birdOn(course, 1, { name: 'José' })] }), { on: page });
  await game.until('[lang=es] h2');
  await game.advance(50);
  await expect(buttonNamed(page, words.flocks.standings)).toBeVisible();
  await playThrough(game, solve(course, 3));
  expect(await headingOf(page)).toMatch(/^(?!You).*José.* 3–1$/);
  await expect(page.locator('aside [role=status]')).toContainText(words.duel.standings.won({ name: 'José' }));
  await game.click(words.duel.sendBack, 'share');
  await game.fill('Ana');
  await game.click(words.share.send);
  expect((await page.evaluate('shared')).text).toContain(
    words.share.won({ name: 'Ana', friend: 'José', scores: '3–1' }),
  );
});

test('while a language loads the menu has no words, its buttons have names, and the first flap does not wait', async ({
  newProfile,
  site,
}) => {
  const page = await newProfile({ locale: 'de' });
  const release = await withhold(page, '**/*messages_de-*.js');
  await page.addInitScript(steppedTime(60));
  const game = new SteppedPage(page);
  await page.goto(site.url);
  await game.until('.badge');
  for (const name of ['Play', 'Settings'])
    await expect(buttonNamed(page, name)).toHaveCSS('color', 'rgba(0, 0, 0, 0)');
  await getReady(game);
  await game.fly([0]);
  release();
  await game.until('[lang=de]');
  await game.results();
  await expect(buttonNamed(page, wordsIn('de').playAgain)).toBeVisible();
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
    expect(await headingOf(page)).toBe(wordsIn(tag).screens.settings);
  }
  const last = Object.keys(LANGUAGES).at(-1);
  await expect.poll(async () => (await game.settings()).language).toBe(last);
  await game.visit();
  await expect(buttonNamed(page, wordsIn(last).play)).toBeVisible();
});

for (const [locale, weekday, day, column] of [
  ['en-US', 'Sun', 'March 1, 2027', '2'],
  ['en-GB', 'Mon', '1 March 2027', '1'],
  ['nl-NL', 'Mon', '1 March 2027', '1'],
]) {
  test(`in ${locale} the calendar’s week begins on ${weekday}`, async ({ open, newProfile }) => {
    const page = await newProfile({ locale });
    await setDate(page, '2027-03-10T12:00');
    await openCalendar(await open('', { on: page }));
    await expect(page.locator('.calendar > *').first()).toHaveText(weekday);
    await expect(buttonNamed(page, `${day}: not flown yet`)).toHaveCSS('grid-column-start', column);
  });
}

test('a language that fails to load leaves English', async ({ open, newProfile }) => {
  const page = await newProfile({ locale: 'de' });
  await page.route('**/*messages_de-*.js', (route) => route.abort());
  await open('', { on: page });
  await expect(page.getByRole('alert')).toContainText('Could not load');
  await expect(buttonNamed(page, 'Play')).not.toHaveCSS('color', 'rgba(0, 0, 0, 0)');
});

for (const [locale, lang, weekday] of [
  ['zh-HK', 'zh-Hant', '週日'],
  ['pt-PT', 'pt', 'dom'],
])
  test(`in ${locale} the calendar is in ${lang}, and its headings fit`, async ({ open, newProfile }) => {
    const page = await newProfile({ locale, viewport: { width: 320, height: 568 } });
    const game = await open('#mode=daily', { on: page });
    await game.until('[data-phase=ready] .corner .row button');
    await game.advance(400);
    await game.click(wordsIn(lang).daily.calendar, 'daily');
    const headings = page.locator('.calendar > span');
    await expect(page.locator('html')).toHaveAttribute('lang', lang);
    await expect(headings.filter({ hasText: weekday })).toHaveText(weekday);
    expect(
      await headings.evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth).length),
    ).toBe(0);
  });
