import type { Rolldown } from 'vite';
import { GIANT_NAMES } from '../src/game/stages/giants/giant.ts';
import { LANGUAGES } from '../src/ui/words/languages.ts';

/** What every link waits for, in order, each by the module that it starts from. */
const FIRST = { page: 'index.html', dare: 'src/app/dare.ts', screens: 'src/app/screens.ts' };

/** What a course or a language may then need. These are asked for side by side, so none may wait for another. */
const NEXT = {
  lands: 'src/render/lands/lands.ts',
  generators: 'src/game/content/generators.ts',
  ...Object.fromEntries(GIANT_NAMES.map((name) => [name, `src/game/stages/giants/${name}.ts`])),
  ...Object.fromEntries(Object.keys(LANGUAGES).map((tag) => [`words-${tag}`, `messages:${tag}`])),
};

const LAST = { extras: 'src/app/extras.ts' };

/**
 * The name of a module's file, for Rolldown's `codeSplitting`. It goes in the first part that imports it, since every
 * further file would cost a round trip. The bundler splits the rest.
 */
export function chunkOf(id: string, context: Rolldown.ChunkingContext): string | undefined {
  // A loop over a set also visits what is added during it.
  const importers = new Set([id]);
  for (const each of importers)
    for (const importer of context.getModuleInfo(each)?.importers ?? []) importers.add(importer);
  const [first, next, last] = [FIRST, NEXT, LAST].map((parts) =>
    Object.entries(parts).flatMap(([name, root]) =>
      [...importers].some((each) => each.endsWith(root)) ? name : [],
    ),
  );
  return first[0] ?? (next.length > 1 ? 'screens' : next[0]) ?? last[0];
}
