import { Arcs } from '../render/arcs.ts';
import { button, h } from '../ui/dom.ts';
import { barScreen } from '../ui/screen.ts';
import type { Enter } from './kit/services.ts';

/** Far enough back to show the last flap on a phone. */
const PAN = 60;

export const enter: Enter<'coach'> = ({ world, page, effects, go }, { result, advice }) => {
  const { race, flyer } = result;
  const { better } = advice;
  const arcs = new Arcs(world.stage);
  const back = (): void => go('game-over', { result, seen: true });
  race.seek(flyer.run.tick);
  effects?.clear();
  world.pan = PAN;
  page.show(barScreen('Coach', h('p', '', `White dots: ${advice.text}`), button('Back', back)));
  return {
    back,
    draw: () => better && arcs.draw({ ...better, flaps: flyer.flaps }, better, flyer.run.distance - PAN),
    exit: () => arcs.remove(),
  };
};
