import { optionalAsync } from './optional.ts';

/** H.264's Baseline profile, since some chat apps refuse any other. Ten seconds are about 3 MB. */
export const VIDEO = { codec: 'avc1.42001f', width: 576, height: 1024, bitrate: 2_500_000 };

export async function canEncodeVideo(): Promise<boolean> {
  return !!(await optionalAsync(() => VideoEncoder.isConfigSupported(VIDEO)))?.supported;
}
