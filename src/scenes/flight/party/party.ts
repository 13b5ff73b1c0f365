import { FEWEST_PLAYERS, MOST_PLAYERS, WINS_NEEDED } from '../../../game/flight/party.ts';
import { usesTouch } from '../../../platform/browser.ts';
import { portrait } from '../../../render/portrait.ts';
import { segments } from '../../../ui/controls.ts';
import { art, fill, h, mainButton } from '../../../ui/dom.ts';
import { panelScreen } from '../../../ui/screen.ts';
import { followWords } from '../../follow-words.ts';
import type { Enter } from '../../services.ts';
import { keyOf, SEAT_LOOKS } from './party-view.ts';

export const enter: Enter<'party'> = (services) => {
  const { words, store, page, world, go, choose, backToMenu: back } = services;
  const { partyPlayers, scanning } = store.settings;
  const list = h('ul', 'list');

  function showPlayers(count: number): void {
    const row = (look: number, seat: number): HTMLElement => {
      const key = keyOf(services, seat);
      const name = h('span', 'grow', words.party.player({ seat: seat + 1 }));
      return h(
        'li',
        `seat-${seat}`,
        art(portrait(world.sheet, look)),
        name,
        key && h('span', '', words.party.key({ key })),
      );
    };
    fill(list, ...SEAT_LOOKS.slice(0, count).map(row));
  }

  function setPlayers(count: number): void {
    choose({ partyPlayers: count });
    showPlayers(count);
  }

  showPlayers(partyPlayers);
  const counts = Array.from({ length: MOST_PLAYERS - FEWEST_PLAYERS + 1 }, (_, i) => `${FEWEST_PLAYERS + i}`);
  page.show(
    panelScreen(
      words.screens.party,
      words.screens.menu,
      back,
      h(
        'div',
        'stack',
        h('h2', '', words.party.players),
        segments(words.party.players, counts, partyPlayers - FEWEST_PLAYERS, (index) =>
          setPlayers(FEWEST_PLAYERS + index),
        ),
        list,
      ),
      h(
        'div',
        'stack',
        h('p', '', words.party[usesTouch() ? 'rulesByTouch' : 'rulesByKey']({ count: WINS_NEEDED })),
        scanning && h('p', 'label', words.party.switchIsFirst),
        mainButton(words.play, () =>
          go('party-round', { wins: Array(store.settings.partyPlayers).fill(0) }, 'cover'),
        ),
      ),
    ),
  );
  return { back, refresh: followWords(services) };
};
