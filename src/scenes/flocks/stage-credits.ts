import { CachedCanvas } from '../../canvas/cached-canvas.ts';
import type { Course } from '../../game/rules/course.ts';
import { changesFrom, originalOf } from '../../game/workshop/remix.ts';
import { paintStageMap } from '../../render/stage-map.ts';
import { art, h } from '../../ui/dom.ts';
import { changesText, makerText, originText } from '../../ui/phrases/credits.ts';
import type { Services } from '../services.ts';
import { friendsCrashes } from './friends-crashes.ts';

const WIDTH = 130;
const HEIGHT = 24;

/** Who made a stage and what from, as a line. Whoever has the original gets a card instead, with the changes underlined on a map. */
export function stageCredits(services: Services, course: Course): { line?: HTMLElement; card?: HTMLElement } {
  const { words } = services;
  const { save } = services.store;
  const { stage } = course;
  if (!stage) return {};
  const crashes = friendsCrashes(services, course);
  if (crashes) return { card: crashes };
  const credits = [makerText(words, save, course), originText(words, stage)].filter(Boolean).join(' · ');
  const original = originalOf(save, stage);
  if (!original) return credits ? { line: h('p', 'label', credits) } : {};
  const changes = changesFrom(original, stage);
  const column = WIDTH / stage.gates.length;
  const picture = new CachedCanvas().paint(0, WIDTH, HEIGHT, (context) => {
    paintStageMap(context, stage);
    for (const gate of stage.gates.keys()) {
      const [left, right] = [gate, gate + 1].map((edge) => Math.round(edge * column));
      const isChanged = changes.changed.includes(gate);
      context.fillStyle = isChanged ? '#ffd23f' : '#2b1b3d60';
      context.fillRect(left, isChanged ? HEIGHT - 5 : 0, right - left, HEIGHT);
    }
  });
  const card = h(
    'div',
    'changes',
    h('p', '', credits),
    art(picture.canvas),
    h('p', 'label', changesText(words, stage, changes)),
  );
  return { card };
}
