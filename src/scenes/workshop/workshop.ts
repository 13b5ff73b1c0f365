import { cleanName } from '../../game/input/names.ts';
import { titleOf } from '../../ui/phrases/course-title.ts';
import type { Enter } from '../services.ts';
import { openEditor } from './editor.ts';
import { newEditorState, showShelves } from './shelves.ts';

export const enter: Enter<'workshop'> = (services, args) => {
  const { remix } = args;
  // Kept in the route, so that entering it afresh finds the same editor.
  if (remix?.stage)
    args.editor ??= newEditorState({ ...remix.stage, title: cleanName(titleOf(services.words, remix)) });
  return args.editor ? openEditor(services, args.editor) : showShelves(services);
};
