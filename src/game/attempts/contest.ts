/** What a flight counts toward, and what came of it. They are in one file because practice leads back to a result. */

import type { Moment } from '../calendar/dates.ts';
import type { Entrant } from '../flight/race.ts';
import type { Figures } from '../flight/try.ts';
import type { Duel } from '../flock/duel.ts';
import type { Feather } from '../progress/feathers.ts';
import type { Events } from '../rules/bird-state.ts';
import type { Course } from '../rules/course.ts';
import type { Run } from '../rules/run.ts';
import type { Records, Save, Underway } from '../save/schema.ts';
import type { EditorState } from '../workshop/editor-state.ts';

interface Kinds {
  /** Play or Rush on a course that nobody has seen. Only such a course sets a mode's best. */
  fresh: object;
  /** The Migration that is begun from the menu. It is fresh too, and waits for a player who leaves. */
  migration: { stored?: Records['migrations'] };
  /** A course that stays the same on a retry, and keeps a best of its own. */
  fixed: object;
  /** A fixed course with a finish, where the fewest crashes win. */
  stage: object;
  /** The one attempt at a date. */
  daily: object;
  /** Another flight of a Daily that is finished. It changes no score. */
  repeat: object;
  /** It sets off part of the way along a flight, at `tick`. */
  practice: { real: Result; speed: number; flaps: readonly number[]; tick: number };
  /** A maker flies a stage from the Workshop, skipping `passed` gates. */
  trial: { editor: EditorState; passed: number };
}

export type ContestKind = keyof Kinds;

interface OnCourse {
  course: Course;
  /** The flight that it takes up, as the save held it. */
  stored?: Underway;
  /** It is flown at this speed, whatever the setting. */
  speed?: number;
  /** The friend that a new course is for. */
  rematchWith?: string;
  /** Until its first flap, it is whichever Daily is today's. */
  followsDate?: boolean;
  /** A Daily whose stage is not the one that its date has for this player. */
  isOtherVersion?: boolean;
}

export type Contest<Kind extends ContestKind = ContestKind> = {
  [Each in Kind]: { kind: Each } & OnCourse & Kinds[Each];
}[Kind];

/** A contest, and the speed in percent under which its flight is recorded. */
export interface Entry<Kind extends ContestKind = ContestKind> {
  contest: Contest<Kind>;
  speed: number;
}

/** What happened in a step, and how the bird then stood. */
export interface Happening
  extends Pick<Run, 'tick' | 'y' | 'form' | 'score' | 'followers' | 'lastGrazedGate'> {
  events: Events;
}

/** A flight as far as it has come. */
export interface Flown<Kind extends ContestKind = ContestKind> extends Entry<Kind>, Figures {
  /** The first flap. */
  began: Moment;
  /** Nothing more will be flown. */
  isOver: boolean;
  run: Readonly<Run>;
  inputs: readonly number[];
  /** Since the flight was last taken up. */
  log: readonly Happening[];
  /** The wind-ups outflown. Undefined if none flew. */
  outflown?: number;
}

/** What only some contests have to tell. */
export interface Facts {
  /** Where it is not the same contest. */
  again?: Contest;
  duel?: Duel;
  /** This very flight beat a friend. */
  winsDuel?: boolean;
  /** Set on a stage of the Journey that the player has reached. `feathers` are all that they hold there. */
  journey?: { number: number; feathers: Feather[]; isFirstFinish: boolean };
  /** After the flight home, every feather that the player holds. */
  feathersAtHome?: number;
  /** `earlierCrashes` are those of the date's attempt, if this flight is not that one. */
  daily?: { isCrowned: boolean; earlierCrashes?: number; streak: number };
}

/** A flight that is over, frozen as it ended. The results, their announcement, the replay and Share all read this. */
export interface Result extends Flown, Facts {
  /** Who flew, the player first. */
  entrants: Entrant[];
  /** What flies it again. */
  again: Contest;
  bestBefore: number;
  isRecord: boolean;
  /** The save as the flight began. It is undefined if storage had not yet given all of it. */
  before?: Save;
  /** With this flight counted. */
  save: Save;
}
