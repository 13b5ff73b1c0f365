import type { Challenge, Contest } from '../game/contests/contest.ts';
import type { Flyer } from '../game/flight/flyer.ts';
import type { Race } from '../game/flight/race.ts';
import type { ModeId } from '../game/modes/mode.ts';
import type { Bird } from '../game/progress/birds.ts';
import type { Offer } from '../game/progress/news.ts';
import type { Course } from '../game/rules/course.ts';
import type { Run } from '../game/rules/run.ts';
import type { FlockBird, Save } from '../game/save/save.ts';
import type { EditorState } from '../game/workshop/editor-state.ts';
import type { Delivery } from '../platform/share.ts';

/** A run that has ended. */
export interface Result {
  challenge: Challenge;
  contest: Contest;
  race: Race;
  flyer: Flyer;
  /** The run as it ended. The flyer's own moves about in a replay. */
  run: Run;
  /** These are asked afresh, because a late save or another tab can change the answer. */
  isRecord(): boolean;
  before(): Save;
  after(): Save;
  /** After practice, the result of the run that was practised. */
  real?: Result;
  /** What its screen has shown, and shows again after Share or Replay. */
  newBirds?: Bird[];
  offers?: Offer[];
}

interface OnCourse {
  course: Course;
  /** Where Back leads from the flock, if not to the menu. */
  from?: 'flocks' | 'workshop';
}

/** Every scene's name, and what it is entered with. */
export interface Routes {
  menu: { fixed?: Challenge };
  /** Leads on to the mode's own first scene. */
  mode: { id: ModeId };
  play: { challenge: Challenge; last?: Result };
  'game-over': { result: Result; seen?: boolean };
  replay: { result: Result; rest?: boolean };
  share: OnCourse & { result?: Result; delivery?: Promise<Delivery>; editor?: EditorState };
  flock: OnCourse & { note?: string };
  standings: OnCourse;
  flocks: { removed?: { course: Course; birds: FlockBird[] } };
  /** `from` is the stage that the player has just flown. */
  journey: { from?: number };
  finale: object;
  /** The shelves, or else the editor: on a editor as it was left, or on a copy of a course's stage. */
  workshop: { editor?: EditorState; remix?: Course };
  daily: object;
  /** Leads on to the flight of that date's Daily, or else of today's. */
  day: { date?: string };
  party: object;
  'party-round': { wins: number[]; course?: Course };
  birds: object;
  records: object;
  settings: object;
  lesson: object;
  playground: object;
}
