/** Chooses the notes that fall on each tick of a flight. It knows nothing of seconds, so it can never drift. */

import { wrap } from '../../engine/math.ts';
import { PIPE_SPACING } from '../../game/rules/constants.ts';
import type { Course } from '../../game/rules/course.ts';
import { formAt } from '../../game/rules/course.ts';
import { gateDistance } from '../../game/rules/gates.ts';
import { defeatTick } from '../../game/stages/giants/plans.ts';
import { isFlightHome } from '../../game/stages/journey/index.ts';
import type { Terrain } from '../../game/stages/layout.ts';
import { isGiant } from '../../game/stages/pieces/index.ts';
import { landAlong, lastGateBy } from '../../game/stages/sections.ts';
import { type Note, notesOf, type Part } from './arrangement.ts';
import { FORM_LAYERS, GIANTS_TUNE, STRIKE } from './motifs.ts';
import { pitchClassOf } from './notation.ts';
import { type Band, type Bar, barOf, lengthOf } from './score.ts';
import { THEMES } from './themes.ts';

/** The gates that must be passed without a crash for each part to join. A giant, a rocket, a cadence and the flight home have them all. */
const JOINS_AFTER: Record<Part, number> = { bass: 0, chord: 0, melody: 1, drums: 3, arpeggio: 6, form: 0 };
/** The ticks round a blow in which the band gives way to the strike. Its rest also hides the hit-stop. */
const BREAK = { before: PIPE_SPACING / 4, after: PIPE_SPACING / 2 };

/** A bar as it is played from one gate. */
interface PlayedBar {
  gate: number;
  key: string;
  band: Band;
  /** Its place in the tune. */
  number: number;
  written: Bar;
  notes: Note[];
  /** Whether it has joined or not. */
  melody: Note[];
}

/** From the giant's gate until it has fallen. */
function isGiantAt(terrain: Terrain, gate: number): boolean {
  const { layout, shift } = terrain.sectionAt(gateDistance(gate));
  return layout.pieces.some((piece) => {
    const ticks = (gate - shift - piece.gate) * PIPE_SPACING;
    return isGiant(piece) && ticks >= 0 && ticks <= defeatTick(piece);
  });
}

/** A bar's notes in ticks, if it begins at `start`. */
function placed(notes: Note[], start: number): Note[] {
  return notes.map((note) => ({
    ...note,
    from: start + note.from * PIPE_SPACING,
    to: start + note.to * PIPE_SPACING,
  }));
}

/** A bar's notes, with the giants' motif landing on each blow. */
function struck({ gate, written, notes }: PlayedBar, blows: readonly number[]): Note[] {
  const near = blows.filter((blow) => Math.abs(lastGateBy(blow) - gate) <= 1);
  const givesWay = ({ from, part }: Note): boolean =>
    near.some((blow) => from > blow - (part === 'chord' ? 0 : BREAK.before) && from < blow + BREAK.after);
  const strikes = near.flatMap((blow) => placed(notesOf({ ...written, ...STRIKE }), blow - PIPE_SPACING / 2));
  return [
    ...notes.filter((note) => !givesWay(note)),
    ...strikes.filter(({ from, part }) => part !== 'chord' && lastGateBy(from) === gate),
  ];
}

export class Conductor {
  #course: Course;
  #terrain: Terrain;
  #bar?: PlayedBar;
  /** The tune of the latest two bars. */
  #melody: Note[] = [];
  #isInterrupted = false;

  constructor(course: Course, terrain: Terrain) {
    this.#course = course;
    this.#terrain = terrain;
  }

  /** Semitones from C to the key of the latest bar, by the shorter way. */
  get transposition(): number {
    return this.#bar ? wrap(pitchClassOf(this.#bar.key) + 6, 12) - 6 : 0;
  }

  /** The pitch that the tune has reached by a recent tick. */
  pitchAt(tick: number): number | undefined {
    return this.#melody.findLast(({ from }) => from <= tick)?.pitch;
  }

  /** After a crash or a pause the tune goes on from its next bar, so a hard gate does not repeat the same ones. */
  interrupt(): void {
    this.#isInterrupted = true;
  }

  /**
   * The notes that begin at `from` or later and before `to`, for a bird that set off at the tick `takeOff`.
   * `blows` are the ticks on which it hits a giant.
   */
  notesBetween(from: number, to: number, takeOff: number, blows: readonly number[] = []): Note[] {
    const notes: Note[] = [];
    for (let gate = lastGateBy(from); gateDistance(gate) < to && gate < this.#course.gates; gate++)
      notes.push(...struck(this.#barAt(gate, takeOff), blows));
    return notes.filter((note) => note.from >= from && note.from < to);
  }

  #barAt(gate: number, takeOff: number): PlayedBar {
    const last = this.#bar;
    if (last?.gate === gate && !this.#isInterrupted) return last;
    this.#isInterrupted = false;
    const { gates } = this.#course;
    const theme = THEMES[landAlong(this.#terrain, gateDistance(gate))];
    const isEnding = gates - gate <= lengthOf(theme.ending);
    const isFierce = !isEnding && isGiantAt(this.#terrain, gate);
    const [{ key, sections }, band] = isFierce ? [GIANTS_TUNE, theme.giant] : [theme, theme.band];
    // The bars before the first gate are the tune's last, and lead into it.
    const number = last?.band === band ? last.number + 1 : Math.min(0, gate);
    const written = isEnding ? barOf(theme.ending, band, gate - gates) : barOf(sections, band, number);
    const layer =
      gate + 1 < gates ? FORM_LAYERS[formAt(this.#course, gateDistance(gate + 1)).name] : undefined;
    const all = placed(notesOf(written, layer), gateDistance(gate));
    const cleanGates = Math.max(0, gate - Math.max(-1, lastGateBy(takeOff)));
    const hasAll = isFierce || isEnding || layer?.hasDrums || isFlightHome(this.#course);
    const notes = all.filter(({ part }) => hasAll || cleanGates >= JOINS_AFTER[part]);
    const melody = all.filter(({ part }) => part === 'melody');
    this.#melody = [...(last?.melody ?? []), ...melody];
    this.#bar = { gate, key, band, number, written, notes, melody };
    return this.#bar;
  }
}
