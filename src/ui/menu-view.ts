import { type Actions, art, button, buttonRow, type Child, h, iconButton, mainButton } from './dom.ts';

export interface MenuModel {
  title: HTMLCanvasElement;
  birds: HTMLCanvasElement[];
  note: Child;
  play(): void;
  modes: Actions;
  more: Actions[];
  toggleSound(): void;
  install(): void;
}

export interface MenuView {
  element: HTMLElement;
  refresh(muted: boolean, installable: boolean): void;
}

export function menuView({
  title,
  birds,
  note,
  play,
  modes,
  more,
  toggleSound,
  install,
}: MenuModel): MenuView {
  const mute = iconButton('♪', 'Mute', toggleSound);
  const installButton = button('Install', install);
  const element = h(
    'section',
    'screen menu',
    h(
      'header',
      '',
      h('h1', '', art(title, 'Flappy Flock')),
      h('div', 'flock', ...birds.map((bird, index) => art(bird, '', index === birds.length - 1 ? 2 : 1))),
      note && h('p', 'outlined', note),
    ),
    h(
      'div',
      'column',
      mainButton('Play', play),
      buttonRow(modes, 'row modes'),
      ...more.map((actions) => buttonRow(actions)),
    ),
    h('div', 'corner left', installButton),
    h('div', 'corner', mute),
  );
  return {
    element,
    refresh(muted, installable) {
      mute.ariaPressed = `${muted}`;
      mute.children[0].textContent = muted ? '∅' : '♪';
      installButton.hidden = !installable;
    },
  };
}
