import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom } from '../../../../src/engine/random.ts';
import { scoreBird } from '../../../../src/game/flock/flock.ts';
import { cleanName } from '../../../../src/game/input/names.ts';
import { seal, unseal } from '../../../../src/game/link/envelope.ts';
import { readLink, writeLink } from '../../../../src/game/link/link.ts';
import { classic } from '../../../../src/game/modes/classic.ts';
import { rush } from '../../../../src/game/modes/rush.ts';
import { daily30 } from '../../../../src/game/retired-dailies/modes.ts';
import { freshCourse } from '../../../../src/game/rules/course.ts';
import { birdOn, courseNamed, fixture } from '../../../support/runs.ts';

const course = courseNamed('a1b2c3');
const link = {
  course,
  birds: [birdOn(course, 12, { name: 'Zoë 🐦' }), birdOn(course, 4, { name: '李雷', speed: 50, look: 7 })],
};
const fragment = writeLink(link);
const url = `https://example.com/flock/${fragment}`;
const [{ body }] = unseal(fragment);

function reasonFor(text) {
  try {
    return readLink(text);
  } catch (error) {
    return error.reason ?? error;
  }
}

test('any birds and flaps come back whole', () => {
  const flaps = fc
    .array(fc.integer({ min: 1, max: 900 }), { maxLength: 60 })
    .map((gaps) => gaps.reduce((all, gap) => all.concat(all.at(-1) + gap), [0]));
  const bird = fc.record({
    tag: fc.nat(2 ** 24 - 1),
    name: fc.string({ unit: 'grapheme' }).map(cleanName),
    namedAt: fc.bigInt(0n, 2n ** 42n - 1n).map(Number),
    look: fc.nat(300),
    speed: fc.integer({ min: 50, max: 100 }),
    flaps,
  });
  fc.assert(
    fc.property(
      fc.string({ unit: 'grapheme' }),
      fc.array(bird, { minLength: 1, maxLength: 16 }),
      (name, birds) => {
        const written = { course: courseNamed(name, rush), birds };
        expect(readLink(writeLink(written))).toEqual(written);
      },
    ),
  );
});

test('a 50-gate run takes at most 250 characters', () => {
  for (let i = 0; i < 200; i++) {
    const each = freshCourse(classic, createRandom(i));
    expect(
      writeLink({ course: each, birds: [birdOn(each, 50, { name: 'Sixteen letters!' })] }).length,
    ).toBeLessThanOrEqual(250);
  }
});

test.each([
  ['in a sentence', `Beat this ${url} if you can`],
  ['before a full stop', `${url}.`],
  ['in brackets', `[race](${url})`],
  ['glued to a word', `${url}ok`],
  ['percent-encoded', encodeURIComponent(url)],
  [
    'inside a redirect, encoded twice',
    `https://l.example/?u=${encodeURIComponent(encodeURIComponent(url))}&h=1`,
  ],
  ['broken over lines', url.replace(/.{30}/g, '$&\r\n')],
  ['quoted in a mail', url.replace(/.{31}/g, '$&\n> ')],
  ['broken, then put in an address bar', url.replace(/.{40}/g, '$&%20')],
  ['with invisible breaks', url.replace(/.{10}/g, '$&\u200b')],
  ['with tracking after it', `${url}?utm_source=chat&fbclid=x`],
  ['with tracking before it', url.replace('#', '?utm_source=chat#')],
  ['after a shortened copy of itself', `${url.slice(0, 50)}… ${url}`],
])('a link %s opens like a clean one', (_, text) => {
  expect(readLink(text)).toEqual(link);
});

test('a link cut anywhere says that it was cut', () => {
  for (let length = 2; length < fragment.length; length++)
    expect(reasonFor(fragment.slice(0, length))).toBe('link-cut');
  expect(reasonFor(`${fragment.slice(0, -9)} and then a good many more words`)).toBe('link-cut');
});

test('a link with any one character of its contents changed says that it was altered', () => {
  for (let at = 12; at < fragment.length; at++) {
    expect(
      reasonFor(fragment.slice(0, at) + (fragment[at] === 'x' ? 'y' : 'x') + fragment.slice(at + 1)),
    ).toBe('link-altered');
  }
});

