import { hashText } from '../../engine/random.ts';
import { refuse } from '../input/refusal.ts';
import { Flyway } from '../migration/flyway.ts';
import { LIBRARIES } from '../migration/library.ts';
import { classic } from './classic.ts';
import type { Mode } from './mode.ts';

/** A name that the game makes up begins with its edition, as in `~1.k3x9q2`. Any other name is of edition 1. */
const EDITION = /^~(\d+)\./;

export const migration: Mode = {
  ...classic,
  id: 'migration',
  label: 'migration',
  code: 5,
  crashCost: 'follower',
  freshPrefix: `${LIBRARIES.length}.`,
  terrainOf(name) {
    const library = LIBRARIES[Number(EDITION.exec(name)?.[1] ?? 1) - 1] ?? refuse('link-newer');
    return new Flyway(library, hashText(name));
  },
};
