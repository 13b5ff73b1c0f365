import type { StageId } from './lands.ts';

/** The id of each released stage that has since been rebuilt, by its course's `seed`, which is a hash of its name. */
export const EARLIER_VERSIONS: Partial<Record<number, StageId>> = {
  3170488380: 'first-flight',
  3945336526: 'breadcrumbs',
  3389156926: 'elevators',
  3353508210: 'rush-hour',
  3518561254: 'beach-ball',
  854813721: 'limbo',
  2641932723: 'rally',
  3701520455: 'high-tide',
  379002039: 'warm-air',
  894971131: 'sinking-sands',
  1428019648: 'whirligig',
  3333880302: 'sandstorm',
  2542404559: 'bungee',
  2269623002: 'trampoline',
  3481738201: 'switchback',
  297022817: 'avalanche',
  1150872557: 'halo',
  3695579109: 'lamplight',
  603529491: 'slow-sand',
  917045345: 'homecoming',
};
