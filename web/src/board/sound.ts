// Clicks, made on the spot so that there is nothing to download.
import { settings } from '../storage/settings';

const PITCHES = { drop: 1100, lift: 620, capture: 330, die: 1700 };
const VOLUME = 0.07;
const SECONDS = 0.05;

let audio: AudioContext | undefined;
let quietUntil = 0;

// A browser lets sound begin only from a gesture.
function wake(): void {
  if (!settings.sound || settings.speed === 'instant' || !('AudioContext' in window)) return;
  audio ??= new AudioContext();
  if (audio.state !== 'running') audio.resume().catch(() => undefined);
}
addEventListener('click', wake, { capture: true });
addEventListener('keydown', wake, { capture: true });

export function click(kind: keyof typeof PITCHES): void {
  if (!settings.sound || audio?.state !== 'running' || audio.currentTime < quietUntil) return;
  const now = audio.currentTime;
  quietUntil = now + SECONDS;
  const tone = new OscillatorNode(audio, { type: 'triangle' });
  const pitch = PITCHES[kind] * (0.92 + 0.16 * Math.random()); // no two pebbles sound alike
  tone.frequency.setValueAtTime(pitch, now).exponentialRampToValueAtTime(pitch / 2, now + SECONDS);
  const loudness = new GainNode(audio);
  loudness.gain.setValueAtTime(VOLUME, now).exponentialRampToValueAtTime(0.001, now + SECONDS);
  tone.connect(loudness).connect(audio.destination);
  tone.start(now);
  tone.stop(now + SECONDS);
}
