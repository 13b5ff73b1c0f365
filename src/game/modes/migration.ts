import { hashText } from '../../engine/random.ts';
import { EDITIONS } from '../content/index.ts';
import { refuse } from '../input/refusal.ts';
import { Flyway } from '../migration/flyway.ts';
import { Layouts } from '../migration/layouts.ts';
import { classic } from './classic.ts';
import type { Mode } from './mode.ts';

/** A name that the game makes up begins with its edition, as in `~2.k3x9q2`. Any other name is of edition 1. */
const EDITION = /^~(\d+)\./;
/** About three lands. */
const MOST_LAYOUTS = 20;

/** A tool that flies a great many courses can give it room for every layout. */
export function migrationWith(layouts: Layouts): Mode {
  return {
    ...classic,
    id: 'migration',
    label: 'migration',
    code: 5,
    crashCost: 'follower',
    get freshPrefix() {
      return `${EDITIONS.value.length}.`;
    },
    terrainOf(name) {
      const edition = EDITIONS.value[Number(EDITION.exec(name)?.[1] ?? 1) - 1] ?? refuse('link-newer');
      return new Flyway(edition.legs(hashText(name)), layouts);
    },
  };
}

export const migration: Mode = migrationWith(new Layouts(MOST_LAYOUTS));
