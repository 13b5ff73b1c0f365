/** What there is to share of a course, and the sending of it. */

import { contestOn } from '../game/attempts/choosing.ts';
import { keepFlight } from '../game/attempts/fixed.ts';
import { crashesOfFinish } from '../game/flight/flight.ts';
import { duelsOn } from '../game/flock/duel.ts';
import { joinFlock, scoreBird } from '../game/flock/flock.ts';
import { takeIdentity } from '../game/flock/identity.ts';
import { type Invitation, invite } from '../game/flock/invitation.ts';
import { type Standing, standings } from '../game/flock/standings.ts';
import { orRefusal, Refusal } from '../game/input/refusal.ts';
import { unpackFlaps } from '../game/link/flaps.ts';
import type { Course } from '../game/rules/course.ts';
import { addToCount, type FlockBird } from '../game/save/save.ts';
import { untitled } from '../game/stages/packing.ts';
import { homeAddress } from '../platform/address.ts';
import { now } from '../platform/browser.ts';
import { copyText, type Delivery, openShareSheet } from '../platform/share.ts';
import { inventName } from '../ui/name-field.ts';
import { refusalText } from '../ui/phrases/refusal.ts';
import { dailyReport, dareText } from '../ui/phrases/share.ts';
import type { Routes } from './routes.ts';
import type { Services } from './services.ts';

export interface SharePayload extends Invitation {
  course: Course;
  /** The player's own bird, if they have flown here. */
  lead: Standing;
  /** The lead as a link holds it, which is an hour at most. */
  linked: FlockBird;
  text: string;
  /** A Daily's squares are worth pasting too. Any other link is copied bare. */
  isReport: boolean;
}

function asLinked(course: Course, { tag, name, namedAt, look, speed, flaps }: FlockBird): FlockBird {
  return scoreBird(course, { tag, name, namedAt, look, speed, flaps: unpackFlaps(flaps) });
}

/** Undefined where the save holds no flight of the course. Throws a `Refusal` for a course that no link can hold. */
function buildPayload(
  { store, words }: Services,
  { course, result }: Routes['share'],
): SharePayload | undefined {
  const { speed } = result ?? store.settings;
  const ranked = standings(store.save, course);
  const own = ranked.filter(({ whose }) => whose === 'own');
  const lead = own.find((bird) => bird.speed === speed) ?? own.at(0) ?? ranked.at(0);
  if (!lead) return undefined;
  const isOwn = lead.whose === 'own';
  const linked = asLinked(course, lead);
  const contest = contestOn(store.save, course);
  const isReport = !!course.date && !contest.isOtherVersion && crashesOfFinish(course, linked) !== undefined;
  // It is the duel that the screen before told of.
  const duel = result?.winsDuel ? result.duel : duelsOn(store.save, course, lead.speed).at(0);
  const text = isReport
    ? dailyReport(words, course, linked, isOwn ? store.save : undefined)
    : dareText(words, contest, linked, isOwn ? duel : undefined);
  return { ...invite(homeAddress(), course, ranked, lead), course, lead, linked, text, isReport };
}

/** Tells the player why, if there is nothing to send. Another tab can take a course's flights away at any time. */
export function payloadOrAlert(services: Services, args: Routes['share']): SharePayload | undefined {
  const { words, page } = services;
  const payload = orRefusal(() => buildPayload(services, args));
  if (payload && !(payload instanceof Refusal)) return payload;
  page.alert(payload ? refusalText(words, payload) : words.share.noFlight);
  return undefined;
}

/** The link goes inside the text, since some share sheets and apps drop a separate address. */
export function messageOf({ text, url }: SharePayload): string {
  return `${text}\n${url}`;
}

/** The player's runs that have gone out join the flock, which is what lets a round count. */
export function markSent(
  { store }: Services,
  { course, birds }: Pick<SharePayload, 'course' | 'birds'>,
): void {
  const own = birds.filter(({ tag }) => store.save.tags[tag]).map((bird) => asLinked(course, bird));
  if (!own.length) return;
  const isOwnStage = Object.values(store.save.drafts).some(
    ({ name }) => name && untitled(name) === untitled(course.name),
  );
  store.change(joinFlock(course, own, now().at), addToCount('stagesSent', Number(isOwnStage)));
}

export async function copyPayload(services: Services, payload: SharePayload): Promise<Delivery> {
  if (!(await copyText(payload.isReport ? messageOf(payload) : payload.url))) return 'failed';
  markSent(services, payload);
  return 'copied';
}

/** By the share sheet, or where there is none, the clipboard. */
export async function sendPayload(services: Services, payload: SharePayload): Promise<Delivery> {
  const delivery = await openShareSheet({ text: messageOf(payload) });
  if (delivery === 'shared') markSent(services, payload);
  return delivery === 'failed' ? copyPayload(services, payload) : delivery;
}

/** Sends within the tap itself, since a browser may refuse later. Only a player with no name yet is asked first. */
export function startSharing(services: Services, args: Routes['share']): void {
  const { words, store, go } = services;
  const { result } = args;
  store.change(takeIdentity(store.save, inventName(words), Math.random));
  // Sharing a fresh course makes it one to come back to.
  if (result && ['fresh', 'migration'].includes(result.contest.kind)) store.change(keepFlight(result));
  const payload = payloadOrAlert(services, args);
  if (!payload) return;
  const needsName = payload.lead.whose === 'own' && !payload.lead.namedAt;
  go('share', { ...args, delivery: needsName ? undefined : sendPayload(services, payload) });
}
