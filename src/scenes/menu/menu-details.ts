/** What the menu shows of the player and the day, once the whole save has been read. */

import { CachedCanvas } from '../../canvas/cached-canvas.ts';
import type { Contest } from '../../game/attempts/contest.ts';
import { dateOf } from '../../game/calendar/dates.ts';
import { type DayRecord, dayRecord } from '../../game/calendar/days.ts';
import { streaks } from '../../game/calendar/streak.ts';
import { friendsWaiting } from '../../game/flock/friends.ts';
import { treeOf } from '../../game/missions/growth.ts';
import { FIRST_MISSIONS } from '../../game/missions/list.ts';
import { currentMissions, missionsDone, stageAt } from '../../game/missions/missions.ts';
import { migration } from '../../game/modes/migration.ts';
import { otherBirds } from '../../game/progress/birds.ts';
import { feathersInAll } from '../../game/progress/feathers.ts';
import { MEDALS, medalFor } from '../../game/progress/medals.ts';
import { eggsWaiting } from '../../game/progress/news.ts';
import { FULL_SPEED } from '../../game/save/limits.ts';
import { waitingMigration } from '../../game/save/migration-progress.ts';
import { modeKey } from '../../game/save/save.ts';
import type { Save } from '../../game/save/schema.ts';
import { now } from '../../platform/browser.ts';
import { birdSprite } from '../../render/art.ts';
import { waitingPose } from '../../render/bird-pose.ts';
import { isBlinking } from '../../render/effects/acting.ts';
import { moodFrame } from '../../render/effects/moods.ts';
import { placeInV } from '../../render/formation.ts';
import { paintTree, TREE_WIDTH, treeHeight } from '../../render/tree/tree.ts';
import { art, button, type Child, h } from '../../ui/dom.ts';
import type { Words } from '../../ui/words/words.ts';
import { muteButton } from '../mute-button.ts';
import type { MenuDetails, Services } from '../services.ts';

const LETTERS_OF_COURSE = 24;
/** Beside the player's bird there is room for this many ranks at full size. A V grows to four before it fills in. */
const ROOM_FOR_RANKS = 2.6;
const SINGLE_V_RANKS = 4;
/** A follower bobs by a share of its own height. */
const BOB_PERCENT = 2;
const SMALL_TREE = 0.26;

function badge(kind: string, text: string | number, description: string): HTMLElement {
  return h('span', { className: `badge ${kind}`, role: 'img', ariaLabel: description }, `${text}`);
}

function dailyBadge({ today }: Words, record?: DayRecord): HTMLElement {
  if (record?.clearedIn) return badge('done', '✓', today.flown);
  return badge('waiting', record ? `${record.score}/${record.gates}` : today.isNew, today.waiting);
}

function badgesOf({ words, store: { save, settings } }: Services): MenuDetails['badges'] {
  const { today } = words;
  const streak = streaks(save.days, now()).current;

  const feathers = feathersInAll(save);
  const furthest = save.bests[modeKey(migration, settings.speed)];
  const waiting = waitingMigration(save);
  const [friend] = friendsWaiting(save, now().at);
  // Only a newcomer needs to be led to a mode.
  const missions = missionsDone(save) < FIRST_MISSIONS ? currentMissions(save) : [];
  const leadsTo = (mode: 'journey' | 'migration'): Child =>
    missionsDone(save) > 0 &&
    missions.some(({ place }) => (stageAt(place) ? 'journey' : place) === mode) &&
    badge('waiting', '!', words.missions.waiting);
  return {
    journey: [
      leadsTo('journey'),
      feathers > 0 && badge('with-feather', feathers, words.journey.feathersHeld({ count: feathers })),
    ],
    daily: [
      dailyBadge(words, dayRecord(save, dateOf(now()))),
      streak > 0 && badge('with-flame', streak, words.daily.streak({ count: streak })),
    ],

    migration: [
      !waiting && leadsTo('migration'),
      waiting && badge('waiting', `► ${waiting.score}`, words.migration.waiting({ gate: waiting.score })),
      !waiting && furthest > 0 && badge('with-crown', furthest, words.best({ score: furthest })),
    ],
    flocks: [friend && badge('waiting', '!', today.friend({ name: friend.bird.name || words.nameless }))],
    birds: [eggsWaiting(save).length > 0 && badge('waiting', '!', today.newBird)],
  };
}

