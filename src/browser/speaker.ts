import type { Sound, Tune } from './sound.js';
import { clipVoice, voice } from './synth.js';

/** Seconds. The same sound is not started again sooner, so that a volley is not a roar. */
const SHORTEST_REPEAT = 0.045;
/** Seconds of music that are scheduled ahead. */
const LOOKAHEAD = 0.15;
const MOST_VOICES = 40;

/** One context and one limiter serve all the games of a script. */
let shared: { readonly context: AudioContext; readonly limiter: AudioNode } | undefined;
const busySpeakers = new Set<Speaker>();

function openShared(): typeof shared {
  if (shared || !navigator.userActivation.hasBeenActive) return shared;
  try {
    const context = new AudioContext();
    const limiter = new DynamicsCompressorNode(context, { threshold: -6, knee: 6, ratio: 20, attack: 0.002 });
    limiter.connect(context.destination);
    shared = { context, limiter };
  } catch {
    // The page forbids sound, and the game plays without it.
  }
  return shared;
}

/** One element's sound. It holds no timer: frames drive the music. */
export class Speaker {
  /** The music that `keepTime` plays. */
  tune: Tune | undefined;
  readonly #voices = new Set<AudioScheduledSourceNode>();
  readonly #lastPlayed = new WeakMap<Sound | AudioBuffer, number>();
  #output: GainNode | undefined;
  #volume = 0;
  #awake = false;
  #beat = 0;
  #beatTime = 0;

  /** From 0 to 1. At 0 nothing is synthesised. */
  set volume(volume: number) {
    if (volume === this.#volume) return;
    this.#volume = volume;
    this.#output?.gain.setTargetAtTime(volume, this.#output.context.currentTime, 0.01);
    this.#settle();
  }

  /** While a run is under way the context stays running between sounds, so that none starts late. */
  set awake(awake: boolean) {
    this.#awake = awake;
    if (awake) this.#open();
    this.#settle();
  }

  /** A recording keeps its own pitch. */
  play(sound: Sound | AudioBuffer, pitch = 1): void {
    const output = this.#open();
    if (!output) return;
    const now = output.context.currentTime;
    if (now - (this.#lastPlayed.get(sound) ?? -1) < SHORTEST_REPEAT) return;
    this.#lastPlayed.set(sound, now);
    this.#start(output, sound, now, pitch);
  }

  /** Schedules the beats that fall due before the next few frames. */
  keepTime(): void {
    const { tune } = this;
    const output = tune && this.#open();
    if (!output) return;
    const now = output.context.currentTime;
    this.#beatTime = Math.max(this.#beatTime, now);
    for (; this.#beatTime < now + LOOKAHEAD; this.#beatTime += tune.beatLength) {
      this.#start(output, tune.soundAt(this.#beat++), this.#beatTime, 1);
    }
  }

  /** Ends every sound at once. */
  silence(): void {
    for (const source of this.#voices) {
      source.onended = null;
      source.stop();
    }
    this.#voices.clear();
    this.#output?.disconnect();
    this.#output = undefined;
    this.awake = false;
  }

  #open(): GainNode | undefined {
    const audio = this.#volume ? openShared() : undefined;
    if (!audio) return undefined;
    if (!this.#output) {
      this.#output = new GainNode(audio.context, { gain: this.#volume });
      this.#output.connect(audio.limiter);
    }
    return this.#output;
  }

  #start(output: GainNode, sound: Sound | AudioBuffer, time: number, pitch: number): void {
    if (this.#voices.size > MOST_VOICES) return;
    const sources =
      'duration' in sound
        ? [clipVoice(output, sound)]
        : sound.map((tone) => voice(output, tone, time, pitch));
    for (const source of sources) {
      this.#voices.add(source);
      source.onended = (): void => {
        this.#voices.delete(source);
        this.#settle();
      };
    }
    this.#settle();
  }

  /** Runs the context while any speaker needs it, and suspends it otherwise. */
  #settle(): void {
    if (!shared) return;
    const wasBusy = busySpeakers.size > 0;
    if (this.#voices.size || (this.#awake && this.#volume)) busySpeakers.add(this);
    else busySpeakers.delete(this);
    const busy = busySpeakers.size > 0;
    // A phone may refuse or interrupt the context, so a busy one that is not running is asked again.
    if (busy !== wasBusy || (busy && shared.context.state !== 'running')) {
      (busy ? shared.context.resume() : shared.context.suspend()).catch(() => undefined);
    }
  }
}
