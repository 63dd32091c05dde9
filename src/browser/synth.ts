import { nextTask } from './next-task.js';
import type { Tone } from './sound.js';

/** Seconds. Every voice rises from silence and falls back to it, so none clicks. */
const ATTACK = 0.006;
const RELEASE = 0.01;

const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

function noiseSource(context: BaseAudioContext): AudioBufferSourceNode {
  let buffer = noises.get(context);
  if (!buffer) {
    buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
    const samples = buffer.getChannelData(0);
    for (let at = 0; at < samples.length; at++) samples[at] = 2 * Math.random() - 1;
    noises.set(context, buffer);
  }
  return new AudioBufferSourceNode(context, { buffer, loop: true });
}

/** A waveform's first use costs milliseconds, which are spent here, in a task each, and not in a frame. */
export async function warmUp(context: BaseAudioContext): Promise<void> {
  for (const type of ['sine', 'square', 'sawtooth', 'triangle'] as const) {
    await nextTask();
    new OscillatorNode(context, { type });
  }
  await nextTask();
  noiseSource(context);
}

/** Starts a recorded effect now. */
export function clipVoice(output: AudioNode, buffer: AudioBuffer): AudioScheduledSourceNode {
  const source = new AudioBufferSourceNode(output.context, { buffer });
  source.connect(output);
  source.start();
  return source;
}

/** Schedules one voice at `time`, with its pitch multiplied by `pitch`. Works on an offline context too. */
export function voice(output: AudioNode, tone: Tone, time: number, pitch = 1): AudioScheduledSourceNode {
  const { context } = output;
  const start = time + tone.delay;
  const end = start + tone.length;
  const envelope = new GainNode(context, { gain: 0 });
  const pitched =
    tone.wave === 'noise' ? new BiquadFilterNode(context) : new OscillatorNode(context, { type: tone.wave });
  const source = pitched instanceof OscillatorNode ? pitched : noiseSource(context);
  if (source !== pitched) source.connect(pitched);
  pitched.frequency
    .setValueAtTime(tone.from * pitch, start)
    .exponentialRampToValueAtTime(tone.to * pitch, end);
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(tone.gain, start + ATTACK)
    .exponentialRampToValueAtTime(tone.gain / 50, end)
    .linearRampToValueAtTime(0, end + RELEASE);
  pitched.connect(envelope).connect(output);
  source.start(start);
  source.stop(end + RELEASE);
  return source;
}
