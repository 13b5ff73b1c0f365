import { CachedCanvas, type Context } from '../../canvas/cached-canvas.ts';
import { PIPE_SPACING } from '../../game/rules/constants.ts';
import { gateDistance } from '../../game/rules/gates.ts';
import type { Survey } from '../../game/workshop/survey.ts';
import { toArt } from '../../render/effects/effect.ts';
import { stamp } from '../../render/flight-line.ts';
import { paintStageMap } from '../../render/stage-map.ts';
import { ART_PIXEL } from '../../render/view.ts';
import { h, set } from '../../ui/dom.ts';
import type { Words } from '../../ui/words/words.ts';
import type { EditorCommands } from './editor-commands.ts';

const HEIGHT = 22;
/** Crashes of each beginner, on average. A gate with fewer is not marked, and one with the most has a large mark. */
const [FEW_CRASHES, MANY_CRASHES] = [0.3, 1];
const MARKS = { few: '#.# .#. #.#', many: '#...# .#.#. ..#.. .#.#. #...#' };

function hardGates(survey?: Survey): { gate: number; isHardest: boolean }[] {
  if (survey?.snag) return [{ gate: survey.snag.gate, isHardest: true }];
  return (survey?.crashesAt ?? []).flatMap((crashes, gate) =>
    crashes < FEW_CRASHES ? [] : { gate, isHardest: crashes >= MANY_CRASHES },
  );
}

/** The whole stage, with a cross wherever beginners crash. An unseen slider lies over it, so any input can scroll by it. */
export class Strip {
  readonly element: HTMLElement;
  #words: Words;
  #commands: EditorCommands;
  #picture = new CachedCanvas();
  #window = h('i', '');
  #slider = h('input', { type: 'range', step: '1' });
  #width = 1;
  #painted: unknown[] = [];
  #survey?: Survey;

  constructor(words: Words, commands: EditorCommands) {
    this.#words = words;
    this.#commands = commands;
    set(this.#slider, {
      ariaLabel: words.workshop.scroll,
      oninput: () => commands.scrollTo(this.#slider.valueAsNumber),
    });
    this.#slider.dataset.stride = `${PIPE_SPACING}`;
    this.element = h(
      'div',
      'strip',
      set(this.#picture.canvas, { ariaHidden: 'true' }),
      this.#window,
      this.#slider,
    );
    new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.height) this.#width = Math.round((HEIGHT * contentRect.width) / contentRect.height);
      this.show(this.#survey);
    }).observe(this.element);
  }

  show(survey?: Survey): void {
    const { workshop, format } = this.#words;
    const { editor, caption, viewWidth } = this.#commands;
    const { stage, centre } = editor;
    const length = stage.gates.length * PIPE_SPACING;
    const min = gateDistance(0) - (PIPE_SPACING >> 1);
    const hard = hardGates(survey);
    const gates = format.list(hard.map(({ gate }) => `${gate + 1}`));
    const inputs = [stage, gates];
    if (inputs.some((each, index) => each !== this.#painted[index])) this.#painted = inputs;
    this.#survey = survey;
    this.#picture.paint(this.#painted, this.#width, HEIGHT, (context) => {
      paintStageMap(context, stage);
      for (const { gate, isHardest } of hard) this.#mark(context, gate, isHardest);
    });
    const ariaValueText = gates ? `${caption}. ${workshop.hardGates({ gates })}` : caption;
    set(this.#slider, { ariaValueText, min: `${min}`, max: `${min + length}`, value: `${centre}` });
    Object.assign(this.#window.style, {
      left: `${(100 * (centre - viewWidth / 2 - min)) / length}%`,
      width: `${(100 * viewWidth) / length}%`,
    });
  }

  #mark(context: Context, gate: number, isHardest: boolean): void {
    const x = (ART_PIXEL * this.#width * (gate + 0.5)) / this.#commands.editor.stage.gates.length;
    stamp(context, { x, y: toArt(16) }, '#ff5a52', isHardest ? MARKS.many : MARKS.few);
  }
}
