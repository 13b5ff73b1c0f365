import { expect, test } from 'vitest';
import { STAGES } from '../../../../src/game/stages/journey/index.ts';
import { grown, islandRound } from '../../../../src/scenes/journey/island.ts';
import { pixelOf, siteOfLandmark, siteOfStop } from '../../../../src/scenes/journey/sites.ts';

test.each([144, 196, 480])('on a map %i wide, every stop and landmark is in view and on land', (width) => {
  const points = STAGES.flatMap((_, index) => [siteOfStop(index + 1), siteOfLandmark(index + 1)]).map(
    (site) => pixelOf(site, width),
  );
  const island = islandRound(points, width);
  const isAshore = ({ x, y }) => x > Math.max(0, island[y][0]) + 12 && x < Math.min(width, island[y][1]) - 12;
  expect(points.filter((point) => !isAshore(point))).toEqual([]);
});

test('a shore grows all round, beyond the ends of the land too', () => {
  const sea = [99, -99];
  const shore = grown([sea, sea, [10, 20], sea, sea], 1);
  expect(shore.map(([west, east]) => west < east && [west, east])).toEqual([
    false,
    [9, 21],
    [9, 21],
    [9, 21],
    false,
  ]);
});
