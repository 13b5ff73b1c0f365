import { fetchSounds } from '../../platform/sound-file.ts';
import type { Services } from './services.ts';

/** The player's code and the sounds download side by side. */
export async function loadSound(services: Services): Promise<void> {
  const { loader, store } = services;
  const code = loader.loadCode('the sound player', () => import('../../platform/sound.ts'));
  services.sound = await loader.load('the sounds', async () => {
    const [{ Sound, decodeSounds }, dataUrl] = await Promise.all([code, fetchSounds()]);
    return new Sound(await decodeSounds(dataUrl), () => store.save.settings);
  });
}
