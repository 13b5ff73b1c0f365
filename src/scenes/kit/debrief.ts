import { BIRDS, featsOf, isUnlocked } from '../../game/birds.ts';
import { type Advice, advise } from '../../game/coach.ts';
import { placeAmong } from '../../game/ghosts.ts';
import { CRASHED, FINISHED } from '../../game/run.ts';
import { bestScore, courseRecord, friendsOn, MEDALS, medalFor } from '../../game/save/records.ts';
import { FULL_SPEED, type Save } from '../../game/save/save.ts';
import { now } from '../../platform/browser.ts';
import type { CachedCanvas } from '../../render/canvas/cached-canvas.ts';
import { SwingingMedal } from '../../render/effects/medal.ts';
import { art, plural } from '../../ui/dom.ts';
import type { ResultsView } from '../../ui/results-view.ts';
import type { Result, Services } from './services.ts';

/** What the coach may take of each frame. */
const THINKING_MS = 2;

function notesOn({ contest, flyer, practice, before }: Result, save: Save): string[] {
  if (practice) return [];
  const { course, fixed, speed } = contest;
  const { score, ending } = flyer.run;
  const friends = fixed ? friendsOn(save, course) : [];
  const { tries, clearedIn, score: furthest } = courseRecord(save, course, speed);
  const [was, is] = [featsOf(before, now()), featsOf(save, now())];
  const dailyNote =
    ending === FINISHED
      ? `Cleared in ${plural(clearedIn, 'try', 'tries')}`
      : `Try ${tries} · furthest gate ${furthest} of ${course.mode.gates}`;
  return [
    course.mode.dated && dailyNote,
    friends.length > 0 && `Rank ${placeAmong(friends, score)} of ${friends.length + 1}`,
    speed < FULL_SPEED && `At ${speed}% speed`,
    ...BIRDS.map((bird) => isUnlocked(bird, is) && !isUnlocked(bird, was) && `★ New bird: ${bird.name}`),
  ].filter((note) => note !== false);
}

/** The part of the results that loads after the first screen: notes, the coach and the swinging medal. */
export class Debrief {
  #services: Services;
  #result: Result;
  #view: ResultsView;
  #spoken: string[];
  #medal?: SwingingMedal;
  #coach?: Generator<void, Advice>;

  constructor(
    services: Services,
    result: Result,
    view: ResultsView,
    medal: CachedCanvas | undefined,
    seen: boolean,
  ) {
    const { store, world, page, go } = services;
    const { flyer, race, record, contest } = result;
    const medalName = medal && medalFor(flyer.run.score);
    const notes = notesOn(result, store.save);
    this.#services = services;
    this.#result = result;
    this.#view = view;
    this.#spoken = [
      `Score ${flyer.run.score}`,
      record ? 'New best' : `Best ${bestScore(store.save, contest)}`,
      ...(medalName ? [`${medalName} medal`] : []),
      ...notes,
    ];
    for (const note of notes) view.addNote(note);
    if (race.racers.some((racer) => racer.flyer.runAt(flyer.run.tick + 1).tick > flyer.run.tick)) {
      view.addActions({ 'Watch the rest': () => go('replay', { result, rest: true }) });
    }
    if (medalName) {
      this.#medal = new SwingingMedal(medal, world.sheet, MEDALS.indexOf(medalName));
      this.#medal.draw(seen || world.reducedMotion ? Infinity : 0);
      art(medal.canvas, `${medalName} medal`);
    }
    if (flyer.run.ending === CRASHED) this.#coach = advise(flyer);
    else page.announce(this.#spoken.join('. '));
  }

  /** Returns whether there is more to do. */
  update(seconds: number): boolean {
    for (const deadline = performance.now() + THINKING_MS; this.#coach && performance.now() < deadline; ) {
      const { done, value } = this.#coach.next();
      if (done) this.#tell(value);
    }
    return this.#medal?.draw(seconds) || this.#coach !== undefined;
  }

  #tell(advice: Advice): void {
    const { page, go } = this.#services;
    this.#coach = undefined;
    this.#view.addNote(advice.text, 'label');
    if (advice.better)
      this.#view.addActions({ 'Show arc': () => go('coach', { result: this.#result, advice }) });
    page.announce([...this.#spoken, advice.text].join('. '));
  }
}
