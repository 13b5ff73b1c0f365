import type { Random } from '../../engine/random.ts';
import { flyerOn } from '../flight/flight.ts';
import type { Race } from '../flight/race.ts';
import { migration } from '../modes/migration.ts';
import { otherBirds } from '../progress/birds.ts';
import { terrainFeats } from '../progress/terrain-feats.ts';
import type { Change } from '../save/save.ts';
import type { Challenge } from './attempt.ts';
import { FreshAttempt, freshChallenge } from './fresh.ts';

/** A Migration that nobody has seen. On a fixed course, it is a `FixedAttempt` like any other. */
class MigrationAttempt extends FreshAttempt {
  protected override lineUp(): Race {
    const { save, settings } = this.store;
    const race = this.raceOf(flyerOn(this.course), { best: this.best(save) });
    race.racers[0].followers = otherBirds(save, settings.look);
    return race;
  }

  protected override changes(): Change[] {
    return [...super.changes(), terrainFeats(this.flyer)];
  }
}

export function migrationChallenge(random: Random): Challenge {
  return freshChallenge(migration, random, MigrationAttempt);
}
