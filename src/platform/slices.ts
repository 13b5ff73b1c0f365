import type { Slices } from '../engine/slices.ts';

/** A timer would wait 4 ms each time, and a whole second in a hidden tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}

/** Runs long work to its end, and lets the page have a turn whenever it has gone on for `sliceMs`. */
export async function inSlices<Result>(work: Slices<Result>, sliceMs = 16): Promise<Result> {
  for (let sliceStart = performance.now(); ; ) {
    const slice = work.next();
    if (slice.done) return slice.value;
    if (performance.now() - sliceStart < sliceMs) continue;
    await nextTask();
    sliceStart = performance.now();
  }
}
