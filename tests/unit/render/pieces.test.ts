import { expect, test } from 'vitest';
import { GIANT_ART, giants } from '../../../scripts/assets/giants/index.ts';
import { pieces } from '../../../scripts/assets/pieces.ts';
import { BALL_RADIUS } from '../../../src/game/stages/pieces/ball.ts';
import { JELLYFISH_RADIUS } from '../../../src/game/stages/pieces/jellyfish.ts';
import { SPARK_RADIUS } from '../../../src/game/stages/pieces/sparks.ts';
import { WASP_RADIUS } from '../../../src/game/stages/pieces/wasps.ts';
import { paintFigures } from '../../../src/render/pieces/figures.ts';
import { CREATURES } from '../../../src/render/pieces/wasps.ts';
import { ART_PIXEL } from '../../../src/render/view.ts';
import { actorsOf, framesOf, GIANTS, ring } from '../../support/giants.ts';

const sprites = Object.assign(pieces(), giants(), ...Object.values(GIANT_ART).map((draw) => draw()));

/** The name and the picture of each sprite that is drawn for some figures. */
function drawn(...figures) {
  const calls = [];
  const drawCentred = (_, name, _x, _y, frame) => calls.push([name, sprites[name][frame]]);
  paintFigures(undefined, { drawCentred }, figures);
  return calls;
}

function covers(picture, radius) {
  for (let y = -radius; y < radius; y++)
    for (let x = -radius; x < radius; x++)
      if (
        Math.hypot(x + 0.5, y + 0.5) <= radius &&
        !picture.at(x + (picture.width >> 1), y + (picture.height >> 1))
      )
        return false;
  return true;
}

test('whatever kills is drawn on barbs that cover the circle that hurts, and nothing else has them', () => {
  const actors = GIANTS.flatMap((kind) => [...actorsOf(kind, 3, 1), ...framesOf(ring(kind, 3, [1, 2, 3, 4]))])
    .flat()
    .filter(({ name }) => name !== 'danger');
  const figures = [
    ...new Map(actors.map((actor) => [`${actor.name} ${actor.pose} ${actor.radius}`, actor])).values(),
    ...Object.entries({
      beachBall: BALL_RADIUS,
      ember: SPARK_RADIUS,
      ...Object.fromEntries(Object.values(CREATURES).map(([name]) => [name, WASP_RADIUS])),
      jellyfish: JELLYFISH_RADIUS,
    }).map(([name, radius]) => ({ name, radius, pose: 0 })),
  ];
  for (const figure of figures) {
    const [[name, picture], [, body] = [name, picture]] = drawn(figure);
    expect([/barbs/i.test(name), !!body], figure.name).toEqual([figure.radius > 0, true]);
    expect(covers(picture, Math.ceil(figure.radius / ART_PIXEL)), figure.name).toBe(true);
  }
});

test.each(GIANTS)('the %s and all that it throws are on the sheets that its stage loads', (kind) => {
  const own = { ...pieces(), ...giants(), ...GIANT_ART[kind]() };
  const actors = [...actorsOf(kind, 3, 1), ...framesOf(ring(kind, 3, [1, 2, 3, 4]))].flat();
  expect([...new Set(actors.map(({ name }) => name))].filter((name) => !(name in own))).toEqual([]);
});

test('a heap has its barbs drawn first, so that they show only round its edge', () => {
  const snowball = { name: 'snowball', pose: 0, radius: 6 };
  expect(drawn(snowball, snowball).map(([name]) => name)).toEqual(['barbs', 'barbs', 'snowball', 'snowball']);
});

test('each land has a creature of its own', () => {
  const pictures = Object.values(CREATURES).map(([name]) => sprites[name][0].rgba().toString('hex'));
  expect(new Set(pictures).size).toBe(5);
});
