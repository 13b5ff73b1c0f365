/** The order of two flights. Everything that ranks, merges or tells of flights asks here. */

interface Ranked {
  score: number;
  crashes?: number;
  seeds?: number;
}

/** More is better, and each only breaks a tie in those before it. */
export const RANK: readonly ((flight: Ranked) => number)[] = [
  ({ score }) => score,
  ({ crashes = 0 }) => -crashes,
  ({ seeds = 0 }) => seeds,
];

/** Above zero where the first did better. */
export function compareFlights(a: Ranked, b: Ranked): number {
  return RANK.reduce((lead, measure) => lead || measure(a) - measure(b), 0);
}

/** Equal flights share a place. */
export function placeAmong(flights: readonly Ranked[], flight: Ranked): number {
  return 1 + flights.filter((other) => compareFlights(other, flight) > 0).length;
}
