/** The pieces of a scene as meshes: those that stand, the ghost, and those on their way out. */
import { Color, Group, MathUtils, Mesh, MeshBasicMaterial, type BufferGeometry, type Material } from 'three';
import { moveSolid } from '../art/solids';
import { fitModel } from '../art/sprites';
import type { Figure, Scene } from '../scene';
import { extentOf, nameSquares, shapeKey, shifted } from '../../lib/cells';
import { BASE_HEIGHT, Carving } from './carving';
import { withGableWindow } from './gables';
import { carvedMaterial } from './materials';
import { paletteOf, themeColour } from './palette';

export type Cast = Pick<Scene, 'pieces' | 'lastBuilt' | 'targets' | 'leaving' | 'ghost'>;

const HOVER = 0.14;
const LANDING = { ms: 260, height: 0.7 };
const LEAVING = { ms: 1300, height: 2.2 };

interface Motion {
  ms: number;
  /** Set by the first frame that shows it. */
  start?: number;
  /** Takes a fraction from 0 to 1. */
  pose(progress: number): void;
}

const keyOf = ({ kind, owner, cells }: Figure) => `${owner} ${kind} ${nameSquares(cells)}`;

function carvePiece({ kind, owner, cells }: Figure): BufferGeometry {
  const { left, top } = extentOf(cells);
  const palette = paletteOf(owner);
  const solids = fitModel(kind, cells)
    .map((solid) => solid.map(withGableWindow))
    .map((solid) => moveSolid(solid, ([x, y, z]) => [x, y, z + BASE_HEIGHT]));
  return new Carving()
    .addBase(shifted(cells, -left, -top), palette.base)
    .addSolids(solids, palette)
    .finish();
}

export class Buildings {
  readonly group = new Group();

  readonly #geometries = new Map<string, BufferGeometry>();
  readonly #materials = {
    standing: carvedMaterial(),
    target: carvedMaterial(reddened(themeColour('mark-capture'))),
    ghost: carvedMaterial({ transparent: true, opacity: 0.8 }),
    refused: carvedMaterial({ transparent: true, opacity: 0.7, ...reddened(themeColour('mark-illegal')) }),
    leaving: carvedMaterial({ transparent: true }),
    // Drawn first, so that only the nearest surface of the ghost shows and not the walls inside it.
    depth: new MeshBasicMaterial({ transparent: true, colorWrite: false }),
  };
  readonly #motions = new Set<Motion>();
  #standing = new Map<string, Mesh>();
  #left = new Set<string>();
  #ghost: Mesh[] = [];

  get standing(): Mesh[] {
    return [...this.#standing.values()];
  }

  get ghost(): Mesh[] {
    return this.#ghost;
  }

  show({ pieces, lastBuilt, targets = [], leaving = [], ghost }: Cast, animated: boolean): void {
    const before = this.#standing;
    const threatened = new Set(targets.map(keyOf));
    this.#standing = new Map();
    for (const piece of pieces) {
      const key = keyOf(piece);
      const mesh = before.get(key) ?? this.#add(piece, this.#materials.standing);
      mesh.material = threatened.has(key) ? this.#materials.target : this.#materials.standing;
      if (!before.delete(key) && animated && lastBuilt && key === keyOf(lastBuilt)) this.#land(mesh);
      this.#standing.set(key, mesh);
    }
    for (const gone of [...before.values(), ...this.#ghost]) gone.removeFromParent();

    if (animated) for (const piece of leaving) if (!this.#left.has(keyOf(piece))) this.#liftOff(piece);
    this.#left = new Set(leaving.map(keyOf));
    this.#ghost = ghost ? this.#addGhost(ghost) : [];
    this.group.updateMatrixWorld();
  }

  /** Moves whatever is landing or leaving. Returns whether anything was. */
  advance(now: number): boolean {
    const moved = this.#motions.size > 0;
    for (const motion of this.#motions) {
      const progress = Math.min(1, (now - (motion.start ??= now)) / motion.ms);
      motion.pose(progress);
      if (progress === 1) this.#motions.delete(motion);
    }
    return moved;
  }

  dispose(): void {
    for (const resource of [...this.#geometries.values(), ...Object.values(this.#materials)]) resource.dispose();
  }

  #add(figure: Figure, material: Material): Mesh {
    const key = `${figure.owner} ${figure.kind} ${shapeKey(figure.cells)}`;
    const geometry = this.#geometries.get(key) ?? carvePiece(figure);
    this.#geometries.set(key, geometry);
    const mesh = new Mesh(geometry, material);
    const { left, top } = extentOf(figure.cells);
    mesh.position.set(left, 0, top);
    mesh.castShadow = mesh.receiveShadow = true;
    this.group.add(mesh);
    return mesh;
  }

  #addGhost(ghost: Figure & { legal: boolean }): Mesh[] {
    const { depth, ghost: welcome, refused } = this.#materials;
    return [depth, ghost.legal ? welcome : refused].map((material, order) => {
      const mesh = this.#add(ghost, material);
      mesh.position.y = HOVER;
      mesh.renderOrder = order + 1;
      // Without a shadow, moving it doesn't redraw everyone else's.
      mesh.castShadow = false;
      return mesh;
    });
  }

  #land(mesh: Mesh): void {
    this.#motions.add({ ms: LANDING.ms, pose: (progress) => (mesh.position.y = LANDING.height * (1 - progress ** 2)) });
  }

  #liftOff(piece: Figure): void {
    const material = this.#materials.leaving;
    const mesh = this.#add(piece, material);
    this.#motions.add({
      ms: LEAVING.ms,
      pose(progress) {
        mesh.position.y = LEAVING.height * MathUtils.smoothstep(progress, 0.25, 1);
        material.opacity = 1 - MathUtils.smoothstep(progress, 0.6, 1);
        mesh.castShadow = material.opacity > 0.5;
        if (progress === 1) mesh.removeFromParent();
      },
    });
  }
}

function reddened(red: Color) {
  return { color: new Color().lerp(red, 0.55), emissive: red, emissiveIntensity: 0.16 };
}
