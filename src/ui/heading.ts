import { h } from './dom.ts';

/** A few big words, with a plain line above or below them. */
export interface Heading {
  before?: string;
  big: string;
  after?: string;
  /** A crown is drawn beside the big words. */
  isCrowned?: boolean;
}

export function headingText({ before, big, after }: Heading): string {
  return [before, big, after].filter(Boolean).join(' ');
}

export function tieredHeading(tag: 'h1' | 'h2', { before, big, after, isCrowned }: Heading): HTMLElement {
  return h(
    tag,
    'tiered outlined',
    before && h('span', '', `${before} `),
    h('span', isCrowned ? 'big with-crown' : 'big', big),
    after && h('span', '', ` ${after}`),
  );
}
