import { readPreference } from './preferences';

/** A tone that slides from one pitch to another and dies away. For noise, the pitch is its filter's. */
interface Note {
  voice: OscillatorType | 'noise';
  hertz: readonly [number, number];
  ms: number;
  afterMs?: number;
  volume?: number;
}

/** Sounds are synthesised, so there is nothing to download. */
export type Sound = readonly Note[];

const SILENCE = 0.001;

let audio: AudioContext | undefined;

interface Voice {
  source: AudioScheduledSourceNode;
  output: AudioNode;
  pitch: AudioParam;
}

function voiceOf(context: AudioContext, { voice, ms }: Note): Voice {
  if (voice !== 'noise') {
    const source = new OscillatorNode(context, { type: voice });
    return { source, output: source, pitch: source.frequency };
  }
  const buffer = context.createBuffer(1, (context.sampleRate * ms) / 1000, context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const source = new AudioBufferSourceNode(context, { buffer });
  const filter = new BiquadFilterNode(context, { type: 'lowpass' });
  return { source, output: source.connect(filter), pitch: filter.frequency };
}

/** Browsers hold audio back until the first tap or key, and would then play all of it at once. */
export function playSound(sound: Sound): void {
  const { userActivation } = navigator as Partial<Navigator>;
  // eslint-disable-next-line baseline/use-baseline -- Firefox before 120 has none, and cannot tell
  if (!readPreference('sound') || userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  void audio.resume();

  for (const note of sound) {
    const from = audio.currentTime + (note.afterMs ?? 0) / 1000;
    const to = from + note.ms / 1000;
    const { source, output, pitch } = voiceOf(audio, note);
    const level = new GainNode(audio);
    /* eslint-disable baseline/use-baseline -- Firefox has ramps, which MDN counts as partial */
    pitch.setValueAtTime(note.hertz[0], from).exponentialRampToValueAtTime(note.hertz[1], to);
    level.gain.setValueAtTime(note.volume ?? 0.2, from).exponentialRampToValueAtTime(SILENCE, to);
    /* eslint-enable baseline/use-baseline */
    output.connect(level).connect(audio.destination);
    source.start(from);
    source.stop(to);
  }
}

/** Plain notes, one after another. */
export function tune(pitches: readonly number[], afterMs = 0): Sound {
  return pitches.map((pitch, index) => ({
    voice: 'triangle',
    hertz: [pitch, pitch],
    ms: 260,
    afterMs: afterMs + index * 110,
  }));
}