test.each([
  ['a newer format', seal(3, body), 'link-newer'],
  ['newer rules', seal(2, `Ag${body.slice(2)}`), 'link-newer'],
  [
    'an unknown mode',
    writeLink({ ...link, course: courseNamed('x', { ...classic, code: 99 }) }),
    'link-newer',
  ],
  [
    'a Daily without a date',
    writeLink({ ...link, course: courseNamed('2027-02-30', daily30) }),
    'link-altered',
  ],
  ['a sealed stump', seal(2, body.slice(0, 30)), 'link-altered'],
  ['17 birds', writeLink({ course, birds: Array(17).fill(link.birds[0]) }), 'too-many-birds'],
  [
    'a run of over an hour',
    writeLink({ course, birds: [{ ...link.birds[0], flaps: [0, 432_001] }] }),
    'run-too-long',
  ],
  ['a huge text', 'x'.repeat(600_001), 'text-too-long'],
  ['101 links', `${url} `.repeat(101), 'too-many-links'],
  ['no link', 'hello', 'no-link'],
])('%s is refused with its cause', (_, text, reason) => {
  expect(reasonFor(text)).toBe(reason);
});

test.each(['links-v1.json', 'links-v2.json'].flatMap((name) => JSON.parse(fixture(name))))(
  'the frozen $mode link opens whole',
  ({ fragment: frozen, mode, name, birds }) => {
    const opened = readLink(frozen);
    expect([opened.course.mode.id, opened.course.name]).toEqual([mode, name]);
    expect(opened.birds.map((bird) => scoreBird(opened.course, bird))).toMatchObject(birds);
  },
);

test('several links to one course are read as one, and links to different courses are refused', () => {
  const [first, second] = link.birds.map((bird) => writeLink({ ...link, birds: [bird] }));
  const elsewhere = writeLink({ ...link, course: courseNamed('elsewhere') });
  expect(readLink(`Ana: https://x/${first}\n[Ben](https://x/${second}) ${first}`).birds).toEqual(
    link.birds.slice(0, 2),
  );
  expect(() => readLink(`${first} ${elsewhere}`)).toThrow('mixed-links');
});

test.each([
  ['link-cut', fragment.slice(0, -9)],
  ['link-altered', `${fragment.slice(0, 20)}____${fragment.slice(24)}`],
  ['link-newer', seal(3, body)],
])('a whole link opens beside one that is %s, in either order, with a word on it', (reason, bad) => {
  const whole = writeLink({ course, birds: [birdOn(course, 2)] });
  for (const text of [`${whole} ${bad}`, `${bad}\n\n${whole}`])
    expect(readLink(text)).toMatchObject({ birds: [birdOn(course, 2)], skipped: { reason } });
});

test('no stretch of a link runs to 250 characters without a hyphen, its address included', () => {
  const address = 'https://someone.example.com/games/flappyflock/index.html';
  const steady = { ...link.birds[0], flaps: Array.from({ length: 9000 }, (_, i) => i * 40) };
  for (let i = 0; i < 100; i++) {
    const each = freshCourse(classic, createRandom(i));
    const birds = [...Array(8).fill(birdOn(each, 20)), ...(i ? [] : [steady])];
    const text = address + writeLink({ course: each, birds });
    expect(Math.max(...text.split('-').map(({ length }) => length))).toBeLessThan(250);
    expect(readLink(text).birds).toEqual(birds);
  }
});

test('what a later release adds after the birds is passed over', () => {
  expect(readLink(seal(2, `${body}extra`))).toEqual(link);
});

test.each(Object.entries(JSON.parse(fixture('releases.json'))))(
  'a link shared from %s opens whole',
  (_, release) => {
    const opened = readLink(release.link);
    expect(opened.birds.map((bird) => [bird.name, scoreBird(opened.course, bird).score])).toEqual([
      ['Zoë 🐦', 13],
      ['Ana', 50],
      ['مريم', 12],
      ['李雷 🐦', 12],
    ]);
  },
);

test('a link with no bird, an impossible speed or too long a name is refused', () => {
  const flocks = [[], [{ speed: 49 }], [{ speed: 101 }], [{ name: 'x'.repeat(99) }]];
  for (const flock of flocks) {
    const birds = flock.map((odd) => birdOn(course, 1, odd));
    expect(reasonFor(writeLink({ course, birds }))).toBe('link-altered');
  }
});

test.each(JSON.parse(fixture('links-migration.json')))('a frozen $mode link flies as it did', (frozen) => {
  const { course, birds } = readLink(frozen.fragment);
  expect(course.mode.id).toBe(frozen.mode);
  expect(scoreBird(course, birds[0])).toMatchObject(frozen.flight);
});
