import type { Edition } from '../migration/edition.ts';
import { GIANTS } from '../stages/giants/plans.ts';
import { STAGE_TEXTS } from '../stages/journey/index.ts';
import { Content } from './content.ts';
import type * as Generators from './generators.ts';

/** Every giant comes with them. A Migration meets all five, and a Daily is planned with its week's. */
export const GENERATORS: Content<typeof Generators> = new Content(async () => {
  const [generators] = await Promise.all([
    import('./generators.ts'),
    ...Object.values(GIANTS).map((giant) => giant.load()),
  ]);
  return generators;
});

/** They are named apart, so that a loader can tell a Migration from a Daily. */
export const EDITIONS: Content<readonly Edition[]> = new Content(
  async () => (await GENERATORS.load()).editions,
);

/** For whatever may meet any course: the whole save, a test or a tool. */
export function loadAllContent(): Promise<unknown> {
  return Promise.all([EDITIONS.load(), STAGE_TEXTS.load()]);
}
