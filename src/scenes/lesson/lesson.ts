import { between } from '../../engine/random.ts';
import { SLOWEST_SPEED } from '../../game/save/limits.ts';
import { DEFAULT_SETTINGS } from '../../game/save/save.ts';
import { button, h, mainButton, set } from '../../ui/dom.ts';
import { panelScreen, statusLine } from '../../ui/screen.ts';
import { say } from '../../ui/words/words.ts';
import type { Enter, Press } from '../services.ts';

const ROUNDS = 5;
const SLOWEST_REACTION_SECONDS = 1;
const REST_SECONDS = 0.9;

/** Teaches the guide tone and measures the player's reaction to it, by the same press that flaps in flight. */
export const enter: Enter<'lesson'> = (services, _, { timers }) => {
  const { words, clock, store, page, sound, go, choose, backToMenu } = services;
  const back = (): unknown => go('settings', {});
  const status = statusLine();
  const outcome = set(statusLine(), { tabIndex: -1 });
  const main = mainButton(words.lesson.start, () => press({ time: clock.time }));
  let reactions: number[] | undefined;
  /** When the tone starts to sink and when it buzzes, on the clock. */
  let sweep: { start: number; buzz: number } | undefined;

  function nextSweep(news: string): void {
    sweep = undefined;
    status.textContent = news;
    timers.after(REST_SECONDS, () => {
      sweep = { start: clock.time, buzz: clock.time + between(Math.random, 0.7, 1.3) };
    });
  }

  function start(): void {
    reactions = [];
    main.textContent = words.flap;
    choose({ muted: false, guideVolume: store.settings.guideVolume || DEFAULT_SETTINGS.guideVolume });
    sound()?.wake();
    nextSweep(words.lesson.listen);
  }

  function stop(news = ''): void {
    reactions = sweep = undefined;
    timers.clear();
    main.textContent = words.lesson.start;
    status.textContent = news;
    sound()?.suspend();
  }

  function graduate(reactionMs: number): void {
    choose({ reactionMs, guide: true, speed: SLOWEST_SPEED });
    outcome.textContent = words.lesson.result({ time: words.format.milliseconds(reactionMs) });
    stop();
    // The lesson says to flap again if in doubt, so one more press must find nothing to work.
    main.hidden = true;
    outcome.focus();
  }

  function press({ time }: Press): void {
    if (!reactions && !main.hidden) start();
    if (!reactions || !sweep) return;
    const late = time - sweep.buzz;
    if (late >= 0) reactions.push(Math.min(late, SLOWEST_REACTION_SECONDS));
    sound()?.play(late < 0 ? 'flap' : 'point');
    if (reactions.length === ROUNDS)
      graduate(Math.round(reactions.sort((a, b) => a - b)[ROUNDS >> 1] * 1000));
    else
      nextSweep(
        late < 0 ? words.lesson.tooEarly : words.lesson.round({ count: reactions.length, of: ROUNDS }),
      );
  }

  const steps = h(
    'div',
    'stack',
    ...Object.values(words.lesson.steps).map((step) => h('p', '', say(step, { count: ROUNDS }))),
  );
  const controls = h('div', 'stack', main, status, outcome, button(words.screens.menu, backToMenu));
  const screen = panelScreen(words.lesson.heading, words.back, back, steps, controls);
  page.show(screen);
  // The heading, so that a screen reader starts at the lesson and not at its end.
  screen.querySelector('h1')?.focus();
  return {
    back,
    press,
    stance: () => reactions && 'flying',
    interrupt() {
      if (reactions) stop(words.lesson.stopped);
    },
    update() {
      if (sweep && clock.time > sweep.buzz + 2 * SLOWEST_REACTION_SECONDS) stop(words.lesson.noFlap);
      const pitch = sweep && Math.max(0, (sweep.buzz - clock.time) / (sweep.buzz - sweep.start));
      sound()?.tone(pitch === undefined ? undefined : { pitch, pipeNear: pitch < 0.8 });
      return sweep !== undefined;
    },
  };
};
