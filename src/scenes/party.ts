import { keyName } from '../game/keys.ts';
import { FEWEST_PLAYERS, MOST_PLAYERS, WINS_NEEDED } from '../game/party.ts';
import { segments } from '../ui/controls.ts';
import { art, fill, h, mainButton } from '../ui/dom.ts';
import { panelScreen } from '../ui/screen.ts';
import { goToMenu, showStill } from './kit/navigation.ts';
import { portraits } from './kit/portrait.ts';
import type { Enter } from './kit/services.ts';

export const enter: Enter<'party'> = (services) => {
  const { store, go } = services;
  const back = (): void => goToMenu(services);
  const list = h('ul', 'list');
  let players = 0;
  const setPlayers = (count: number): void => {
    players = count;
    const rows = store.save.settings.partyKeys
      .slice(0, count)
      .map((key, i) =>
        h(
          'li',
          '',
          art(portraits(services)(i)),
          h('span', 'grow', `Player ${i + 1}`),
          h('span', 'label', `key ${keyName(key)}`),
        ),
      );
    fill(list, ...rows);
  };
  setPlayers(FEWEST_PLAYERS);
  const counts = Array.from({ length: MOST_PLAYERS - FEWEST_PLAYERS + 1 }, (_, i) => `${FEWEST_PLAYERS + i}`);
  const screen = panelScreen(
    'Party',
    'Menu',
    back,
    h(
      'div',
      'stack',
      h('h2', '', 'Players'),
      segments('Players', counts, 0, (index) => setPlayers(FEWEST_PLAYERS + index)),
      list,
    ),
    h(
      'div',
      'stack',
      h(
        'p',
        '',
        `Flap with your key, gamepad or strip of the screen. The last bird flying wins a round. First to ${WINS_NEEDED} wins.`,
      ),
      mainButton('Play', () => go('party-round', { wins: Array(players).fill(0) }, 'cover')),
    ),
  );
  return showStill(services, screen, back);
};
