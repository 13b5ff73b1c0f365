import { MOST_BIRDS, MOST_RECENT } from './limits.ts';
import type { CourseRecord, FlockBird, Save, Settings } from './save.ts';

function mergeRecords<Value>(
  ours: Record<string, Value>,
  theirs: Record<string, Value> | undefined,
  join: (a: Value, b: Value) => Value,
): Record<string, Value> {
  if (!theirs || ours === theirs) return ours;
  let merged = ours;
  for (const key of Object.keys(theirs)) {
    const value =
      Object.hasOwn(ours, key) && ours[key] !== theirs[key] ? join(ours[key], theirs[key]) : theirs[key];
    if (value === ours[key]) continue;
    if (merged === ours) merged = { ...ours };
    merged[key] = value;
  }
  return merged;
}

function joinCourse(a: CourseRecord, b: CourseRecord): CourseRecord {
  return {
    ...(b.ticks > a.ticks ? b : a),
    tries: Math.max(a.tries, b.tries),
    clearedIn: Math.min(a.clearedIn || b.clearedIn, b.clearedIn || a.clearedIn),
  };
}

export function birdKey({ tag, speed }: FlockBird): string {
  return `${tag}@${speed}`;
}

/** Each player's longest flight at each speed, best first. A tie goes to the later, whose name is newer. */
export function rankBirds(birds: readonly FlockBird[]): FlockBird[] {
  const best = new Map<string, FlockBird>();
  for (const bird of birds) {
    const key = birdKey(bird);
    if (bird.ticks >= (best.get(key)?.ticks ?? 0)) best.set(key, bird);
  }
  return [...best.values()].sort((a, b) => b.ticks - a.ticks || b.speed - a.speed || a.tag - b.tag);
}

function joinRecent(a: Save['recent'][string], b: Save['recent'][string]): Save['recent'][string] {
  const unique = new Map([...a, ...b].map((entry) => [`${entry.at} ${entry.score}`, entry]));
  return [...unique.values()].sort((x, y) => x.at - y.at || x.score - y.score).slice(-MOST_RECENT);
}

/** Keeps the better of everything. It never lowers a record, and merging twice changes nothing more. */
export function mergeSaves(ours: Save, theirs: Partial<Save>): Save {
  const settings = { ...ours.settings };
  for (const key of Object.keys(settings) as (keyof Settings)[]) {
    if (theirs.settings && (theirs.chosenAt?.[key] ?? 0) > (ours.chosenAt[key] ?? 0)) {
      Object.assign(settings, { [key]: theirs.settings[key] });
    }
  }
  return {
    version: ours.version,
    settings,
    tags: [...new Set([...ours.tags, ...(theirs.tags ?? [])])].sort((a, b) => a - b),
    chosenAt: mergeRecords(ours.chosenAt, theirs.chosenAt, Math.max),
    bests: mergeRecords(ours.bests, theirs.bests, Math.max),
    courses: mergeRecords(ours.courses, theirs.courses, joinCourse),
    flocks: mergeRecords(ours.flocks, theirs.flocks, (a, b) => ({
      at: Math.max(a.at, b.at),
      birds: rankBirds([...a.birds, ...b.birds]).slice(0, MOST_BIRDS),
    })),
    days: mergeRecords(ours.days, theirs.days, (a, b) => (b.at < a.at ? b : a)),
    recent: mergeRecords(ours.recent, theirs.recent, joinRecent),
    grazes: Math.max(ours.grazes, theirs.grazes ?? 0),
    friendsBeaten: Math.max(ours.friendsBeaten, theirs.friendsBeaten ?? 0),
  };
}
