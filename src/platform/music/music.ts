import type { Race } from '../../game/flight/race.ts';
import { inSlices } from '../slices.ts';
import { SLICE_MS } from '../synth/track.ts';
import { RATE } from '../synth/voices.ts';
import { makingSamples, playbackRate, RELEASE_SECONDS, TAIL_SECONDS } from './instruments.ts';
import { Schedule, type TimedNote } from './schedule.ts';

/** Plays the notes of a flight on an audio context. */
export class Music {
  #context: AudioContext;
  #output: AudioNode;
  #schedule = new Schedule();
  /** By instrument. It is empty until they have all been made. */
  #buffers?: Map<string, AudioBuffer>;
  /** Every note since the last silence goes through it. */
  #bus?: GainNode;

  constructor(context: AudioContext, output: AudioNode) {
    this.#context = context;
    this.#output = output;
  }

  /** Semitones from C to the key that is playing. */
  get transposition(): number {
    return this.#bus ? this.#schedule.transposition : 0;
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

  /** Returns whether it began any note. */
  follow(race: Race, rate: number, volume: number): boolean {
    if (!this.#bus) {
      this.#bus = new GainNode(this.#context, { gain: volume });
      this.#bus.connect(this.#output);
    }
    const notes = this.#schedule.due(race, rate);
    for (const note of notes) this.#play(note, this.#bus);
    return notes.length > 0;
  }

  silence(): void {
    const bus = this.#bus;
    if (!bus) return;
    this.#bus = undefined;
    this.#schedule.interrupt();
    bus.gain.setTargetAtTime(0, this.#context.currentTime, RELEASE_SECONDS);
    setTimeout(() => bus.disconnect(), 1000 * TAIL_SECONDS);
  }

  #play({ instrument, pitch, gain, starts, ends }: TimedNote, bus: GainNode): void {
    const buffer = this.#buffers?.get(instrument);
    if (!buffer) return;
    const now = this.#context.currentTime;
    const source = new AudioBufferSourceNode(this.#context, { buffer, playbackRate: playbackRate(pitch) });
    const envelope = new GainNode(this.#context, { gain });
    envelope.gain.setTargetAtTime(0, now + ends, RELEASE_SECONDS);
    source.connect(envelope).connect(bus);
    source.onended = () => envelope.disconnect();
    source.start(now + starts);
    source.stop(now + ends + TAIL_SECONDS);
  }
}
