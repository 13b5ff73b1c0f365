import type { GuideReading } from '../game/pilots/guide.ts';
import type { FormName } from '../game/rules/forms.ts';

const LOWEST_HERTZ = 220;
const OCTAVES = 2;
const GLIDE_SECONDS = 0.008;
/**
 * Each form's call, in semitones above the tone's highest pitch. It has the shape of a press: a flap goes up, a dive
 * goes down, a rocket goes up and comes down, and a bat jumps between two heights.
 */
const CALLS: Record<FormName, number[]> = {
  bird: [3, 7, 10, 15],
  diver: [15, 10, 7, 3],
  rocket: [3, 9, 15, 9, 3],
  bat: [3, 15, 3, 15],
};
const CALL_NOTE_SECONDS = 0.07;

/** A soft tone that sinks with the bird, turns to a buzz at "flap now", pings as a pipe draws near, and calls each form before it comes. */
export class GuideTone {
  #context: AudioContext;
  #output: AudioNode;
  #voice?: { oscillator: OscillatorNode; gain: GainNode };
  #pipeWasNear = false;
  #called: FormName = 'bird';

  constructor(context: AudioContext, output: AudioNode) {
    this.#context = context;
    this.#output = output;
  }

  silence(): void {
    // A bird that sets off again in a form is told so.
    this.#called = 'bird';
    if (!this.#voice) return;
    const now = this.#context.currentTime;
    this.#voice.gain.gain.setTargetAtTime(0, now, GLIDE_SECONDS);
    this.#voice.oscillator.stop(now + 0.1);
    this.#voice = undefined;
  }

  sound(reading: GuideReading, coming: FormName, volume: number): void {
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
    if (coming !== this.#called) this.call(coming, volume);
    this.#called = coming;
  }

  call(form: FormName, volume: number): void {
    const semitones = CALLS[form];
    const now = this.#context.currentTime;
    const end = now + semitones.length * CALL_NOTE_SECONDS;
    const { oscillator, gain } = this.#startVoice(LOWEST_HERTZ, 0);
    oscillator.type = 'triangle';
    for (const [index, each] of semitones.entries())
      oscillator.frequency.setValueAtTime(
        LOWEST_HERTZ * 2 ** (OCTAVES + each / 12),
        now + index * CALL_NOTE_SECONDS,
      );
    gain.gain.setTargetAtTime(volume * 0.2, now, GLIDE_SECONDS);
    gain.gain.setTargetAtTime(0, end, GLIDE_SECONDS);
    oscillator.stop(end + 0.1);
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
