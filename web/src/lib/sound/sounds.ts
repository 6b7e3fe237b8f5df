import { preferences } from '../preferences.svelte';
import { strike, type Sound } from './knocks';

let audio: AudioContext | undefined;

const isWanted = () => preferences.values.sound && 'AudioContext' in globalThis;

/** Safari starts audio only inside a click or a key, and stops it again for a call or a locked screen. */
function startAudio(): void {
  if (!isWanted()) return;
  audio ??= new AudioContext();
  if (audio.state !== 'running') audio.resume().catch(() => {});
}

/** Readies the audio for the sounds that come with no click, such as an opponent's move. */
export function startAudioOnInput(): void {
  // A drag across the board ends without a click.
  for (const type of ['click', 'touchend', 'keydown']) addEventListener(type, startAudio, { capture: true });
}

export function playSound(sound: Sound): void {
  if (!isWanted()) return;
  const followsInput = navigator.userActivation?.isActive ?? true;
  if (audio || followsInput) startAudio();
  // Audio that is held back would save its sounds up, and later play them all at once.
  if (audio && (audio.state === 'running' || followsInput)) strike(audio, sound);
}
