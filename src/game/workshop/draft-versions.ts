/**
 * No version of a draft is lost unless another grew out of it. Each visit to the editor writes under a new id, and
 * blanks the version that it began from. So two tabs or devices never write the same record.
 */

import { hashText } from '../../engine/random.ts';
import { journey } from '../modes/journey.ts';
import { mergeIn } from '../save/merge.ts';
import type { Change } from '../save/save.ts';
import { applied, timestampAfter } from '../save/save.ts';
import type { CourseRecord, Save } from '../save/schema.ts';
import { titleIn, untitled } from '../stages/packing.ts';

type Stored = Save['drafts'][string];

export type Version = Pick<Stored, 'name' | 'text'>;
/** The version that a visit to the editor opened. */
export type Origin = Version & { id: string };

/** Tells one version from another. */
function contentOf({ name, text }: Version): string {
  return text ? `${name}\n${text}` : name;
}

function blanked(draft: Stored): Stored {
  return { name: '', at: draft.at + 1, removed: true, was: hashText(contentOf(draft)) };
}

/** `origin` stays if someone has changed it since. `text` was typed, and is not yet a stage. */
export function keepDraft(id: string, name: string, now: number, origin?: Origin, text?: string): Change {
  return ({ drafts }) => ({
    drafts: {
      ...(origin &&
        drafts[origin.id] &&
        contentOf(drafts[origin.id]) === contentOf(origin) && { [origin.id]: blanked(drafts[origin.id]) }),
      [id]: { name, at: timestampAfter(drafts[id], now), removed: false, ...(text && { text }) },
    },
  });
}

/** Whether another draft on the shelf has its title, as when two tabs or devices both changed it. */
export function hasTwin({ drafts }: Save, id: string): boolean {
  const title = titleIn(drafts[id].name);
  return Object.entries(drafts).some(
    ([other, { name, removed }]) => other !== id && !removed && titleIn(name) === title,
  );
}

/** Moves a draft to the removed ones, or back. */
export function setDraftRemoved(id: string, removed: boolean): Change {
  return ({ drafts: { [id]: draft } }) =>
    draft?.name ? { drafts: { [id]: { ...draft, at: draft.at + 1, removed } } } : {};
}

/** Deletes these drafts for good, unless they have been brought back meanwhile. */
export function emptyDrafts(ids: readonly string[]): Change {
  return ({ drafts }) => ({
    drafts: Object.fromEntries(
      ids.filter((id) => drafts[id]?.name && drafts[id].removed).map((id) => [id, blanked(drafts[id])]),
    ),
  });
}

/** Where an import has another version under one of our ids, the one that a merge would drop gets an id of its own. */
export function keepRivalDrafts(theirs: Save['drafts']): Change {
  return (save) => {
    const merged = applied(save, mergeIn({ drafts: theirs })).drafts;
    const dropped = [...Object.entries(save.drafts), ...Object.entries(theirs)].filter(
      ([id, draft]) =>
        draft.name &&
        contentOf(draft) !== contentOf(merged[id]) &&
        hashText(contentOf(draft)) !== merged[id].was,
    );
    return mergeIn({
      drafts: Object.fromEntries(
        dropped.map(([id, draft]) => [`${id}-${hashText(contentOf(draft))}`, draft]),
      ),
    })(save);
  };
}

/**
 * A maker's finish is stored under the stage's name, which holds the whole stage. Only such a finish has no
 * tries. This leaves out those whose draft is gone and was never sent, so that no export holds a deleted stage.
 */
export function withoutOldProofs(save: Save): Save {
  const courseOf = (key: string): string => untitled(key.slice(key.indexOf(':') + 1));
  const kept = new Set([
    ...Object.values(save.drafts).map(({ name }) => untitled(name)),
    ...Object.keys(save.flocks).map(courseOf),
  ]);
  const isNeeded = ([key, { tries }]: [string, CourseRecord]): boolean =>
    tries > 0 || !key.startsWith(journey.id) || kept.has(courseOf(key));
  return { ...save, courses: Object.fromEntries(Object.entries(save.courses).filter(isNeeded)) };
}
