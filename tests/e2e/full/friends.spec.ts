import { expect } from '@playwright/test';
import { SteppedPage, storageScript } from '../../../scripts/support/stepped-page.ts';
import { unpackFlaps } from '../../../src/game/link/flaps.ts';
import { writeLink } from '../../../src/game/link/link.ts';
import { stageCourse } from '../../../src/game/modes/journey.ts';
import { solve } from '../../../src/game/pilots/solver.ts';
import { SAMPLE } from '../../../src/game/workshop/drafts.ts';
import { buttonNamed, flyStage, getReady, setDate, test } from '../../support/game.ts';
import { birdOn, courseNamed } from '../../support/runs.ts';
import { friendAfter } from '../../support/stages.ts';
import { playerAfter } from '../../support/week.ts';

const course = courseNamed('duel');
const maya = birdOn(course, 4, { name: 'Maya' });
const linkTo = (on, bird) => writeLink({ course: on, birds: [{ ...bird, flaps: unpackFlaps(bird.flaps) }] });

async function store(page, site, save) {
  const records = Object.entries(save).flatMap(([table, rows]) =>
    Object.entries(rows).map(([key, record]) => [`flappy-flock 2 record ${table} ${key}`, record]),
  );
  await page.goto(`${site.url}icon-192.png`);
  await page.evaluate(storageScript({ 'flappy-flock 2 revision': 1, ...Object.fromEntries(records) }));
}

test('the menu says who waits, and one press in Friends flies their dare', async ({ open, page }) => {
  const game = await open(writeLink({ course, birds: [maya] }));
  await game.click('Menu', 'menu');
  await expect(page.getByRole('img', { name: 'Maya is waiting for you' })).toBeVisible();
  await game.click('Friends', 'flocks');
  await game.click('Maya Your turn', 'play');
  await game.fly(solve(course, 5));
  await game.results();
  await game.click('Menu', 'menu');
  await game.click('Friends', 'flocks');
  await game.click('Maya Send it back', 'flock');
});

test('a slower player is offered the friend’s speed, which leaves their own setting alone', async ({
  open,
  page,
}) => {
  const game = await open(writeLink({ course, birds: [maya] }), { settings: { speed: 70 } });
  await getReady(game);
  await expect(page.getByText('Maya flew at 100%')).toBeVisible();
  await game.click('Try 100%');
  await game.advance(400);
  await expect(buttonNamed(page, 'Try 100%')).toBeHidden();
  await game.fly(solve(course, 5));
  await game.results();
  await expect.poll(async () => Object.keys((await game.save()).courses)).toEqual(['classic@100:duel']);
  expect((await game.settings()).speed).toBe(70);
});

test('a friend who flies the very same line stays in view', async ({ open, page }) => {
  const game = await open(writeLink({ course, birds: [maya] }));
  await getReady(game);
  await game.fly(maya.flaps.slice(0, 5));
  const [own, theirs] = await Promise.all(
    ['player', 'ghost'].map((role) => page.locator(`canvas.${role}`).boundingBox()),
  );
  expect(own.x - theirs.x).toBeGreaterThan(own.width / 3);
});

test('a maker sees where a friend crashed, and a flown stage can be remixed from its results', async ({
  open,
  page,
  site,
}) => {
  const made = stageCourse({ ...SAMPLE, title: 'Mine', maker: 7 });
  await store(page, site, { tags: { 7: true } });
  const game = await open(linkTo(made, friendAfter(made, 2, { tag: 3, name: 'Ben' })));
  await expect(page.locator('.changes')).toHaveText('Friends’ worst gates: 1');
  await getReady(game);
  await flyStage(game, made, solve(made, made.gates));
  await game.results();
  await game.click('Remix', 'workshop');
  await expect(page.locator('.editor')).toBeVisible();
});

test('three friends who swap all their links for a week see one table', async ({ newProfile, site }) => {
  const dates = [11, 12, 13, 14, 15, 16, 17].map((day) => `2027-01-${day}`);
  const byDate = (crashes) => Object.fromEntries(crashes.map((count, day) => [dates[day], count]));
  const players = [
    playerAfter(1, 'Ana', byDate([0, 0, 0, 0, 2, 2, 0])),
    playerAfter(2, 'Ben', byDate([1, 1, 1, 1, 0, 0, 1])),
    playerAfter(3, 'Cy', byDate([2, 2, 2, 2, 1, 1])),
  ];
  for (const player of players) {
    const page = await newProfile();
    await setDate(page, '2027-01-17T18:00');
    await store(page, site, player.save);
    const game = await SteppedPage.open(page, site.url);
    await game.click('Friends', 'flocks');
    for (const { course: daily, bird } of players.flatMap((each) => (each === player ? [] : each.sent))) {
      await game.fill(linkTo(daily, bird));
      await game.click('Open link', 'flock');
      await game.click('Back', 'flocks');
    }
    await expect(page.locator('ol.list > li')).toHaveText([/^1\.Ana.*16$/, /^2\.Ben.*15$/, /^3\.Cy.*8$/]);
  }
});
