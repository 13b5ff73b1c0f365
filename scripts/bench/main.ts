import '../support/content.ts';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { measureEngine } from './engine.ts';
import { measureFeatures } from './features.ts';
import { measureFloors } from './floors.ts';
import { comparePeers } from './peers.ts';

const { values, positionals: peers } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string' }, feature: { type: 'string' } },
});
const PARTS = {
  peers: () => comparePeers(peers),
  floors: measureFloors,
  engine: measureEngine,
  features: () => measureFeatures(values.feature),
};
const chosen = Object.entries(PARTS).filter(([name]) => !values.only || name === values.only);

if (!chosen.length || peers.some((folder) => !existsSync(join(folder, 'index.html')))) {
  console.error(
    `usage: npm run bench -- [--only ${Object.keys(PARTS).join('|')}] [--feature WORDS] [FOLDER_WITH_INDEX_HTML...]`,
  );
  process.exit(2);
}
for (const [, measure] of chosen) await measure();
