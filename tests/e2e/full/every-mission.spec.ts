/** These need no browser, and are here because the search for flaps is slow. */

import { expect, test } from '@playwright/test';
import { FIRST_MISSIONS, MISSIONS } from '../../../src/game/missions/list.ts';
import { flightFor, plainFlight } from '../../support/mission-flights.ts';

for (const place of new Set(MISSIONS.map((mission) => mission.place))) {
  test(`real flaps do every mission of ${place}, and a plain flight seldom does the later ones`, () => {
    for (const mission of MISSIONS.filter((each) => each.place === place)) {
      const isDone = ({ save }) => mission.id in save.missions;
      expect.soft(isDone(flightFor(mission)), mission.id).toBe(true);
      if (MISSIONS.indexOf(mission) < FIRST_MISSIONS) continue;
      const plain = [1, 2, 3, 4, 5].map((seed) => plainFlight(mission, seed));
      expect.soft(plain.filter(isDone).length, mission.id).toBeLessThanOrEqual(1);
    }
  });
}
