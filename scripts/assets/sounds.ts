import { createMp3Encoder } from 'wasm-media-encoders';
import { lerp, TURN } from '../../src/engine/math.ts';
import { createRandom } from '../../src/engine/random.ts';

const RATE = 44_100;
const REST_SECONDS = 0.08;
/** The silence that MP3 encoding and decoding put before the first sample. */
const CODEC_DELAY_SECONDS = 1105 / RATE;

/** A sound as a function of seconds, called once a sample and in order. */
type Voice = (t: number) => number;

/** A quick rise, so that nothing clicks, and a decay. */
function struck(t: number, decay: number, attack = 0.004): number {
  return t < 0 ? 0 : Math.min(1, t / attack) * Math.exp(-t / decay);
}

function glide(hertz: Voice): Voice {
  let phase = 0;
  return (t) => {
    phase += (TURN * hertz(t)) / RATE;
    return Math.sin(phase);
  };
}

/** Noise through a moving band-pass filter. */
function air(hertz: Voice, width: number): Voice {
  const random = createRandom(7);
  let low = 0;
  let band = 0;
  return (t) => {
    const tuning = 2 * Math.sin((Math.PI * hertz(t)) / RATE);
    low += tuning * band;
    band += tuning * (random() * 2 - 1 - low - width * band);
    return band;
  };
}

/** Soft bells, each a start time and a pitch. */
function chimes(decay: number, ...notes: [start: number, hertz: number][]): Voice {
  return (t) =>
    notes.reduce((sum, [start, hertz]) => {
      const age = t - start;
      const overtone = 0.3 * Math.sin(TURN * 2 * hertz * age) * struck(age, decay / 2);
      return sum + Math.sin(TURN * hertz * age) * struck(age, decay) + overtone;
    }, 0);
}

function design(): Record<string, { seconds: number; peak: number; voice: Voice }> {
  const wing = air((t) => 1500 * Math.exp(-t * 9), 0.9);
  const lift = glide((t) => 260 + t * 2200);
  const thud = glide((t) => 70 + 210 * Math.exp(-t * 35));
  const smack = air((t) => 500 + 2200 * Math.exp(-t * 30), 1.2);
  const whistle = glide((t) => 2000 * Math.exp(-t * 2.6) * (1 + 0.02 * Math.sin(t * 70)));
  const gust = air((t) => lerp(400, 2400, t / 0.26), 0.7);
  const zing = glide((t) => 1900 + t * 9000);
  const scrape = air(() => 4200, 0.5);
  return {
    flap: {
      seconds: 0.14,
      peak: 0.3,
      voice: (t) => wing(t) * struck(t, 0.04, 0.012) + 0.16 * lift(t) * struck(t, 0.03),
    },
    point: { seconds: 0.42, peak: 0.34, voice: chimes(0.085, [0, 784], [0.07, 1175]) },
    graze: { seconds: 0.14, peak: 0.2, voice: (t) => (0.5 * zing(t) + 0.5 * scrape(t)) * struck(t, 0.035) },
    hit: {
      seconds: 0.24,
      peak: 0.55,
      voice: (t) => thud(t) * struck(t, 0.06, 0.002) + 1.6 * smack(t) * struck(t, 0.03, 0.001),
    },
    // It is played with the hit, and waits for it to die away.
    fall: { seconds: 0.8, peak: 0.2, voice: (t) => whistle(t) * struck(t - 0.32, 0.3, 0.04) },
    swoosh: { seconds: 0.26, peak: 0.18, voice: (t) => gust(t) * Math.sin((Math.PI * t) / 0.26) ** 2 },
    record: {
      seconds: 0.95,
      peak: 0.4,
      voice: chimes(0.15, [0, 523], [0.09, 659], [0.18, 784], [0.3, 1047], [0.3, 1319]),
    },
    tick: { seconds: 0.12, peak: 0.25, voice: chimes(0.03, [0, 659]) },
  };
}

/** One MP3 of all the sounds, and each one's start and length in ms. */
export async function sounds(): Promise<{ mp3: Buffer; sprite: Record<string, number[]> }> {
  const track: number[] = [];
  const sprite: Record<string, number[]> = {};
  for (const [name, { seconds, peak, voice }] of Object.entries(design())) {
    const samples = Array.from(
      { length: seconds * RATE },
      (_, i) => voice(i / RATE) * Math.min(1, (seconds - i / RATE) / 0.03),
    );
    const gain = peak / samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    sprite[name] = [Math.floor((track.length / RATE + CODEC_DELAY_SECONDS) * 1000), seconds * 1000 + 10];
    track.push(...samples.map((sample) => sample * gain), ...new Float32Array(REST_SECONDS * RATE));
  }
  const encoder = await createMp3Encoder();
  encoder.configure({ sampleRate: RATE, outputSampleRate: RATE, channels: 1, bitrate: 48 });
  const body = Buffer.from(encoder.encode([Float32Array.from(track)]));
  return { mp3: Buffer.concat([body, encoder.finalize()]), sprite };
}
