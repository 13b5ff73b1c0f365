import { TICKS_PER_SECOND } from '../game/rules.ts';
import { button, h, iconButton } from './dom.ts';
import { barScreen } from './screen.ts';

export interface ReplayModel {
  back(): void;
  pause(): void;
  seek(tick: number): void;
  setSpeed(speed: number): void;
}

export interface ReplayView {
  element: HTMLElement;
  showPaused(paused: boolean): void;
  showTime(tick: number, end: number): void;
}

function clockFace(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
}

export function replayView({ back, pause, seek, setSpeed }: ReplayModel): ReplayView {
  const pauseButton = iconButton('‖', 'Pause', pause);
  const scrubber = h('input', { type: 'range', ariaLabel: 'Position', min: '0', step: '1' });
  scrubber.oninput = () => seek(scrubber.valueAsNumber);
  const time = h('span', { ariaHidden: 'true' });
  const speedButtons = Object.entries({ Slow: 0.25, Fast: 4 }).map(([name, speed]) => {
    const element = button(name, () => {
      const down = element.ariaPressed !== 'true';
      for (const each of speedButtons) each.ariaPressed = `${down && each === element}`;
      setSpeed(down ? speed : 1);
    });
    element.ariaPressed = 'false';
    return element;
  });
  return {
    element: barScreen(
      'Replay',
      h('div', 'scrubber', scrubber, time),
      h('div', 'row', pauseButton, ...speedButtons, button('Back', back)),
    ),
    showPaused(paused) {
      pauseButton.ariaLabel = paused ? 'Resume' : 'Pause';
      pauseButton.children[0].textContent = paused ? '►' : '‖';
    },
    showTime(tick, end) {
      Object.assign(scrubber, { max: `${end}`, value: `${tick}` });
      const face = `${clockFace(tick)}/${clockFace(end)}`;
      if (time.textContent !== face) time.textContent = scrubber.ariaValueText = face;
    },
  };
}
