import type { Slices } from '../engine/slices.ts';

/** Runs long work to its end, and lets the page have a turn whenever it has gone on for `sliceMs`. */
export async function inSlices<Result>(work: Slices<Result>, sliceMs = 16): Promise<Result> {
  for (let sliceStart = performance.now(); ; ) {
    const slice = work.next();
    if (slice.done) return slice.value;
    if (performance.now() - sliceStart < sliceMs) continue;
    await new Promise((resolve) => setTimeout(resolve));
    sliceStart = performance.now();
  }
}
