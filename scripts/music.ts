/** Writes each theme to a WAV file, at full volume. */

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loudness } from '../src/platform/synth/loudness.ts';
import { CHIME_DECIBELS, wavOf } from '../src/platform/synth/track.ts';
import { RATE } from '../src/platform/synth/voices.ts';
import { mix, PIECES, perform } from './support/music-mix.ts';

const folder = process.argv[2] ?? 'music';
mkdirSync(folder, { recursive: true });
for (const [name, course] of Object.entries(PIECES)) {
  const samples = mix(perform(course));
  const file = join(folder, `${name}.wav`);
  writeFileSync(
    file,
    Buffer.from(await wavOf([Int16Array.from(samples, (each) => each * 0x7fff)]).arrayBuffer()),
  );
  console.log(`${file}: ${(CHIME_DECIBELS - loudness(samples, RATE)).toFixed(1)} dB under the chime`);
}
