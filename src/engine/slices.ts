/** Long work is a generator that yields often, so that its caller chooses between waiting and spreading it over frames. */

export type Slices<Result = void> = Generator<void, Result>;

export function completed<Result>(slices: Slices<Result>): Result {
  for (;;) {
    const slice = slices.next();
    if (slice.done) return slice.value;
  }
}

/** Works for about `ms` by a clock, and returns whether there is more to do. */
export function workFor(slices: Slices<unknown>, ms: number, clock: { now(): number }): boolean {
  const deadline = clock.now() + ms;
  while (!slices.next().done) if (clock.now() >= deadline) return true;
  return false;
}
