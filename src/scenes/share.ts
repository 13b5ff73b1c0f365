import { fixedContest } from '../game/contests/fixed.ts';
import { CHAT_LIMIT, type Invitation, invite, judge, keepFlock, standings } from '../game/flock.ts';
import { ownTag, takeIdentity } from '../game/identity.ts';
import { unpackFlaps } from '../game/link/flaps.ts';
import { Refusal } from '../game/refusal.ts';
import { labelOf } from '../game/save/courses.ts';
import type { FlockBird } from '../game/save/save.ts';
import { homeAddress } from '../platform/address.ts';
import { now } from '../platform/browser.ts';
import { download } from '../platform/files.ts';
import { copyText, hasShareSheet, openShareSheet } from '../platform/share.ts';
import { CachedCanvas } from '../render/canvas/cached-canvas.ts';
import { paintCard } from '../render/card.ts';
import { paintQrCode } from '../render/qr-code.ts';
import { ShareView } from '../ui/share-view.ts';
import { plural } from '../ui/words.ts';
import { showStill } from './kit/navigation.ts';
import type { Enter } from './kit/services.ts';

const PICTURE_NAME = 'flappy-flock.png';

export const enter: Enter<'share'> = (services, { course, result }) => {
  const { store, page, world, go, choose } = services;
  const back = (): void => (result ? go('game-over', { result, seen: true }) : go('flock', { course }));
  // Sharing a fresh course makes it one to come back to.
  store.change(
    takeIdentity(Math.random),
    result && fixedContest(course, result.contest.speed).keep(result.flyer),
  );

  const { speed } = result?.contest ?? store.save.settings;
  const card = new CachedCanvas();
  const qrCode = new CachedCanvas();
  let invitation: Invitation;
  let message = '';
  let flownScore: number | undefined;

  /** Returns the player's own bird, if they have flown here. */
  function compose(): FlockBird | undefined {
    const ranked = standings(store.save, course);
    const owned = ranked.filter((bird) => bird.tag === ownTag(store.save, course));
    const own: FlockBird | undefined = owned.find((bird) => bird.speed === speed) ?? owned[0];
    invitation = invite(homeAddress(), course, ranked, own);
    const { url, birds, leftOut } = invitation;
    // A link holds an hour at most, so what it scores may be less than what was flown.
    flownScore ??= own && judge(course, { ...own, flaps: unpackFlaps(own.flaps) }).score;
    const lead = own ? { ...own, score: flownScore ?? own.score } : birds[0];
    message = `${labelOf(lead)} flew through ${plural(lead.score, 'gate')} in Flappy Flock. Can you beat that?`;
    paintCard(card, world.sheet, lead, course.mode.title);
    view.show(url, message, paintQrCode(qrCode, url), [
      result && lead.score > result.run.score && 'This is your best run on this course.',
      birds.length > 1 && `This link holds ${birds.length} birds.`,
      leftOut > 0 && `${plural(leftOut, 'bird')} did not fit: it holds yours and the best others that do.`,
      url.length > CHAT_LIMIT && 'This run makes a long link, which some chats may cut.',
      own && lead.score < own.score && 'A link holds only the first hour of a run.',
    ]);
    return own;
  }

  const pictureFile = async (): Promise<File> => {
    const blob = await new Promise<Blob | null>((resolve) => card.canvas.toBlob(resolve));
    return new File(blob ? [blob] : [], PICTURE_NAME, { type: 'image/png' });
  };
  const copy = async (): Promise<void> => {
    if (await copyText(invitation.url)) view.tell('Link copied.');
    else view.selectLink();
  };
  const view = new ShareView({
    name: store.save.settings.name,
    card: card.canvas,
    qrCode: qrCode.canvas,
    back,
    rename(typed) {
      choose({ name: typed });
      compose();
    },
    actions: {
      ...(hasShareSheet() && {
        Share: async () => (await openShareSheet({ text: message, url: invitation.url })) || copy(),
      }),
      'Copy link': copy,
      async Picture() {
        const file = await pictureFile();
        const data = { files: [file], text: `${message} ${invitation.url}` };
        if (!(navigator.canShare?.(data) && (await openShareSheet(data)))) download(file, PICTURE_NAME);
      },
    },
  });

  try {
    store.change(keepFlock(course, compose(), now().at));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    page.alert(error.message);
    back();
  }
  return showStill(services, view.element, back);
};
