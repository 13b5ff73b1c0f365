/** Who sent a link, shown to a newcomer while its course is still on the way. It needs no words and no rules. */

import { Refusal } from '../game/input/refusal.ts';
import { readBody } from '../game/link/body.ts';
import { unseal } from '../game/link/envelope.ts';
import { preferredLocales } from '../platform/browser.ts';
import { optionalAsync } from '../platform/optional.ts';
import { addBirds } from '../render/bird-art.ts';
import { portrait } from '../render/portrait.ts';
import { art, h } from '../ui/dom.ts';
import { chooseLanguage } from '../ui/words/languages.ts';
import { downloadTranslation } from '../ui/words/translations.ts';
import type { Shell } from './shell.ts';

const ZOOM = 4;

/** It may throw for a bad link, whose cause is told once the words have come. */
export async function showDare({ services: { page, store, world }, router }: Shell): Promise<void> {
  // The link's own screen needs the words, and asking for them now saves it a round trip.
  optionalAsync(async () => downloadTranslation(chooseLanguage(store.settings.language, preferredLocales())));
  const [sealed] = unseal(location.hash);
  if (sealed instanceof Refusal || router.route) return;
  // The best bird is first, and it is the one that the link's own screen shows.
  const [{ name, look }] = readBody(sealed, (_, readName) => readName(sealed.body.length)).birds;
  const perch = h('div', '');
  page.show(h('section', 'screen darer', perch, h('h1', 'big', name)));
  if (look) await addBirds(world.sheet);
  perch.append(art(portrait(world.sheet, look), '', ZOOM));
}
