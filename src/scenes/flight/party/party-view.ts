import { WINS_NEEDED } from '../../../game/flight/party.ts';
import { usesTouch } from '../../../platform/browser.ts';
import { birdSprite } from '../../../render/art.ts';
import { WING_DOWN, WING_UP } from '../../../render/bird-pose.ts';
import { moodFrame } from '../../../render/effects/moods.ts';
import { art, h } from '../../../ui/dom.ts';
import type { Services } from '../../services.ts';

/** A yellow, a red, a blue and a green bird. `party.css` gives each seat the same colour. */
export const SEAT_LOOKS = [0, 1, 2, 5];

/** A seat's key, where there is a keyboard to press it on. */
export function keyOf({ store, keyLabel }: Services, seat: number): string | undefined {
  return usesTouch() ? undefined : keyLabel(store.settings.keys.party[seat]);
}

function stars({ words }: Services, wins: number): HTMLElement {
  const each = Array.from({ length: WINS_NEEDED }, (_, i) =>
    h('span', i < wins ? 'with-star' : 'with-star unwon'),
  );
  return h('p', { className: 'stars', role: 'img', ariaLabel: words.party.wins({ count: wins }) }, ...each);
}

/** Each player's strip of the screen, in their colour, with their key and wins. */
export function zonesView(services: Services, wins: readonly number[]): HTMLElement {
  const { party } = services.words;
  const labelOf = (seat: number, key?: string): string =>
    key ? party.zone({ seat, key }) : party.tag({ seat });
  const zones = wins.map((count, seat) =>
    h(
      'div',
      `seat-${seat}`,
      h('div', 'pad', h('p', '', labelOf(seat + 1, keyOf(services, seat))), stars(services, count)),
    ),
  );
  return h('div', 'zones', ...zones);
}

/** A step for each player, as high as their wins. The round's winner cheers, and the match's wears a crown. */
export function podiumView(
  services: Services,
  heading: string,
  tally: readonly number[],
  winner: number | 'tie',
  main: HTMLElement,
  corner: HTMLElement,
): HTMLElement {
  const { words, world } = services;
  const steps = tally.map((wins, seat) => {
    const frame = seat === winner ? moodFrame('happy', WING_UP) : moodFrame('crossed', WING_DOWN);
    const bird = art(
      world.sheet.picture(birdSprite(world.sheet, SEAT_LOOKS[seat], 'moods'), frame).canvas,
      '',
      seat === winner ? 2 : 1,
    );
    const step = h('div', 'pad', h('p', '', words.party.tag({ seat: seat + 1 })), stars(services, wins));
    step.style.setProperty('--wins', `${wins}`);
    return h(
      'div',
      `seat-${seat}${seat === winner ? ' winner' : ''}`,
      wins === WINS_NEEDED && h('span', 'with-crown'),
      bird,
      step,
    );
  });
  return h(
    'section',
    'screen round-over',
    h('h1', 'outlined big', heading),
    h('div', 'podium', ...steps),
    h('div', 'row lead', main),
    h('div', 'corner', corner),
  );
}
