import { CachedCanvas } from '../../canvas/cached-canvas.ts';
import { completed, type Slices } from '../../engine/slices.ts';
import { flightOf } from '../../game/flight/flight.ts';
import { compareFlights } from '../../game/flight/ranking.ts';
import { CHAT_LIMIT } from '../../game/flock/invitation.ts';
import { download, mayIgnoreDownloads } from '../../platform/files.ts';
import { canShare, type Delivery, openShareSheet } from '../../platform/share.ts';
import { canEncodeVideo } from '../../platform/video-encoding.ts';
import { subtitleOf } from '../../ui/phrases/highlight.ts';
import type { Enter } from '../services.ts';
import { copyPayload, markSent, messageOf, payloadOrAlert, sendPayload } from '../sharing.ts';
import { paintCard, sceneOf } from './card.ts';
import { codeFor, modulesOf, paintQrCode } from './qr-code.ts';
import { ShareView } from './share-view.ts';
import { dareOf, settingUp } from './shoot.ts';

const PICTURE_NAME = 'flappy-flock.png';

/** `startSharing` leads here, and has already sent the link unless the player has yet to choose a name. */
export const enter: Enter<'share'> = (services, args) => {
  const { words, store, page, go, choose } = services;
  const { course, result, from, delivery, editor } = args;
  const back = (): unknown => {
    if (result) return go('game-over', { result, seen: true });
    return editor ? go('workshop', { editor }) : go('flock', { course, from });
  };
  const first = payloadOrAlert(services, args);
  if (!first) {
    back();
    return {};
  }
  const [card, qrCode] = [new CachedCanvas(), new CachedCanvas()];
  let payload = first;
  let code = codeFor(payload);
  let scene: CachedCanvas | undefined;
  let painting: Slices;
  const needsName = (): boolean => payload.lead.whose === 'own' && !payload.lead.namedAt;

  /** A step a frame, since together they would stall a slow phone. */
  function* paint(): Slices {
    yield;
    const modules = modulesOf(code.url);
    yield;
    paintQrCode(qrCode, modules);
    view.fitCode();
    scene ??= sceneOf(services, yield* settingUp(services, args, payload));
    yield;
    const title = [words.title, subtitleOf(words, course)].filter(Boolean).join(' · ');
    paintCard(card, scene, qrCode, title, dareOf(services, payload));
  }

  function show(): void {
    const { url, text, birds, leftOut, lead, linked } = payload;
    painting = paint();
    view.show(url, text, [
      result?.daily
        ? result.daily.earlierCrashes !== undefined && words.share.isFirstFinish
        : result && compareFlights(linked, flightOf(course, result)) > 0 && words.share.isBestRun,
      birds.length > 1 && words.share.holds({ count: birds.length }),
      leftOut > 0 && words.share.leftOut({ count: leftOut }),
      url.length > CHAT_LIMIT && words.share.long,
      linked.score < lead.score && words.share.firstHour,
      code.holds !== 'flock' && code.url !== url && words.share.codeHolds[code.holds],
    ]);
  }

  function rename(name: string): void {
    choose({ name });
    const renamed = payloadOrAlert(services, args);
    if (!renamed) {
      back();
      return;
    }
    payload = renamed;
    code = codeFor(payload);
    show();
  }

  /** Sending under the invented name counts as choosing it, so the player is asked only once. */
  function withName(action: () => void): () => void {
    return () => {
      if (needsName()) rename(store.settings.name);
      action();
    };
  }

  async function report(pending: Promise<Delivery>): Promise<void> {
    const how = await pending;
    if (how === 'failed') view.selectLink();
    view.tell(words.share.delivery[how]);
  }

  async function sendPicture(): Promise<void> {
    completed(painting);
    const blob = await new Promise<Blob | null>((resolve) => card.canvas.toBlob(resolve));
    const file = new File(blob ? [blob] : [], PICTURE_NAME, { type: 'image/png' });
    const how = await openShareSheet({ files: [file], text: messageOf(payload) });
    const isSaved = how === 'failed' && !mayIgnoreDownloads();
    // Some apps keep only the picture or only the text, so only the birds that are in both count as sent.
    if (how === 'shared' || isSaved) markSent(services, { course, birds: code.birds });
    if (how !== 'failed') return view.tell(words.share.delivery[how]);
    download(file, PICTURE_NAME);
    view.tell(isSaved ? words.share.pictureSaved : words.noDownloads);
  }

  const view: ShareView = new ShareView(words, {
    name: store.settings.name,
    asksName: needsName(),
    hasShareSheet: canShare({ text: words.title }),
    card: card.canvas,
    qrCode: qrCode.canvas,
    back,
    rename,
    send: withName(() => report(sendPayload(services, payload))),
    copy: withName(() => report(copyPayload(services, payload))),
    sendPicture: withName(sendPicture),
    makeClip: withName(() => go('clip', { ...args, delivery: undefined })),
    scanned: withName(() => {
      markSent(services, { course, birds: code.birds });
      view.tell(words.share.markedSent);
    }),
    copiedByHand: () => markSent(services, payload),
  });
  show();
  page.show(view.element);
  canEncodeVideo().then((can) => can || view.withdrawClip());
  if (delivery) report(delivery);
  return { back, update: () => !painting.next().done };
};
