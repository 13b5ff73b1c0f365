import {
  AudioSample,
  AudioSampleSource,
  BufferTarget,
  CanvasSource,
  canEncodeAudio,
  Mp4OutputFormat,
  Output,
} from 'mediabunny';
import { RATE } from './synth/voices.ts';
import { VIDEO } from './video-encoding.ts';

export interface Footage {
  canvas: HTMLCanvasElement;
  framesPerSecond: number;
  /** Each step paints the next frame on the canvas, and gives the share of them that is done. */
  frames: Iterable<number>;
  progress(share: number): void;
  /** The left channel, and then the right. It is asked for after the last frame, and only if it can be encoded. */
  sound(): Promise<Float32Array<ArrayBuffer>>;
}

const AUDIO = { numberOfChannels: 2, sampleRate: RATE, bitrate: 128_000 };

/** Rejects once `signal` is aborted. Chat apps want AAC or silence, so no other sound will do. */
export async function encodeMp4(footage: Footage, signal: AbortSignal): Promise<ArrayBuffer> {
  const { canvas, framesPerSecond, frames } = footage;
  const target = new BufferTarget();
  const output = new Output({ format: new Mp4OutputFormat({ fastStart: 'in-memory' }), target });
  const video = new CanvasSource(canvas, {
    codec: 'avc',
    fullCodecString: VIDEO.codec,
    bitrate: VIDEO.bitrate,
  });
  const audio =
    (await canEncodeAudio('aac', AUDIO)) && new AudioSampleSource({ codec: 'aac', bitrate: AUDIO.bitrate });
  output.addVideoTrack(video, { frameRate: framesPerSecond });
  if (audio) output.addAudioTrack(audio);
  try {
    await output.start();
    let frame = 0;
    for (const share of frames) {
      await video.add(frame++ / framesPerSecond, 1 / framesPerSecond);
      footage.progress(share);
      // An encoder that keeps up never makes the page wait, and so would never give it a turn.
      await new Promise((resolve) => setTimeout(resolve));
      signal.throwIfAborted();
    }
    if (audio) {
      const sample = new AudioSample({
        ...AUDIO,
        data: await footage.sound(),
        format: 'f32-planar',
        timestamp: 0,
      });
      await audio.add(sample).finally(() => sample.close());
    }
    await output.finalize();
    signal.throwIfAborted();
    return target.buffer as ArrayBuffer;
  } catch (error) {
    if (output.state === 'started') await output.cancel();
    throw error;
  }
}
