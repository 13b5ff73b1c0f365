import { Layer } from '../src/canvas/display.ts';
import { GlowSprites } from '../src/canvas/glow.ts';
import { outBounce } from '../src/engine/more-easing.ts';
import { Particles } from '../src/engine/particles.ts';
import type { Scope } from '../src/engine/scene-manager.ts';
import type { GameScene, Services } from '../src/scenes/services.ts';
import { button, h } from '../src/ui/dom.ts';

const SPRAY = { count: 8, speed: [40, 160], life: [0.5, 1], kinds: [0] } as const;

/** A fountain drops in with a bounce, and sprays ten times a second and at every press. */
export function enter(services: Services, _: object, { timers, tween }: Scope): GameScene {
  const { words, world, page, clock, backToMenu: back } = services;
  const layer = new Layer(world.display, 7, 1);
  const glow = new GlowSprites(['#ffd23f']);
  const drops = new Particles(500);
  const nozzle = { x: 144, y: 0 };
  const spray = (): void => drops.emit(SPRAY, nozzle, Math.random);

  tween().to(1, outBounce, (t) => (nozzle.y = 300 * t));
  timers.every(0.1, spray);
  page.show(h('section', 'screen live', h('div', 'corner', button(words.screens.menu, back))));

  return {
    press: spray,
    back,
    update(seconds) {
      drops.update(seconds * clock.rate, 300);
      return true;
    },
    draw() {
      layer.paint(clock.time, 288, 400, (context) => glow.draw(context, drops));
      layer.place(0, 0);
    },
    exit: () => layer.remove(),
  };
}
