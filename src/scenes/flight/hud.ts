/** All that the rest of the game adds to the bare flight that the first screen holds. */

import type { BareFlight, Dressing, Services } from '../services.ts';
import { annotateFlight } from './notes-hud.ts';
import { dressStage } from './stage-hud.ts';
import { escortFlight } from './wind-ups-hud.ts';

export function dressFlight(services: Services, flight: BareFlight): Dressing {
  const parts = [annotateFlight, flight.race.course.stage ? dressStage : escortFlight].map((dress) =>
    dress(services, flight),
  );
  return {
    update() {
      for (const part of parts) part.update();
    },
    exit() {
      for (const part of parts) part.exit?.();
    },
  };
}
