import { choice, repeating, segments, slider, toggle } from '../../ui/controls.ts';
import { button, fill, h, set } from '../../ui/dom.ts';
import type { Words } from '../../ui/words/words.ts';
import type { Knob } from './knobs.ts';

export interface PlaygroundModel {
  canvas: HTMLCanvasElement;
  toyNames: string[];
  chooseToy(index: number): void;
  setTimeScale(scale: number): void;
  togglePause(): void;
  reset(): void;
  back(): void;
}

function knobControl(words: Words, knob: Knob): HTMLElement {
  const turn = (value: Knob['value']): unknown => Object.assign(knob, { value });
  if (knob.kind === 'range') return slider(knob.label, knob, knob.value, words.format.number, turn);
  if (knob.kind === 'switch') return toggle(knob.label, knob.value, turn);
  return choice(knob.label, knob.options, knob.value, turn);
}

export class PlaygroundView {
  readonly element: HTMLElement;
  #words: Words;
  #canvas: HTMLCanvasElement;
  #readout = h('p', 'label readout');
  #knobs = h('div', 'knobs');
  #hint = h('p', 'hint');
  #pause: HTMLElement;
  #tuning: HTMLElement;
  #setTimeScale: (scale: number) => void;

  constructor(words: Words, model: PlaygroundModel) {
    const { canvas, toyNames, chooseToy, setTimeScale, togglePause, reset, back } = model;
    this.#words = words;
    this.#setTimeScale = setTimeScale;
    this.#canvas = set(canvas, { tabIndex: 0, role: 'application' });
    this.#pause = button(words.pause, togglePause);
    const tuning = h(
      'div',
      { className: 'knobs', hidden: true },

      this.#knobs,
      this.#readout,
    );
    const tune = button(words.playground.tune, () => {
      tuning.hidden = !tuning.hidden;
      set(tune, { ariaExpanded: `${!tuning.hidden}` });
    });
    this.#tuning = tuning;
    set(repeating(tune), { ariaExpanded: 'false' });
    this.element = h(
      'section',
      'screen toy-box',
      h('h1', { className: 'spoken', tabIndex: -1 }, words.screens.playground),
      h('div', 'table', canvas, this.#hint),
      h(
        'div',
        'panel stack',
        segments(words.playground.toy, toyNames, 0, chooseToy),
        h(
          'div',
          'row tools',
          this.#pause,
          button(words.reset, reset),
          tune,
          button(words.screens.menu, back),
        ),
        tuning,
      ),
    );
  }

  /** The canvas as it is with the knobs put away. */
  fullSize(): [width: number, height: number] {
    const { hidden } = this.#tuning;
    this.#tuning.hidden = true;
    const { clientWidth, clientHeight } = this.#canvas;
    this.#tuning.hidden = hidden;
    return [clientWidth, clientHeight];
  }

  showToy(hint: string, knobs: readonly Knob[]): void {
    this.#hint.textContent = hint;
    set(this.#canvas, { ariaLabel: this.#words.playground.byKeyboard({ hint }) });
    const { playground, format } = this.#words;
    const describe = (scale: number): string => playground.times({ scale: format.number(scale) });
    const timeScale = slider(
      playground.timeScale,
      { min: 0.1, max: 2, step: 0.1 },
      1,
      describe,
      this.#setTimeScale,
    );
    fill(this.#knobs, timeScale, ...knobs.map((knob) => knobControl(this.#words, knob)));
  }

  showPaused(paused: boolean): void {
    this.#pause.textContent = paused ? this.#words.resume : this.#words.pause;
  }

  showReadout(framesPerSecond: number, count: number): void {
    this.#readout.textContent = this.#words.playground.readout({ fps: Math.round(framesPerSecond), count });
  }
}
