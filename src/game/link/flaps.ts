import { refuse } from '../input/refusal.ts';
import { TICKS_PER_SECOND } from '../rules/constants.ts';
import { BitReader, BitWriter } from './bits.ts';

/** A stored run lasts at most an hour, at up to ten flaps a second on average. */
const LAST_TICK: number = 3600 * TICKS_PER_SECOND;
const MOST_FLAPS = 36_000;

export function withinLimits(flaps: readonly number[]): number[] {
  return flaps.filter((tick, index) => tick <= LAST_TICK && index < MOST_FLAPS);
}

/** The first flap is always tick 0. The gaps after it, less the smallest, are Rice-coded. */
export function writeFlaps(writer: BitWriter, flaps: readonly number[]): void {
  const gaps = flaps.slice(1).map((tick, i) => tick - flaps[i]);
  const smallest = gaps.reduce((least, gap) => Math.min(least, gap), gaps[0] ?? 1);
  const costs = [0, 1, 2, 3, 4, 5, 6, 7].map((k) =>
    gaps.reduce((sum, gap) => sum + k + ((gap - smallest) >> k), 0),
  );
  const lowBits = costs.indexOf(Math.min(...costs));
  writer.number(gaps.length);
  writer.number(smallest - 1);
  writer.bits(lowBits, 3);
  for (const gap of gaps) {
    for (let high = (gap - smallest) >> lowBits; high > 0; high--) writer.bits(1, 1);
    writer.bits(0, 1);
    writer.bits(gap - smallest, lowBits);
  }
}

export function readFlaps(reader: BitReader): number[] {
  const count = reader.number();
  const smallest = reader.number() + 1;
  const lowBits = reader.bits(3);
  const flaps = [0];
  for (let tick = 0; flaps.length <= count; flaps.push(tick)) {
    let high = 0;
    while (reader.bits(1)) high++;
    tick += smallest + (high << lowBits) + reader.bits(lowBits);
    if (tick > LAST_TICK || count >= MOST_FLAPS) refuse('run-too-long', MOST_FLAPS);
  }
  return flaps;
}

export function packFlaps(flaps: readonly number[]): string {
  const writer = new BitWriter();
  writeFlaps(writer, withinLimits(flaps));
  return writer.finish();
}

export function unpackFlaps(packed: string): number[] {
  return readFlaps(new BitReader(packed));
}
