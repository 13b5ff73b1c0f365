import { between } from '../engine/random.ts';
import { SLOWEST_SPEED } from '../game/save/limits.ts';
import { button, h, mainButton } from '../ui/dom.ts';
import { panelScreen, statusLine } from '../ui/screen.ts';
import { returnToMenu } from './kit/follow-address.ts';
import { showStill } from './kit/navigation.ts';
import type { Enter } from './kit/services.ts';

const ROUNDS = 5;
const SLOWEST_REACTION_SECONDS = 1;
const REST_SECONDS = 0.9;

const STEPS = [
  'A tone follows your bird. It sinks as the bird falls.',
  'When it turns into a low buzz, flap. If the buzz goes on, flap again.',
  'A high ping means a pipe is near. A chime means you are through.',
  `Try it: flap at the buzz, ${ROUNDS} times. That measures your reaction, so the buzz can come just early enough.`,
];

/** Teaches the guide tone and measures the player's reaction to it. */
export const enter: Enter<'lesson'> = (services, _, { timers }) => {
  const { clock, loop, store, go, choose } = services;
  const back = (): void => go('settings', {});
  const status = statusLine();
  const main = mainButton('Start', () => press(performance.now()));
  let reactions: number[] | undefined;
  /** When the tone starts to sink and when it buzzes, on the clock. */
  let sweep: { start: number; buzz: number } | undefined;

  function nextSweep(news: string): void {
    sweep = undefined;
    status.textContent = news;
    timers.after(REST_SECONDS, () => {
      sweep = { start: clock.time, buzz: clock.time + between(Math.random, 0.7, 1.3) };
    });
    loop.start();
  }

  function stop(news: string): void {
    reactions = sweep = undefined;
    timers.clear();
    main.textContent = 'Start';
    status.textContent = news;
    services.sound?.rest();
  }

  function press(timeStamp: number): void {
    if (!reactions) {
      reactions = [];
      main.textContent = 'Flap';
      choose({ muted: false, guideVolume: store.save.settings.guideVolume || 60 });
      services.sound?.wake();
      nextSweep('Listen.');
    }
    if (!sweep) return;
    const late = clock.timeIn(loop.secondsTo(timeStamp)) - sweep.buzz;
    if (late >= 0) reactions.push(Math.min(late, SLOWEST_REACTION_SECONDS));
    services.sound?.play(late < 0 ? 'flap' : 'point');
    if (reactions.length < ROUNDS) nextSweep(late < 0 ? 'Too early.' : `${reactions.length} of ${ROUNDS}.`);
    else graduate(Math.round(reactions.sort((a, b) => a - b)[ROUNDS >> 1] * 1000));
  }

  function graduate(reactionMs: number): void {
    choose({ reactionMs, guide: true, speed: SLOWEST_SPEED });
    stop(
      `You react in ${reactionMs} ms. The guide tone is now on, at half speed. You can change both in Settings.`,
    );
  }

  const steps = h('div', 'stack', ...STEPS.map((step) => h('p', '', step)));
  const screen = panelScreen(
    'By ear',
    'Back',
    back,
    steps,
    h(
      'div',
      'stack',
      main,
      status,
      button('Menu', () => returnToMenu(services)),
    ),
  );
  const scene = showStill(services, screen, back);
  // The heading, so that a screen reader starts at the lesson and not at its end.
  screen.querySelector('h1')?.focus();
  return {
    ...scene,
    press: ({ timeStamp }) => press(timeStamp),
    isLive: () => reactions !== undefined,
    interrupt: () => reactions && stop('Stopped.'),
    update() {
      if (sweep && clock.time > sweep.buzz + 2 * SLOWEST_REACTION_SECONDS)
        stop('No flap came, so the lesson stopped.');
      const pitch = sweep && Math.max(0, (sweep.buzz - clock.time) / (sweep.buzz - sweep.start));
      services.sound?.tone(pitch === undefined ? undefined : { pitch, pipeNear: pitch < 0.8 });
      return sweep !== undefined;
    },
  };
};
