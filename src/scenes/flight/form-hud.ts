/** The bird's form, for the page and for a screen reader. */

import { formAt } from '../../game/rules/course.ts';
import { BIRD } from '../../game/rules/forms.ts';
import type { Hud, HudSetting, Services } from '../services.ts';

/** In world pixels. Speech is slow, so it begins half a second before the change. */
const NOTICE = 60;

export function formHud(
  { words, page }: Services,
  { attempt: { course, flyer }, isFlying }: HudSetting,
): Hud {
  let shown = flyer.run.form;
  let spoken = BIRD;
  page.set('form', shown.name);
  return {
    update() {
      const { form, distance } = flyer.run;
      if (form !== shown) page.set('form', form.name);
      shown = form;
      if (!isFlying()) return;
      const coming = formAt(course, distance + NOTICE);
      if (coming !== spoken) page.announce(words.forms[coming.name]);
      spoken = coming;
    },
    exit: () => page.set('form', undefined),
  };
}
