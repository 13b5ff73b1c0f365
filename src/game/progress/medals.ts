export const MEDALS = ['bronze', 'silver', 'gold', 'platinum'] as const;
export const GATES_PER_MEDAL = 10;

export type Medal = (typeof MEDALS)[number];

export function medalFor(score: number): Medal | undefined {
  return MEDALS[Math.min(MEDALS.length, Math.floor(score / GATES_PER_MEDAL)) - 1];
}
