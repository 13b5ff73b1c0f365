import type { Knob } from '../engine/knobs.ts';
import { choice, segments, slider, toggle } from './controls.ts';
import { button, fill, h } from './dom.ts';

export interface PlaygroundModel {
  canvas: HTMLCanvasElement;
  toyNames: string[];
  chooseToy(index: number): void;
  setTimeScale(scale: number): void;
  togglePause(): void;
  reset(): void;
  back(): void;
}

function knobControl(knob: Knob, onChange: () => void): HTMLElement {
  const set = (value: Knob['value']): void => {
    Object.assign(knob, { value });
    onChange();
  };
  if (knob.kind === 'range')
    return slider(knob.label, knob, knob.value, (value) => value.toLocaleString('en'), set);
  if (knob.kind === 'switch') return toggle(knob.label, knob.value, set);
  return choice(
    knob.label,
    Object.fromEntries(knob.options.map((option) => [option, option])),
    knob.value,
    set,
  );
}

export class PlaygroundView {
  readonly element: HTMLElement;
  readonly table: HTMLElement;
  #canvas: HTMLCanvasElement;
  #readout = h('p', 'outlined readout');
  #knobs = h('div', 'knobs');
  #hint = h('p', 'label');
  #pause: HTMLElement;

  constructor({ canvas, toyNames, chooseToy, setTimeScale, togglePause, reset, back }: PlaygroundModel) {
    this.#canvas = Object.assign(canvas, { tabIndex: 0, role: 'application' });
    this.#pause = button('Pause', togglePause);
    this.table = h('div', 'table', canvas, this.#readout);
    this.element = h(
      'section',
      'screen playground',
      h('h1', { className: 'spoken', tabIndex: -1 }, 'Playground'),
      this.table,
      h(
        'div',
        'panel stack',
        h(
          'div',
          'row toys',
          segments('Toy', toyNames, 0, chooseToy),
          this.#pause,
          button('Reset', reset),
          button('Menu', back),
        ),
        slider(
          'Time scale',
          { min: 0.1, max: 2, step: 0.1 },
          1,
          (scale) => `${scale.toFixed(1)}×`,
          setTimeScale,
        ),
        this.#knobs,
        this.#hint,
      ),
    );
  }

  showToy(hint: string, knobs: readonly Knob[], onChange: () => void): void {
    this.#hint.textContent = hint;
    this.#canvas.ariaLabel = `${hint} Arrow keys move the pointer and Space presses.`;
    fill(this.#knobs, ...knobs.map((knob) => knobControl(knob, onChange)));
  }

  showPaused(paused: boolean): void {
    this.#pause.textContent = paused ? 'Resume' : 'Pause';
  }

  showReadout(framesPerSecond: number, count: number): void {
    this.#readout.textContent = `${Math.round(framesPerSecond)} fps · ${count.toLocaleString('en')} live`;
  }
}
