import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { packFlaps } from '../../../../src/game/link/flaps.ts';
import { readLink } from '../../../../src/game/link/link.ts';
import { stageCourse } from '../../../../src/game/modes/journey.ts';
import { parseStage } from '../../../../src/game/stages/text.ts';
import { codeFor, modulesOf } from '../../../../src/scenes/share/qr-code.ts';

vi.stubGlobal('location', { origin: 'https://example.com', pathname: '/games/flappy-flock/' });

const wasps = 'wasps x=-78 y=380 count=2 angle=0 travel=0 phase=0';
const rows = Array.from({ length: 60 }, (_, gate) => `220 150 below ${gate < 50 ? `${wasps} ${wasps}` : ''}`);
const title = '🐦'.repeat(16);
const largest = stageCourse({
  ...parseStage(`town\n${rows.join('\n')}`),
  title,
  maker: 7,
  origin: { id: 1, title },
});

function codeWith(flapCount) {
  const gaps = fc.sample(fc.integer({ min: 24, max: 150 }), flapCount);
  let tick = 0;
  const flaps = packFlaps([0, ...gaps.map((gap) => (tick += gap))]);
  const lead = { tag: 7, name: 'Maya', namedAt: 0, look: 0, speed: 100, flaps };
  return codeFor({ course: largest, url: 'x'.repeat(5000), birds: [lead], lead });
}

test('the code of the largest stage holds its maker and a run of 400 flaps', () => {
  const { url } = codeWith(400);
  expect(readLink(url)).toMatchObject({ course: { name: largest.name }, birds: [{ name: 'Maya' }] });
  expect(modulesOf(url).length).toBeLessThanOrEqual(185);
});

test('with a run too long for any code, it still holds the stage', () => {
  const { holds, url } = codeWith(3000);
  expect([holds, decodeURIComponent(url.split('course=')[1])]).toEqual(['course', largest.name]);
});
