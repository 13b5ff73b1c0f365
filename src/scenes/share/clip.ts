import { CachedCanvas } from '../../canvas/cached-canvas.ts';
import { cutFor, FRAMES_PER_SECOND } from '../../game/clip/cut.ts';
import { homeAddress } from '../../platform/address.ts';
import { download, mayIgnoreDownloads } from '../../platform/files.ts';
import { encodeMp4 } from '../../platform/mp4.ts';
import { canShare, openShareSheet } from '../../platform/share.ts';
import { inSlices } from '../../platform/slices.ts';
import { Soundtrack } from '../../platform/soundtrack.ts';
import type { Enter } from '../services.ts';
import { copyPayload, markSent, messageOf, payloadOrAlert } from '../sharing.ts';
import { ClipView } from './clip-view.ts';
import { filming } from './film.ts';
import { dareOf, settingUp } from './shoot.ts';

const CLIP_NAME = 'flappy-flock.mp4';

/** Makes the clip at once. Sending it is another press, since a browser opens its share sheet only just after one. */
export const enter: Enter<'clip'> = (services, args) => {
  const { words, page, world, go, keepAwake } = services;
  const back = (): unknown => go('share', args);
  const found = payloadOrAlert(services, args);
  if (!found) {
    back();
    return {};
  }
  const payload = found;
  const frame = new CachedCanvas();
  const leaving = new AbortController();
  const view = new ClipView(words, frame.canvas, payload.text, back);
  let url = '';

  async function make(): Promise<File> {
    const shoot = await inSlices(settingUp(services, args, payload));
    const cut = cutFor(shoot.highlight);
    const address = homeAddress().replace(/^\w+:\/\/|\/(index\.html)?$/g, '');
    const sound = new Soundtrack();
    const film = await encodeMp4(
      {
        canvas: frame.canvas,
        framesPerSecond: FRAMES_PER_SECOND,
        frames: filming(services, { ...shoot, cut, address, dare: dareOf(services, payload) }, frame, sound),
        sound: () => inSlices(sound.mixing(cut.seconds)),
        progress(share) {
          keepAwake();
          view.showProgress(share);
        },
      },
      leaving.signal,
    );
    return new File([film], CLIP_NAME, { type: 'video/mp4' });
  }

  async function send(file: File): Promise<void> {
    const how = await openShareSheet({ files: [file], text: messageOf(payload) });
    if (how === 'shared') markSent(services, payload);
    if (how !== 'failed') return view.tell(words.share.delivery[how]);
    const copying = copyPayload(services, payload);
    download(file, CLIP_NAME);
    const saved = (await copying) === 'copied' ? words.clip.savedWithLink : words.clip.saved;
    view.tell(mayIgnoreDownloads() ? words.noDownloads : saved);
  }

  function offer(file: File): void {
    url = URL.createObjectURL(file);
    const label = canShare({ files: [file], text: words.title }) ? words.clip.send : words.clip.save;
    view.showClip(url, !world.reducedMotion, label, () => send(file));
  }

  page.show(view.element);
  make().then(offer, (error) => {
    if (leaving.signal.aborted) return;
    console.warn(error);
    view.showFailure();
  });
  return {
    back,
    exit() {
      leaving.abort();
      URL.revokeObjectURL(url);
    },
  };
};
