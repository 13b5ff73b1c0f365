import { TICKS_PER_SECOND } from '../../game/rules/constants.ts';
import { repeating } from '../../ui/controls.ts';
import { button, h, iconButton, set } from '../../ui/dom.ts';
import { barScreen } from '../../ui/screen.ts';
import type { Words } from '../../ui/words/words.ts';

export interface ReplayModel {
  back(): void;
  pause(): void;
  seek(tick: number): void;
  hold(held: boolean): void;
  setSpeed(speed: number): void;
  /** The button that flies this again. */
  fly: HTMLElement;
}

export interface ReplayView {
  element: HTMLElement;
  showPaused(paused: boolean): void;
  showTime(tick: number, end: number): void;
}

const SPEEDS = [1, 0.25, 4];

function clockFace(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
}

export function replayView(
  words: Words,
  { back, pause, seek, hold, setSpeed, fly }: ReplayModel,
): ReplayView {
  const pauseButton = iconButton('‖', words.pause, pause);
  const scrubber: HTMLInputElement = h('input', {
    type: 'range',
    ariaLabel: words.replay.position,
    min: '0',
    step: '1',
    oninput: () => seek(scrubber.valueAsNumber),
    onpointerdown: () => hold(true),
    onpointerup: () => hold(false),
    onpointercancel: () => hold(false),
  });
  scrubber.dataset.stride = `${TICKS_PER_SECOND}`;
  const time = h('span', { ariaHidden: 'true' });
  let speed = 0;
  const speedButton = button('', () => {
    speed = (speed + 1) % SPEEDS.length;
    showSpeed();
  });
  function showSpeed(): void {
    const textContent = words.playground.times({ scale: words.format.number(SPEEDS[speed]) });
    set(speedButton, { textContent, ariaLabel: `${words.replay.speed} ${textContent}` });
    setSpeed(SPEEDS[speed]);
  }
  showSpeed();
  return {
    element: barScreen(
      words.replay.heading,
      h('div', 'scrubber', pauseButton, scrubber, time),
      h('div', 'row', repeating(speedButton), fly, button(words.back, back)),
    ),
    showPaused(paused) {
      set(pauseButton, { ariaLabel: paused ? words.resume : words.pause });
      pauseButton.children[0].textContent = paused ? '►' : '‖';
    },
    showTime(tick, end) {
      set(scrubber, { max: `${end}`, value: `${tick}` });
      const face = `${clockFace(tick)}/${clockFace(end)}`;
      if (time.textContent === face) return;
      time.textContent = face;
      set(scrubber, { ariaValueText: face });
    },
  };
}
