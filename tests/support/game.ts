import { test as base, expect } from '@playwright/test';
import sharp from 'sharp';
import { serve } from '../../scripts/support/static-site.ts';
import { SteppedPage, storageScript } from '../../scripts/support/stepped-page.ts';
import { classic } from '../../src/game/modes/classic.ts';
import { freshCourse } from '../../src/game/rules/course.ts';
import { pressTimes, secondsTo } from '../../src/game/rules/timing.ts';
import { fixture } from './runs.ts';

const PHONE = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  locale: 'en-GB',
  serviceWorkers: 'block',
};
/** The browser's own word on a file that a test has withheld. */
const WITHHELD = /Failed to load resource|Failed to load module script|CORS policy|Permissions policy/;

/** Every test also fails on a script error, a breach of the content security policy, or a call to another host. */
export const test = base.extend({
  site: async ({ browserName: _ }, use) => {
    const site = await serve('dist', '/games/flock/');
    await use(site);
    await site.stop();
  },
  faults: async ({ browserName: _ }, use) => {
    const faults = [];
    await use(faults);
    expect(faults).toEqual([]);
  },
  /** Every context must pass through this. */
  guard: ({ faults }, use) =>
    use((context) => {
      context.on('weberror', (error) => faults.push(error.error().stack));
      context.on('console', (message) => {
        if (message.type() === 'error' && !WITHHELD.test(message.text())) faults.push(message.text());
      });
      context.on('request', (request) => {
        if (/^http(?!:\/\/(127\.0\.0\.1|localhost):)/.test(request.url())) faults.push(request.url());
      });
      return context;
    }),
  context: ({ context, guard }, use) => use(guard(context)),
  /** A page with storage of its own, as on another device. */
  newProfile: async ({ browser, guard }, use) => {
    const contexts = [];
    await use(async (options = {}, owner = browser) => {
      contexts.push(guard(await owner.newContext({ ...PHONE, ...options })));
      return contexts.at(-1).newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
  /** Opens the game with stepped time. */
  open: ({ page, site }, use) =>
    use(
      async (
        fragment = '',
        { hertz = 60, settings, save = settings && saveWith(settings), on = page } = {},
      ) => {
        if (save) {
          await on.goto(`${site.url}icon-192.png`);
          await on.evaluate(storageScript({ 'flappy-flock': save }));
        }
        return SteppedPage.open(on, site.url + fragment, hertz);
      },
    ),
});

/** The text of a version 1 save: the frozen one, or with `empty`, one that holds only settings. */
export function saveWith(settings, { empty = true } = {}) {
  const { save } = JSON.parse(fixture('save-v1.json'));
  const nothing = {
    tags: [],
    bests: {},
    courses: {},
    flocks: {},
    days: {},
    recent: {},
    grazes: 0,
    friendsBeaten: 0,
  };
  return JSON.stringify({
    ...save,
    ...(empty && nothing),
    settings: { ...save.settings, ...(empty && { name: '', look: 0, effectsVolume: 80 }), ...settings },
    chosenAt: Object.fromEntries(Object.keys(settings).map((key) => [key, 1])),
  });
}

/** Sets the date that the page sees. `wallClock` in the page moves it on. */
export const setDate = (page, iso) =>
  page.addInitScript(`window.wallClock = Date.parse('${iso}'); Date.now = () => wallClock`);

/** Holds back the files that match until the returned function is called. */
export async function withhold(page, pattern) {
  let release = () => {};
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  // The game's time must then go on without them.
  await page.addInitScript('window.isWithheld = true');
  await page.evaluate('window.isWithheld = true');
  return release;
}

/** Fingers that go down, move and lift one by one. */
export async function fingers(page) {
  const devtools = await page.context().newCDPSession(page);
  const down = new Map();
  // Each event is a fifth of a second after the last. By the real clock a quick move and lift is a fling, and
  // Chromium swallows the tap that follows one.
  let timestamp = Date.now() / 1000 - 60;
  const send = (type, touchPoints = [...down.values()]) => {
    timestamp += 0.2;
    return devtools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
  };
  const place =
    (type) =>
    (id, { x, y }) =>
      send(type, [...down.set(id, { id, x, y }).values()]);
  return {
    down: place('touchStart'),
    move: place('touchMove'),
    async lift(id) {
      await send('touchEnd', [down.get(id)]);
      down.delete(id);
    },
  };
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export const tapAt = (page, { x, y }) => page.touchscreen.tap(x, y);

export const focusedName = (page) =>
  page.evaluate(() => {
    const { activeElement: element } = document;
    return element.getAttribute('aria-label') ?? (element.labels?.[0] ?? element).textContent;
  });

export const buttonNamed = (page, name) => page.getByRole('button', { name, exact: true });

/** From the menu. Until today's Daily is finished, its flight comes first. */
export async function openCalendar(game) {
  await game.pressButton('Daily');
  await game.until('[data-scene=daily], [data-scene=play]');
  await game.advance(400);
  if ((await game.state()).scene === 'play') await game.click('Calendar', 'daily');
}

export async function getReady(game) {
  await game.press('Space');
  await game.until('[data-phase=ready]');
  await game.advance(400);
}

/** From the menu to the results, by keyboard. */
export async function playThrough(game, flaps) {
  await getReady(game);
  await game.fly(flaps);
  await game.results();
}

/** Makes `Math.random` a constant, so that the toys are seeded and a fresh course is known: see `RIGGED_COURSE`. */
export const rigRandom = (page) => page.addInitScript('Math.random = () => 0.5');
export const RIGGED_COURSE = freshCourse(classic, () => 0.5).name;

export async function birdY(page) {
  const { y, height } = await page.locator('canvas.player').first().boundingBox();
  return y + height / 2;
}

export async function pixelsOf(target) {
  const { data, info } = await sharp(await target.screenshot())
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { data, ...info, at: (x, y) => [...data.subarray((y * info.width + x) * 4).subarray(0, 3)] };
}

export function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

/** Shares from the results or a flock, under a name if one is given, and returns the link. */
export async function sharedLink(game, name, button = 'Share') {
  await game.click(button, 'share');
  if (await game.page.locator('[aria-expanded=false]').count()) await game.click('More');
  if (name) await game.page.getByLabel('Your name').fill(name);
  // The code is painted over the next few frames.
  await game.advance(100);
  return game.page.getByRole('textbox', { name: 'Link' }).inputValue();
}

export const headingOf = (page, level = 1) =>
  page
    .getByRole('heading', { level })
    .innerText()
    .then((text) => text.replace(/\s+/g, ' '));

/** From the ready phase of a stage, presses at the times of these flaps, the first of which sets the bird off. */
export async function flyStage(game, course, flaps) {
  const start = secondsTo(course, flaps[0]) * 1000;
  let elapsed = 0;
  for (const [index, time] of pressTimes(course, flaps).entries()) {
    const due = index && time - start;
    await game.advance(due - elapsed);
    elapsed = due;
    await game.press('Space');
  }
}

/** Lets the bird fall, and waits until it is ready again. */
export async function crashAndWait(game) {
  await game.until('[data-phase=crashing]');
  await game.until('[data-phase=ready]');
}

/** In Migration, from the ready phase: lets each bird fall in turn, until the results are in. */
export async function loseEveryBird(game) {
  while ((await game.state()).phase === 'ready') {
    await game.press('Space');
    await game.until('[data-phase=crashing]');
    await game.until('[data-phase=ready], [data-scene=game-over]');
  }
  await game.results();
}

/** From the menu, a party's first round, which player 1 wins by flapping once. */
export async function winPartyRound(game) {
  await game.click('Friends', 'flocks');
  await game.click('Party', 'party');
  await game.click('Play', 'party-round');
  await game.until('[data-phase=flying]');
  await game.advance(300);
  await game.press('a');
}

/** The title that was invented for the stage in the editor. */
export const draftTitle = (page) => page.evaluate(() => document.querySelector('.editor .title').textContent);

/** Returns a reader for all that a screen reader is told from now on. */
export async function listen(page) {
  await page.evaluate(() => {
    const announcer = document.querySelector('aside [role=status]');
    window.heard = [];
    new MutationObserver((changes) => {
      for (const { addedNodes } of changes)
        window.heard.push(...[...addedNodes].map((each) => each.textContent));
    }).observe(announcer, { childList: true });
  });
  return () => page.evaluate(() => window.heard.splice(0));
}
