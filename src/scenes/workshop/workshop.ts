import type { Enter } from '../services.ts';
import { openEditor } from './editor.ts';
import { beginRemix } from './opening.ts';
import { showShelves } from './shelves.ts';

export const enter: Enter<'workshop'> = (services, args) => {
  // Kept in the route, so that entering it afresh finds the same editor.
  if (args.remix) args.editor ??= beginRemix(services, args.remix);
  return args.editor ? openEditor(services, args.editor) : showShelves(services);
};
