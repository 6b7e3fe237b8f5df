/** Board units have y south and z up. three.js has y up and z south. */
import { Vector3 } from 'three';
import type { Vector } from '../art/solids';

export const toWorld = ([x, y, z]: Vector) => new Vector3(x, z, y);
