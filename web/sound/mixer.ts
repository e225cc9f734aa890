import { type Cue, playCue } from "./cues";
import { playMusic } from "./music";
import { playNight } from "./night";
import { gain, hall } from "./voices";

export type Ambience = "night" | "music" | null;

const FADE_SECONDS = 2.5;
/** Under speech the bed is lower but not gone: people move while the narrator talks. */
const DUCKED = 0.45;

/** The routing, on any context, so that it can also be rendered offline. */
export class Mixer {
  private readonly master: GainNode;
  private readonly beds: GainNode;
  private readonly cues: AudioNode;
  private playing: { key: string; fader: GainNode; stop: () => void } | undefined;

  constructor(
    private readonly context: BaseAudioContext,
    volume: number,
  ) {
    // Only for cues that pile up: one alone stays below the threshold.
    const limiter = context.createDynamicsCompressor();
    limiter.threshold.value = -4;
    limiter.knee.value = 0;
    limiter.ratio.value = 20;
    limiter.attack.value = 0.001;
    this.master = gain(context.destination, volume ** 2, context);
    limiter.connect(gain(this.master, 0.85, context));
    this.beds = gain(limiter, 1, context);
    this.cues = hall(limiter);
  }

  /** Squared, so that a slider feels even to the ear. */
  setVolume(volume: number): void {
    this.glide(this.master, volume ** 2, 0.1);
  }

  duck(on: boolean): void {
    this.glide(this.beds, on ? DUCKED : 1, on ? 0.3 : 1);
  }

  cue(name: Cue | "test"): void {
    playCue(this.cues, name, this.context.currentTime + 0.03);
  }

  ambience(kind: Ambience, theme: string): void {
    const key = `${kind} ${theme}`;
    const old = this.playing;
    if (old?.key === key) return;
    this.playing = undefined;
    if (old) {
      this.glide(old.fader, 0, FADE_SECONDS);
      setTimeout(() => {
        old.stop();
        old.fader.disconnect();
      }, FADE_SECONDS * 2000);
    }
    if (!kind) return;
    const fader = gain(this.beds, 0, this.context);
    this.glide(fader, 1, FADE_SECONDS);
    const stop = kind === "night" ? playNight(fader, theme) : playMusic(hall(fader), theme);
    this.playing = { key, fader, stop };
  }

  /** Starts from wherever the last glide had reached, so a change of mind makes no click. */
  private glide(node: GainNode, level: number, seconds: number): void {
    node.gain.setTargetAtTime(level, this.context.currentTime, seconds / 4);
  }
}
