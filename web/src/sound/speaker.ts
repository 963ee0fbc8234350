import { signal } from "@preact/signals";
import { keep, recall } from "../ui/memory";
import { type Sound, synthesise } from "./voices";

/** In a volley, the same sound comes no oftener than this. */
const CLOSEST_MS = 80;
/** An open output keeps a phone's processor awake, so it is shut when nothing has played for this long. */
const IDLE_MS = 4000;
/** No two shots or throws are quite alike. */
const WOBBLE = 0.16;

export const soundOn = signal(recall("sound") !== "off");

let output: { context: AudioContext; limiter: AudioNode } | undefined;
let idleTimer: ReturnType<typeof setTimeout> | undefined;
const buffers = new Map<Sound, Promise<AudioBuffer>>();
const lastPlayed = new Map<Sound, number>();

function openOutput() {
  if (!output) {
    const context = new AudioContext();
    const limiter = new DynamicsCompressorNode(context, { threshold: -8, knee: 4, ratio: 16, attack: 0.001 });
    limiter.connect(context.destination);
    output = { context, limiter };
  }
  const { context } = output;
  // A device with no speaker refuses, and the game goes on in silence.
  const running = context.resume().catch(() => {});
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => context.suspend().catch(() => {}), IDLE_MS);
  return { ...output, running };
}

const maySound = () => soundOn.peek() && "AudioContext" in self;

/** Browsers allow sound only after a press, and Safari wants the output opened during one. */
let presses = 0;
for (const press of ["click", "keydown"]) {
  addEventListener(
    press,
    () => {
      presses++;
      if (maySound() && document.querySelector(".match")) openOutput();
    },
    true,
  );
}

/** Plays a sound, `delay` seconds from now, unless sound is off. */
export async function playSound(sound: Sound, delay = 0) {
  const now = performance.now();
  if (!maySound() || presses === 0 || now - (lastPlayed.get(sound) ?? -CLOSEST_MS) < CLOSEST_MS) return;
  lastPlayed.set(sound, now);
  const [{ context, limiter, running }, pressesThen] = [openOutput(), presses];
  const made = buffers.get(sound) ?? synthesise(sound);
  buffers.set(sound, made);
  // An output that had to wait for a press would play all that it had missed at once.
  if (context.state !== "running") await running;
  if (presses !== pressesThen) return;
  const playbackRate = sound === "turn" ? 1 : 1 + (Math.random() - 0.5) * WOBBLE;
  const source = new AudioBufferSourceNode(context, { buffer: await made, playbackRate });
  source.connect(limiter);
  source.start(context.currentTime + delay);
}

export function setSound(on: boolean) {
  soundOn.value = on;
  keep("sound", on ? "on" : "off");
  if (on) {
    playSound("dice");
  } else {
    clearTimeout(idleTimer);
    output?.context.close().catch(() => {});
    output = undefined;
  }
}
