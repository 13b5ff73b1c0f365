import { WINS_NEEDED } from '../game/party.ts';
import { art, button, h, mainButton } from './dom.ts';
import type { Portrait } from './roster-view.ts';
import { plural } from './words.ts';

/** Each player's strip of the screen, with their bird, key and wins. */
export class ZonesView {
  readonly element: HTMLElement;

  constructor(wins: readonly number[], keys: readonly string[], portrait: Portrait) {
    const zones = wins.map((count, player) =>
      h(
        'div',
        'outlined',
        art(portrait(player)),
        h('p', '', `P${player + 1}: ${matchMedia('(pointer:coarse)').matches ? 'tap' : keys[player]}`),
        h('p', { role: 'img', ariaLabel: plural(count, 'win') }, `★ ${count}/${WINS_NEEDED}`),
      ),
    );
    this.element = h('div', 'zones', ...zones);
  }

  knockOut(player: number): void {
    this.element.children[player].classList.add('out');
  }
}

export function roundOverView(
  heading: string,
  nextLabel: string,
  next: () => void,
  menu: () => void,
  zones: ZonesView,
): HTMLElement {
  const choices = h(
    'div',
    'column',
    h('h1', 'outlined big', heading),
    mainButton(nextLabel, next),
    button('Menu', menu),
  );
  return h('section', 'screen round-over', choices, zones.element);
}
