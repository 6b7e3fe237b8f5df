export { default as AwayGame } from './AwayGame.svelte';
