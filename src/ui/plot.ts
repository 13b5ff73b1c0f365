import { h } from './dom.ts';
import type { Words } from './words/words.ts';

/** As many as have room for their labels on the narrowest phone. */
export const BARS = 8;

/** A bar chart of a few scores, oldest first. */
export function plot(words: Words, scores: readonly number[], caption: string): HTMLElement {
  const top = Math.max(1, ...scores);
  const bars = scores.map((score) => {
    const bar = h('div', '', `${score}`);
    bar.style.setProperty('--share', `${score / top}`);
    return bar;
  });
  const ariaLabel = words.records.recent({ scores: words.format.list(scores.map(String)) });
  return h(
    'div',
    '',
    h('div', { className: 'plot', role: 'img', ariaLabel }, ...bars),
    h('p', 'label', caption),
  );
}
