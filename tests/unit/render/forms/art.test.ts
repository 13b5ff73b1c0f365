import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { birdFrames } from '../../../../scripts/assets/bird.ts';
import { costumes } from '../../../../scripts/assets/forms/costumes.ts';
import { crateParts } from '../../../../scripts/assets/forms/motes.ts';
import { places } from '../../../../scripts/assets/forms/places.ts';
import { hazards } from '../../../../scripts/assets/hazards.ts';
import { centred } from '../../../../scripts/assets/shapes.ts';

const birds = await Promise.all(
  readdirSync('scripts/assets/birds').map(
    async (file) =>
      birdFrames((await import(`../../../../scripts/assets/birds/${file.slice(0, -3)}.ts`)).art)[1],
  ),
);

const pixelsOf = (picture) =>
  Array.from({ length: picture.width * picture.height }, (_, i) =>
    picture.at(i % picture.width, Math.floor(i / picture.width)),
  );

test.each(Object.entries(costumes()))(
  'in the %s, any two birds still differ in a dozen pixels',
  (_, [front]) => {
    const dressed = birds.map((bird) =>
      pixelsOf(centred(bird, front.width, front.height).stamp(front, 0, 0)),
    );
    const differences = dressed.flatMap((one, index) =>
      dressed.slice(0, index).map((other) => one.filter((colour, i) => colour !== other[i]).length),
    );
    expect(Math.min(...differences)).toBeGreaterThanOrEqual(12);
  },
);

test('the deadly sea and the spikes have red teeth, and no place or crate has any red', () => {
  const isRed = (frames) => frames.some((frame) => pixelsOf(frame).includes('r'));
  const { sea, spike } = hazards();
  const red = Object.entries({ sea, spike, ...places(), ...crateParts() }).filter(([, frames]) =>
    isRed(frames),
  );
  expect(red.map(([name]) => name)).toEqual(['sea', 'spike']);
});
