import createModule from '#wasm/cathedral.js';
import { t } from '../lib/messages/messages.svelte';
import { bridgeOver, type Bridge } from './bridge';
import { instantiated } from './instantiated';
import type { Kind } from './names';
import type { Attempt, ByColour, Catalogue, Colour } from './types';

/** The rules, running on this thread. */
export interface Core {
  bridge: Bridge;
  catalogue: Catalogue;
  /** Handed to each new Worker, which then starts without fetching or compiling it. */
  compiled: WebAssembly.Module;
}

export async function startCore(compiled: WebAssembly.Module): Promise<Core> {
  const bridge = bridgeOver(await instantiated(createModule, compiled));
  return { bridge, catalogue: bridge.catalogue(), compiled };
}

/** For questions that only a bug could make the core refuse. */
export function sure<T>(attempt: Attempt<T, unknown>): T {
  if (attempt.error !== undefined) throw new Error(attempt.error);
  return attempt.value;
}

export function shapeOf({ catalogue }: Core, colour: Colour, kind: Kind, quarterTurns = 0) {
  const shape = catalogue.shapes[colour][kind].at(quarterTurns % 4);
  if (!shape) throw new Error(`There is no piece called ${kind}.`);
  return shape;
}

export const highestLevel = ({ catalogue }: Core) => Math.max(...catalogue.levels.map(({ level }) => level));

export function levelName({ catalogue }: Core, wanted: number): string | undefined {
  const found = catalogue.levels.find(({ level }) => level === wanted);
  return found && t(`levelName.${found.level}`);
}

export const opponentOf = (colour: Colour): Colour => (colour === 'dark' ? 'light' : 'dark');

/** Who has fewer points, and by how many. */
export function leaderOf({ dark, light }: ByColour<number>): { colour: Colour; by: number } | null {
  return dark === light ? null : { colour: dark < light ? 'dark' : 'light', by: Math.abs(dark - light) };
}
