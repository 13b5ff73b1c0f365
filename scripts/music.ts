/** Writes each piece to a WAV file, at full volume. */

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loudness } from '../src/platform/synth/loudness.ts';
import { CHIME_DECIBELS, wavOf } from '../src/platform/synth/track.ts';
import { RATE } from '../src/platform/synth/voices.ts';
import { inMono, mix, performAll } from './support/music-mix.ts';

const folder = process.argv[2] ?? 'music';
mkdirSync(folder, { recursive: true });
for (const [name, notes] of performAll()) {
  const channels = mix(notes);
  const interleaved = Int16Array.from(
    { length: 2 * channels[0].length },
    (_, i) => channels[i % 2][i >> 1] * 0x7fff,
  );
  const file = join(folder, `${name}.wav`);
  writeFileSync(file, Buffer.from(await wavOf([interleaved], 2).arrayBuffer()));
  console.log(
    `${file}: ${(CHIME_DECIBELS - loudness(inMono(channels), RATE)).toFixed(1)} dB under the chime`,
  );
}
