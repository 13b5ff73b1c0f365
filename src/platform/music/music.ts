import type { Race } from '../../game/flight/race.ts';
import { inSlices } from '../slices.ts';
import { SLICE_MS } from '../synth/track.ts';
import { RATE } from '../synth/voices.ts';
import { makingSamples, playbackRate, RELEASE_SECONDS, TAIL_SECONDS } from './instruments.ts';
import type { Recital } from './recital.ts';
import { Schedule, type TimedNote } from './schedule.ts';
import { SteadyClock } from './steady-clock.ts';

/** Plays the notes of a flight or a recital on an audio context. */
export class Music {
  /** A flight's schedule, while its music is playing. */
  following?: Schedule;
  #context: AudioContext;
  #output: AudioNode;
  #schedule = new Schedule();
  #clock = new SteadyClock();
  /** By instrument. It is empty until they have all been made. */
  #buffers?: Map<string, AudioBuffer>;
  /** Every note since the last silence goes through it. */
  #bus?: GainNode;

  constructor(context: AudioContext, output: AudioNode) {
    this.#context = context;
    this.#output = output;
  }

  /** Makes the instruments, a little at a time. Until they are ready, a flight has no music. */
  async prepare(): Promise<void> {
    if (this.#buffers) return;
    this.#buffers = new Map();
    for (const [name, samples] of Object.entries(await inSlices(makingSamples(), SLICE_MS))) {
      const buffer = new AudioBuffer({ length: samples.length, sampleRate: RATE });
      buffer.copyToChannel(samples, 0);
      this.#buffers.set(name, buffer);
    }
  }

  /** Call it each frame. Returns whether it began any note. */
  follow(race: Race, rate: number, volume: number): boolean {
    this.following = this.#schedule;
    // An older Safari does not tell its latency.
    const { currentTime, outputLatency = 0 } = this.#context;
    // The timeline holds the time of this frame, which is the time that the race has reached.
    const heard = this.#clock.read(currentTime - outputLatency, Number(document.timeline.currentTime) / 1000);
    return this.#playAll(this.#schedule.due(race, rate, outputLatency), heard, volume);
  }

  /** Call it several times a second. Returns whether it began any note. */
  recite(recital: Recital, volume: number): boolean {
    const now = this.#context.currentTime;
    return !!this.#buffers?.size && this.#playAll(recital.due(now), now, volume);
  }

  silence(): void {
    const bus = this.#bus;
    if (!bus) return;
    this.#bus = this.following = undefined;
    this.#schedule.interrupt();
    this.#clock = new SteadyClock();
    bus.gain.setTargetAtTime(0, this.#context.currentTime, RELEASE_SECONDS);
    setTimeout(() => bus.disconnect(), 1000 * TAIL_SECONDS);
  }

  /** The notes' seconds count from `origin`, on the context's clock. */
  #playAll(notes: TimedNote[], origin: number, volume: number): boolean {
    if (!this.#bus) {
      this.#bus = new GainNode(this.#context, { gain: volume });
      this.#bus.connect(this.#output);
    }
    for (const note of notes) this.#play(note, origin, this.#bus);
    return notes.length > 0;
  }

  #play({ instrument, pitch, gain, pan, starts, ends }: TimedNote, origin: number, bus: GainNode): void {
    const context = this.#context;
    const buffer = this.#buffers?.get(instrument);
    // A slow output makes the first notes of a flight late. Those that would be over by now are left out.
    if (!buffer || origin + ends <= context.currentTime) return;
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate: playbackRate(pitch) });
    const envelope = new GainNode(context, { gain });
    const panner = new StereoPannerNode(context, { pan });
    envelope.gain.setTargetAtTime(0, origin + ends, RELEASE_SECONDS);
    source.connect(envelope).connect(panner).connect(bus);
    source.onended = () => panner.disconnect();
    source.start(Math.max(origin + starts, context.currentTime));
    source.stop(origin + ends + TAIL_SECONDS);
  }
}
