import type { GuideReading } from '../game/pilots/guide.ts';

const LOWEST_HERTZ = 220;
const OCTAVES = 2;
const GLIDE_SECONDS = 0.008;

/** A soft tone that sinks with the bird, turns to a buzz at "flap now", and pings as a pipe draws near. */
export class GuideTone {
  #context: AudioContext;
  #output: AudioNode;
  #voice?: { oscillator: OscillatorNode; gain: GainNode };
  #pipeWasNear = false;

  constructor(context: AudioContext, output: AudioNode) {
    this.#context = context;
    this.#output = output;
  }

  silence(): void {
    if (!this.#voice) return;
    const now = this.#context.currentTime;
    this.#voice.gain.gain.setTargetAtTime(0, now, GLIDE_SECONDS);
    this.#voice.oscillator.stop(now + 0.1);
    this.#voice = undefined;
  }

  sound(reading: GuideReading, volume: number): void {
    if (this.#context.state !== 'running') return;
    const now = this.#context.currentTime;
    this.#voice ??= this.#startVoice(LOWEST_HERTZ, 0);
    const { oscillator, gain } = this.#voice;
    oscillator.type = reading.pitch ? 'sine' : 'square';
    oscillator.frequency.setTargetAtTime(LOWEST_HERTZ * 2 ** (reading.pitch * OCTAVES), now, GLIDE_SECONDS);
    gain.gain.setTargetAtTime(volume * 0.22, now, GLIDE_SECONDS);
    if (reading.pipeNear && !this.#pipeWasNear) {
      const ping = this.#startVoice(1760, volume * 0.2);
      ping.gain.gain.setTargetAtTime(0, now, 0.03);
      ping.oscillator.stop(now + 0.2);
    }
    this.#pipeWasNear = reading.pipeNear;
  }

  #startVoice(frequency: number, level: number): { oscillator: OscillatorNode; gain: GainNode } {
    const oscillator = new OscillatorNode(this.#context, { frequency });
    const gain = new GainNode(this.#context, { gain: level });
    oscillator.connect(gain).connect(this.#output);
    oscillator.onended = () => gain.disconnect();
    oscillator.start();
    return { oscillator, gain };
  }
}
