import type { Contest, Result } from '../game/attempts/contest.ts';
import type { Race } from '../game/flight/race.ts';
import type { Course } from '../game/rules/course.ts';
import type { FlockBird, Settings } from '../game/save/save.ts';
import type { EditorState } from '../game/workshop/editor-state.ts';
import type { Delivery } from '../platform/share.ts';

interface OnCourse {
  course: Course;
  /** Where Back leads from the flock, if not to the menu. */
  from?: 'flocks' | 'workshop';
}

/** Every scene's name, and what it is entered with. */
export interface Routes {
  menu: { fixed?: Contest };
  play: { contest: Contest; last?: Result };
  /** `race` is the one that is still on show, so that its birds come down with no break. */
  'game-over': { result: Result; race?: Race; seen?: boolean };
  replay: { result: Result };
  share: OnCourse & { result?: Result; delivery?: Promise<Delivery>; editor?: EditorState };
  /** Back leads to Share, which is entered with the same. */
  clip: Routes['share'];
  flock: OnCourse & { note?: string };
  standings: OnCourse;
  flocks: { removed?: { course: Course; birds: FlockBird[] } };
  /** `from` is the stage that the player has just flown. */
  journey: { from?: number };

  /** The shelves, or else the editor: as it was left, or on a copy of a course's stage. */
  workshop: { editor?: EditorState; remix?: Course };
  /** The calendar. */
  daily: object;
  /** These two have no scene. They lead to a flight, or to the calendar once today's Daily is finished. */
  today: { isRepeated?: boolean };
  migration: object;

  party: object;
  'party-round': { wins: number[]; course?: Course; isPaused?: boolean };
  birds: object;
  records: object;
  /** After an import: the settings that it offers, and the player's own from before it. */
  settings: { imported?: { offer: Partial<Settings>; ours: Settings } };
  lesson: object;
  playground: object;
}

export type RouteTo<Name extends keyof Routes> = { [Each in Name]: { name: Each; args: Routes[Each] } }[Name];

export type Route = { [Name in keyof Routes]: { name: Name; args: Routes[Name] } }[keyof Routes];
