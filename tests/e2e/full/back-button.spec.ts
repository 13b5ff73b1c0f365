import { expect } from '@playwright/test';
import { writeLink } from '../../../src/game/link/link.ts';
import { getReady, playThrough, test } from '../../support/game.ts';
import { birdOn, courseNamed } from '../../support/runs.ts';

/** Chrome's rule, which `history.back()` is exempt from: an entry pushed with no gesture since the last Back spoils them all. */
function watchLikeChrome() {
  let hadGesture = false;
  for (const type of ['keydown', 'pointerup']) addEventListener(type, () => (hadGesture = true), true);
  addEventListener('popstate', () => (hadGesture = false));
  const { pushState } = history;
  history.pushState = (...args) => {
    if (!hadGesture) console.error('Android would close the game at the next Back');
    pushState.apply(history, args);
  };
}

async function back(game) {
  await game.page.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener('popstate', () => setTimeout(resolve), { once: true });
        history.back();
      }),
  );
  await game.advance(500);
}

test.beforeEach(({ page }) => page.addInitScript(watchLikeChrome));

test('Back walks out screen by screen with no gesture between, and leaves only from the menu', async ({
  open,
  page,
}) => {
  const game = await open();
  await playThrough(game, [0]);
  await game.click('Share', 'share');
  for (const scene of ['game-over', 'menu']) {
    await back(game);
    expect((await game.state()).scene).toBe(scene);
  }
  await game.click('Nest', 'birds');
  await game.click('Menu', 'menu');
  await page.evaluate('history.back()');
  await page.waitForURL('about:blank');
});

for (const fragment of ['', '#course=e2e', '#mode=rush']) {
  test(`in a visit that began at “${fragment}”, Back pauses a flight, keeps it paused, and skips no results`, async ({
    open,
    page,
  }) => {
    const game = await open(fragment);
    if (!fragment.includes('rush')) await getReady(game);
    await game.click('Menu', 'menu');
    await getReady(game);
    await game.fly([0]);
    for (let backs = 0; backs < 2; backs++) await back(game);
    await game.advance(3000);
    expect(await game.state()).toMatchObject({ scene: 'play', phase: 'paused' });
    await game.click('Resume');
    await game.until('[data-phase=crashing]');
    await back(game);
    await game.results();
    expect(new URL(page.url()).hash).toBe('');
  });
}

test('Back does not walk through links that were opened earlier', async ({ open, page, site }) => {
  const [first, second] = ['a', 'b'].map((name) =>
    writeLink({ course: courseNamed(name), birds: [birdOn(courseNamed(name), 1, { name })] }),
  );
  const game = await open(first);
  await page.goto(site.url + second);
  await expect.poll(() => game.advance(20).then(() => page.getByText('b’s 1').count())).toBe(1);
  await back(game);
  expect((await game.state()).scene).toBe('menu');
});
