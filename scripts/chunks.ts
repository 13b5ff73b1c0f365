import type { ResolveModulePreloadDependenciesFn, Rolldown } from 'vite';
import { GIANT_NAMES } from '../src/game/stages/giants/giant.ts';

/** What every link waits for, in order, each by the module that it starts from. A module goes in the first that imports it. */
const FIRST = { page: 'index.html', dare: 'src/app/dare.ts', screens: 'src/app/screens.ts' };

/** None of these needs another, so what two of them have in common goes in one small file. */
const NEXT = {
  extras: 'src/app/extras.ts',
  lands: 'src/render/lands/lands.ts',
  generators: 'src/game/content/generators.ts',
  ...Object.fromEntries(GIANT_NAMES.map((name) => [name, `src/game/stages/giants/${name}.ts`])),
};

/** The name of a module's file, for Rolldown's `codeSplitting`. The bundler splits whatever has none. */
export function chunkOf(id: string, context: Rolldown.ChunkingContext): string | undefined {
  // A loop over a set also visits what is added during it.
  const importers = new Set([id]);
  for (const each of importers)
    for (const importer of context.getModuleInfo(each)?.importers ?? []) importers.add(importer);
  const [first, next] = [FIRST, NEXT].map((parts) =>
    Object.entries(parts).flatMap(([name, root]) =>
      [...importers].some((each) => each.endsWith(root)) ? name : [],
    ),
  );
  return first[0] ?? (next.length > 1 ? 'common' : next[0]);
}

/** Of the files that an `import()` needs, those to ask for beside it. The page has no room for a list. */
export const filesToPreload: ResolveModulePreloadDependenciesFn = (_, files, { hostId }) =>
  hostId.startsWith('assets/')
    ? files.filter((file) => !/\b(entry|rolldown-runtime|dare|screens)-/.test(file))
    : [];
