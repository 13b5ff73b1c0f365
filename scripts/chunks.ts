import type { Rolldown } from 'vite';

/**
 * The files that a first visit waits for, in order, each by the module that it starts from. A module goes in the
 * first that imports it, since every further file would cost a round trip. The bundler splits the rest.
 */
const PARTS = {
  page: 'index.html',
  dare: 'src/app/dare.ts',
  screens: 'src/app/screens.ts',
  lands: 'src/render/lands/lands.ts',
  extras: 'src/app/extras.ts',
};

/** The name of a module's file, for Rolldown's `codeSplitting`. */
export function chunkOf(id: string, context: Rolldown.ChunkingContext): string | undefined {
  // A loop over a set also visits what is added during it.
  const importers = new Set([id]);
  for (const each of importers)
    for (const importer of context.getModuleInfo(each)?.importers ?? []) importers.add(importer);
  return Object.entries(PARTS).find(([, root]) => [...importers].some((each) => each.endsWith(root)))?.[0];
}
