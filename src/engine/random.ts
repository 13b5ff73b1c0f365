/** Seeded randomness from integer arithmetic alone, so every JavaScript engine agrees on it. */

/** Returns the next number in [0, 1). */
export type Random = () => number;

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return (bits ^ (bits >>> 15)) >>> 0;
}

/** FNV-1a over UTF-16 code units. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}

/** Any number of a seed's sequence, without drawing the ones before it. */
export function randomAt(seed: number, index: number): number {
  return scramble(scramble(seed) + Math.imul(index + 1, 0x9e3779b9)) / 0x1_0000_0000;
}

export function createRandom(seed: number): Random {
  let index = 0;
  return () => randomAt(seed, index++);
}

export function between(random: Random, low: number, high: number): number {
  return low + random() * (high - low);
}

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[Math.floor(random() * items.length)];
}
