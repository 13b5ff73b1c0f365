import { basename } from 'node:path';
import type { Plugin } from 'vite';
import { FIRST_KEYS } from '../../src/ui/words/first-keys.ts';
import { compile, faultsIn, readCatalogue } from './catalogue.ts';

/** Compiles `TAG.json?messages`, and fails the build for a translation that does not match the English. */
export function messages(): Plugin {
  const prefix = '\0messages:';
  return {
    name: 'messages',
    enforce: 'pre',
    // The id hides the file's ending from Vite's own JSON plugin.
    resolveId: (id) =>
      /\.json\?(first-)?messages$/.test(id)
        ? prefix + basename(id).replace(/\.json\?(messages)?/, '')
        : undefined,
    load(id) {
      if (!id.startsWith(prefix)) return undefined;
      const [tag, isFirst] = [
        id.slice(prefix.length).replace('first-messages', ''),
        id.endsWith('first-messages'),
      ];
      const catalogue = readCatalogue(tag);
      const faults = faultsIn(catalogue, readCatalogue('en'));
      if (faults.length) this.error(`${tag}.json: ${faults.join('; ')}`);
      this.addWatchFile(`src/ui/words/${tag}.json`);
      return compile(
        tag,
        isFirst ? Object.fromEntries(FIRST_KEYS.map((key) => [key, catalogue[key]])) : catalogue,
      );
    },
  };
}
