import { seeded, times } from "../art/scatter";

/** A strike that dies away. Times are in seconds. */
interface Strike {
  /** A pure tone, or noise through a filter of this type. */
  wave: "sine" | "lowpass" | "bandpass" | "highpass";
  /** The tone's pitch or the filter's, as it starts and as it ends. */
  hertz: [from: number, to?: number];
  length: number;
  level?: number;
  start?: number;
  swell?: number;
}

const clack = (start: number, pitch: number, level: number): Strike[] => [
  { wave: "bandpass", hertz: [pitch], start, length: 0.05, level },
  { wave: "sine", hertz: [pitch / 3, pitch / 4], start, length: 0.04, level: level / 5 },
];

/** Metal rings at pitches that are not whole multiples of the lowest, and the high ones die first. */
const ring = (start: number, pitch: number, length: number, overtones: number[]): Strike[] =>
  overtones.map((ratio, i) => ({
    wave: "sine",
    hertz: [pitch * ratio],
    start,
    length: length / (1 + i / 2),
    level: 0.3 / (1 + i),
  }));

const BLADE = [1, 1.47, 2.09, 2.76, 3.41];
const BELL = [1, 2, 2.76, 4.07];

/** Every sound, and its peak as a share of full volume. */
const VOICES = {
  dice: {
    peak: 0.3,
    strikes: [0, 0.05, 0.12, 0.16, 0.24, 0.29, 0.33, 0.36].flatMap((start, i) =>
      clack(start, 1900 + ((i * 730) % 1500), 1 - i / 11),
    ),
  },
  shot: {
    peak: 0.5,
    strikes: [
      { wave: "highpass", hertz: [1800], length: 0.06 },
      { wave: "lowpass", hertz: [3600, 350], length: 0.6, level: 1.4 },
      { wave: "sine", hertz: [190, 60], length: 0.16, level: 0.6 },
    ],
  },
  cannon: {
    peak: 0.7,
    strikes: [
      { wave: "lowpass", hertz: [2400, 300], length: 0.3 },
      { wave: "lowpass", hertz: [800, 110], length: 1.6, level: 2.6 },
      { wave: "sine", hertz: [110, 36], length: 0.7, level: 0.8 },
    ],
  },
  whoosh: { peak: 0.22, strikes: [{ wave: "bandpass", hertz: [2600, 600], length: 0.34, swell: 0.1 }] },
  steel: {
    peak: 0.3,
    strikes: [
      { wave: "highpass", hertz: [4200], length: 0.05, level: 0.6 },
      ...ring(0, 1730, 0.4, BLADE),
      { wave: "highpass", hertz: [5200], start: 0.15, length: 0.12, level: 0.5 },
      ...ring(0.15, 2140, 0.6, BLADE),
    ],
  },
  splash: {
    peak: 0.4,
    strikes: [
      { wave: "bandpass", hertz: [500, 2600], length: 1.1, swell: 0.05 },
      ...times(6, (i): Strike => {
        const pitch = 260 + ((i * 170) % 420);
        return { wave: "sine", hertz: [pitch, 2 * pitch], start: 0.15 + 0.12 * i, length: 0.1, level: 0.07 };
      }),
    ],
  },
  turn: { peak: 0.25, strikes: [...ring(0, 880, 0.7, BELL), ...ring(0.17, 1175, 1.1, BELL)] },
} satisfies Record<string, { peak: number; strikes: Strike[] }>;

export type Sound = keyof typeof VOICES;

const SAMPLES_A_SECOND = 32_000;
const SILENCE = 0.001;
/** A strike that rose at once would click. */
const SHORTEST_SWELL = 0.002;

function noiseIn(context: OfflineAudioContext): AudioBuffer {
  const random = seeded(1);
  const buffer = context.createBuffer(1, context.length, SAMPLES_A_SECOND);
  buffer.copyToChannel(
    Float32Array.from({ length: context.length }, () => random(-1, 1)),
    0,
  );
  return buffer;
}

function addStrike(context: OfflineAudioContext, noise: AudioBuffer, strike: Strike) {
  const { wave, hertz, length, level = 1, start = 0, swell = SHORTEST_SWELL } = strike;
  const end = start + length;
  const pitched = wave === "sine" ? new OscillatorNode(context) : new BiquadFilterNode(context, { type: wave });
  const source = pitched instanceof OscillatorNode ? pitched : new AudioBufferSourceNode(context, { buffer: noise });
  if (source !== pitched) source.connect(pitched);
  pitched.frequency.setValueAtTime(hertz[0], start).exponentialRampToValueAtTime(hertz[1] ?? hertz[0], end);
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(level, start + swell);
  volume.gain.exponentialRampToValueAtTime(SILENCE, end);
  pitched.connect(volume).connect(context.destination);
  source.start(start);
  source.stop(end);
}

/** Makes a sound's samples. Nothing is recorded or fetched. */
export async function synthesise(sound: Sound): Promise<AudioBuffer> {
  const { peak, strikes }: { peak: number; strikes: Strike[] } = VOICES[sound];
  const seconds = Math.max(...strikes.map(({ start = 0, length }) => start + length));
  const context = new OfflineAudioContext(1, Math.round(seconds * SAMPLES_A_SECOND), SAMPLES_A_SECOND);
  const noise = noiseIn(context);
  for (const strike of strikes) addStrike(context, noise, strike);
  const buffer = await context.startRendering();
  const samples = buffer.getChannelData(0);
  const loudest = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), SILENCE);
  samples.set(samples.map((sample) => (sample * peak) / loudest));
  return buffer;
}