/** A larger flock flies smaller, so that every bird is seen whole on the narrowest phone. */
function inV(canvas: HTMLCanvasElement, index: number, count: number): HTMLElement {
  // So many ranks hold the flock, with each inner V two ranks behind the last.
  const ranks = Math.max(
    Math.min(SINGLE_V_RANKS, Math.ceil(count / 2)),
    Math.ceil(Math.sqrt(2 * count + 1) - 1),
  );
  const { rank, side, inner } = placeInV(index, ranks);
  const zoom = Math.min(1, ROOM_FOR_RANKS / ranks);
  canvas.style.setProperty('--rank', `${(rank + 2 * inner) * zoom}`);
  canvas.style.setProperty('--file', `${(side * (0.55 + 0.6 * rank) - 0.5) * zoom + 0.5}`);
  return art(canvas, '', zoom);
}

function smallTree(save: Save): HTMLElement {
  const tree = treeOf(save);
  const [width, height] = [TREE_WIDTH, treeHeight(tree)].map((side) => Math.ceil(side * SMALL_TREE));
  const { canvas } = new CachedCanvas().paint(0, width, height, (context) => {
    context.translate(width >> 1, height);
    paintTree(context, tree, SMALL_TREE);
  });
  return h('div', 'small-tree', art(canvas));
}

/** Each speed keeps its own best, so a slower one must not look like a lost record. */
function speedNote({ words, store, choose, reenter }: Services): Child {
  const { speed } = store.settings;
  const restore = (): void => {
    choose({ speed: FULL_SPEED });
    reenter();
  };
  const note = h('p', 'outlined', words.hud.speed({ speed: words.format.percent(speed) }));
  return speed < FULL_SPEED && h('div', 'row slowed', note, button(words.fullSpeed, restore));
}

/** `installer` gives the way to install the game, while the browser offers one. */
export function menuDetails(
  services: Services,
  { kind, course }: Contest,
  best: number,
  installer: () => (() => void) | undefined,
): MenuDetails {
  const { words, store, world } = services;
  const { sheet } = world;
  const { look } = store.settings;

  const medal = medalFor(best);
  const followers = otherBirds(store.save, look)

    .map((index) => birdSprite(sheet, index))
    .map((sprite) => ({ sprite, picture: sheet.picture(sprite) }));
  const install = button(words.install, () => installer()?.());
  const name = [...course.name].slice(0, LETTERS_OF_COURSE).join('');

  return {
    badges: store.isKnown ? badgesOf(services) : {},
    captions: [
      kind === 'fixed' && h('p', 'outlined', h('bdi', '', words.course({ name }))),
      speedNote(services),
    ],
    followers: followers.map(({ picture }, index) => inV(picture.canvas, index, followers.length)),
    tree: store.isKnown && smallTree(store.save),
    medal: medal && art(sheet.picture('medal', MEDALS.indexOf(medal)).canvas, words.medals[medal]),
    corners: [h('div', 'corner left install', install), h('div', 'corner', muteButton(services))],
    draw(seconds, hero) {
      const { wing } = waitingPose(seconds);
      if (install.hidden === !!installer()) install.hidden = !installer();
      if (isBlinking(seconds))
        sheet.picture(birdSprite(sheet, look, 'moods'), moodFrame('blink', wing), hero);
      else sheet.picture(birdSprite(sheet, look), wing, hero);
      for (const [index, { sprite, picture }] of followers.entries()) {
        const pose = waitingPose(seconds && seconds + (index + 1) * 0.14);
        sheet.picture(sprite, pose.wing, picture).canvas.style.transform =
          `translateY(${BOB_PERCENT * pose.bob}%)`;
      }
    },
  };
}
