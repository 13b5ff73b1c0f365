import { birdSprite } from '../../render/art.ts';
import { WING_LEVEL } from '../../render/bird-pose.ts';
import type { Portrait } from '../../ui/roster-view.ts';
import type { Services } from './services.ts';

export function portraits({ world: { sheet } }: Services): Portrait {
  return (look) => sheet.picture(birdSprite(sheet, look), WING_LEVEL).canvas;
}
