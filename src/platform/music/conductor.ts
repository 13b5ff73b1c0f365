/** Chooses the notes that fall on each tick of a flight. It knows nothing of seconds, so it can never drift. */

import { wrap } from '../../engine/math.ts';
import { PIPE_SPACING } from '../../game/rules/constants.ts';
import type { Course } from '../../game/rules/course.ts';
import { formAt } from '../../game/rules/course-queries.ts';
import { gateDistance } from '../../game/rules/gates.ts';
import { defeatTick } from '../../game/stages/giants/plans.ts';
import { isFlightHome } from '../../game/stages/journey/index.ts';
import type { Terrain } from '../../game/stages/layout.ts';
import { isGiant } from '../../game/stages/pieces/index.ts';
import { landAlong, lastGateBy } from '../../game/stages/sections.ts';
import { type InstrumentName, SAMPLE_PITCH } from './instruments.ts';
import { chordPitch, pitchClassOf, pitchOf, signsIn } from './notation.ts';
import { type Band, FORM_LAYERS, type FormLayer, THEMES, type Theme } from './themes.ts';

export type Part = 'bass' | 'melody' | 'drums' | 'arpeggio' | 'form';

export interface Note {
  part: Part;
  instrument: InstrumentName;
  pitch: number;
  gain: number;
  from: number;
  to: number;
}

/** The gates that must be passed without a crash for each part to join. A giant, a rocket and the flight home have them all. */
const JOINS_AFTER: Record<Part, number> = { bass: 0, melody: 1, drums: 3, arpeggio: 6, form: 0 };
/** Together they are about 10 dB under the point's chime. */
const GAINS: Record<Part, number> = { bass: 0.034, melody: 0.04, drums: 0.03, arpeggio: 0.016, form: 0.026 };
const DRUMS: Record<string, InstrumentName> = { k: 'kick', s: 'snare', t: 'tom', h: 'shaker' };
const LOWEST_ROOT = { bass: 43, arpeggio: 53 };

interface Bar {
  gate: number;
  theme: Theme;
  band: Band;
  layer?: FormLayer;
  /** Its place in the tune. */
  index: number;
  notes: Note[];
}

/** From the giant's gate until it has fallen. */
function isGiantAt(terrain: Terrain, gate: number): boolean {
  const { layout, shift } = terrain.sectionAt(gateDistance(gate));
  return layout.pieces.some((piece) => {
    const ticks = (gate - shift - piece.gate) * PIPE_SPACING;
    return isGiant(piece) && ticks >= 0 && ticks <= defeatTick(piece);
  });
}

function notesOf({ gate, theme, band, layer, index }: Omit<Bar, 'notes'>): Note[] {
  const line = (part: Part, text: string, sound: (sign: string) => [InstrumentName, number]): Note[] =>
    signsIn(text, index).map(({ text: sign, at, length }) => {
      const [instrument, pitch] = sound(sign);
      const [from, to] = [at, at + length].map((share) => gateDistance(gate + share));
      return { part, instrument, pitch, gain: GAINS[part], from, to };
    });
  return [
    ...line('bass', band.bass, (sign) => ['bass', chordPitch(theme.chords, index, sign, LOWEST_ROOT.bass)]),
    ...line('melody', theme.melody, (sign) => [band.lead, pitchOf(sign)]),
    ...(layer?.hasDrums === false ? [] : line('drums', band.drums, (sign) => [DRUMS[sign], SAMPLE_PITCH])),
    ...line(
      layer ? 'form' : 'arpeggio',
      layer?.beats.slice(0, theme.beats).join(' ') ?? band.arpeggio,
      (sign) => [
        layer?.instrument ?? band.backing,
        chordPitch(theme.chords, index, sign, LOWEST_ROOT.arpeggio + 12 * (layer?.octaves ?? 0)),
      ],
    ),
  ];
}

export class Conductor {
  #course: Course;
  #terrain: Terrain;
  #bar?: Bar;
  #isInterrupted = false;

  constructor(course: Course, terrain: Terrain) {
    this.#course = course;
    this.#terrain = terrain;
  }

  /** Semitones from C to the key of the latest bar, by the shorter way. */
  get transposition(): number {
    return this.#bar ? wrap(pitchClassOf(this.#bar.theme.key) + 6, 12) - 6 : 0;
  }

  /** After a crash or a pause the tune goes on from its next bar, so a hard gate does not repeat the same ones. */
  interrupt(): void {
    this.#isInterrupted = true;
  }

  /** The notes that begin at `from` or later and before `to`, for a bird that set off at the tick `takeOff`. */
  notesBetween(from: number, to: number, takeOff: number): Note[] {
    const notes: Note[] = [];
    for (let gate = lastGateBy(from); gateDistance(gate) < to && gate < this.#course.gates - 1; gate++)
      notes.push(...this.#barAt(gate, takeOff).notes.filter((note) => note.from >= from && note.from < to));
    return notes;
  }

  #barAt(gate: number, takeOff: number): Bar {
    const last = this.#bar;
    if (last?.gate === gate && !this.#isInterrupted) return last;
    this.#isInterrupted = false;
    const theme = THEMES[landAlong(this.#terrain, gateDistance(gate))];
    const isFierce = isGiantAt(this.#terrain, gate);
    const band = isFierce ? theme.giant : theme.band;
    // The bars before the first gate are the tune's last, and lead into it.
    const index = last?.band === band ? last.index + 1 : Math.min(0, gate);
    const cleanGates = gate - Math.max(-1, lastGateBy(takeOff));
    const layer = FORM_LAYERS[formAt(this.#course, gateDistance(gate + 1)).name];
    const hasAll = isFierce || layer?.hasDrums || isFlightHome(this.#course);
    const bar = { gate, theme, band, layer, index };
    const notes = notesOf(bar).filter(({ part }) => hasAll || Math.max(0, cleanGates) >= JOINS_AFTER[part]);
    this.#bar = { ...bar, notes };
    return this.#bar;
  }
}
