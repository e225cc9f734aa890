// Says the room's current narration, with the server's voice or else one of the browser's own.

import { request } from "../shared/api";
import type { Speech } from "../shared/protocol";
import { language } from "../shared/words";
import { sound } from "../sound/sound";

export type Source = "server" | "local" | "none";

const VOICES_WAIT_MS = 1000;
const MS_A_LETTER = 150;

const synthesis: SpeechSynthesis | undefined = window.speechSynthesis;

function pause(ms: number): Promise<unknown> {
  return new Promise((done) => setTimeout(done, ms));
}

/** Never a remote one: it would send the players' names away, and needs the internet. */
async function localVoice(): Promise<SpeechSynthesisVoice | undefined> {
  if (!synthesis) return undefined;
  // Some browsers list their voices only a moment after they are first asked.
  if (!synthesis.getVoices().length) await pause(VOICES_WAIT_MS);
  const own = synthesis
    .getVoices()
    .filter(({ localService, lang }) => localService && lang.split(/[-_]/)[0] === language());
  return (
    own.find((voice) => voice.default) ||
    own.find((voice) => voice.lang === navigator.language) ||
    own[0]
  );
}

class Speaker {
  private context: AudioContext | undefined;
  private level: GainNode | undefined;
  private volume = 1;
  /** Rises with every cut, so that whatever was on its way knows that it is stale. */
  private turn = 0;
  private stop = () => {};

  /** Call from a tap: browsers let a page speak only after one. */
  unlock(): void {
    const Context =
      window.AudioContext ||
      (window as { webkitAudioContext?: typeof AudioContext }).webkitAudioContext;
    if (Context && !this.context) {
      this.context = new Context();
      this.level = this.context.createGain();
      this.level.connect(this.context.destination);
      this.setVolume(this.volume);
    }
    this.context?.resume().catch(() => undefined);
    // Safari wants the first utterance inside the tap itself.
    if (synthesis?.getVoices().length) synthesis.speak(new SpeechSynthesisUtterance(""));
  }

  setVolume(volume: number): void {
    this.volume = volume;
    if (this.level) this.level.gain.value = volume ** 2;
    if (!volume) this.cut();
  }

  cut(): void {
    this.turn++;
    this.stop();
    this.stop = () => {};
    sound.duck(false);
  }

  /** Cuts off what is being said, and starts in `delay` ms. Gives the voice, unless it was cut. */
  async say(code: string, delay: number, test = false): Promise<Source | null> {
    this.cut();
    const turn = this.turn;
    const query = `?language=${language()}${test ? "&test" : ""}`;
    const due = pause(delay);
    const speech: Speech | null = await request(`/rooms/${code}/speech${query}`)
      .then((response) => response.json())
      .catch(() => null);
    if (turn !== this.turn || !speech?.sentences.length) return null;
    const recording = speech.voiced && (await this.fetch(`/rooms/${code}/speech.wav${query}`));
    const voice = recording ? undefined : await localVoice();
    await due;
    if (turn !== this.turn) return null;
    if (!recording && !voice) return "none";
    const ended = () => turn === this.turn && sound.duck(false);
    sound.duck(true);
    if (recording) this.play(recording, ended);
    else if (voice) this.utter(speech.sentences, voice, ended);
    return recording ? "server" : "local";
  }

  private async fetch(path: string): Promise<AudioBuffer | null> {
    const { context } = this;
    if (!context) return null;
    try {
      const wav = await (await request(path)).arrayBuffer();
      return await new Promise((done, fail) =>
        context.decodeAudioData(wav, done, fail)?.catch(fail),
      );
    } catch {
      return null;
    }
  }

  private play(recording: AudioBuffer, ended: () => void): void {
    if (!this.context || !this.level) return;
    const source = this.context.createBufferSource();
    source.buffer = recording;
    source.connect(this.level);
    source.onended = ended;
    source.start();
    this.stop = () => source.stop();
  }

  private utter(sentences: string[], voice: SpeechSynthesisVoice, ended: () => void): void {
    const utterances = sentences.map((sentence) => new SpeechSynthesisUtterance(sentence));
    // Not every browser reports the end, and the night must not stay ducked.
    setTimeout(ended, sentences.join("").length * MS_A_LETTER);
    utterances[utterances.length - 1].onend = ended;
    for (const utterance of utterances) {
      Object.assign(utterance, { voice, lang: voice.lang, volume: this.volume ** 2, rate: 0.95 });
      synthesis?.speak(utterance);
    }
    this.stop = () => synthesis?.cancel();
  }
}

export const speaker = new Speaker();
