import { preferences } from '../preferences.svelte';
import { strike, type Sound } from './knocks';

let audio: AudioContext | undefined;

export function playSound(sound: Sound): void {
  // Until the first click or key a browser holds sounds back, and would then play them all at once.
  if (!preferences.values.sound || !('AudioContext' in globalThis) || navigator.userActivation?.hasBeenActive === false)
    return;
  audio ??= new AudioContext();
  if (audio.state !== 'running') void audio.resume();
  strike(audio, sound);
}
