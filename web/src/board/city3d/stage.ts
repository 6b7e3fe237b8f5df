/** The renderer, the lights and the town. It draws a frame only when something has changed. */
import { DataTexture, DirectionalLight, HemisphereLight, LinearFilter, Mesh } from 'three';
import { PlaneGeometry, RedFormat, Scene as World, WebGLRenderer } from 'three';
import { BOARD_SIZE, type Cell } from '../../lib/cells';
import { Buildings, type Cast } from './buildings';
import { Carving } from './carving';
import type { Lens } from './lens';
import { carvedMaterial, groundMaterial } from './materials';
import { paletteOf } from './palette';
import { toWorld } from './space';
import { VERGE, plinth, townWall } from './town';

/** A phone's third pixel to a point costs more than twice the work, and can't be seen. */
const MAX_PIXEL_RATIO = 2;
const MIDDLE = BOARD_SIZE / 2;

/** Afternoon light from the south-west, which keeps its place as the player walks round. */
function afternoonSun(): DirectionalLight {
  const sun = new DirectionalLight(0xffe9c8, 2.55);
  sun.position.copy(toWorld([MIDDLE - 9, MIDDLE + 4.5, 11]));
  sun.target.position.copy(toWorld([MIDDLE, MIDDLE, 0]));
  sun.castShadow = true;
  Object.assign(sun.shadow.camera, { left: -8.5, right: 8.5, top: 8, bottom: -8, near: 6, far: 24 });
  Object.assign(sun.shadow, { radius: 3.5, bias: -0.0012, normalBias: 0.025 });
  sun.shadow.mapSize.set(2048, 2048);
  return sun;
}

interface Audience {
  /** Hears of each frame, so that what is laid over and under the canvas can move in step with it. */
  ondraw: (lens: Lens) => void;
  onlost: () => void;
}

export class Stage {
  readonly #renderer: WebGLRenderer;
  readonly #ondraw: (lens: Lens) => void;
  readonly #world = new World();
  readonly #buildings = new Buildings();
  readonly #sun = afternoonSun();
  /** Shines from the viewer, so that no side of the city is dull. */
  readonly #lamp = new DirectionalLight(0xfff4e6, 0.45);
  readonly #builtUp = new DataTexture(new Uint8Array(BOARD_SIZE ** 2), BOARD_SIZE, BOARD_SIZE, RedFormat);
  readonly #scenery;
  readonly #listening = new AbortController();
  #pieces?: Cast['pieces'];
  #lens?: Lens;
  #drawnFrame?: Lens['frame'];
  #request?: number;

  constructor(canvas: HTMLCanvasElement, { ondraw, onlost }: Audience) {
    this.#ondraw = ondraw;
    this.#renderer = new WebGLRenderer({ canvas, alpha: true, antialias: true });
    this.#renderer.debug.onShaderError = onlost;
    canvas.addEventListener('webglcontextlost', onlost, { signal: this.#listening.signal });
    Object.assign(this.#renderer.shadowMap, { enabled: true, autoUpdate: false });
    this.#builtUp.magFilter = this.#builtUp.minFilter = LinearFilter;

    const town = new Carving().addSolids(townWall(), paletteOf('city')).addSolids(plinth(), paletteOf('dark'));
    const walls = new Mesh(town.finish(), carvedMaterial());
    const side = BOARD_SIZE + 2 * VERGE;
    const level = new PlaneGeometry(side, side).rotateX(-Math.PI / 2).translate(MIDDLE, 0.004, MIDDLE);
    const ground = new Mesh(level, groundMaterial(this.#builtUp));
    walls.castShadow = walls.receiveShadow = ground.receiveShadow = true;
    this.#scenery = [walls, ground];

    this.#lamp.target = this.#sun.target;
    const sky = new HemisphereLight(0xeef2ff, 0xc09a70, 1.1);
    this.#world.add(sky, this.#sun, this.#sun.target, this.#lamp, walls, ground, this.#buildings.group);
  }

  show(cast: Cast, animated: boolean): void {
    this.#buildings.show(cast, animated && this.#pieces !== undefined);
    if (cast.pieces !== this.#pieces) {
      this.#pieces = cast.pieces;
      const squares = this.#builtUp.image.data as Uint8Array;
      squares.fill(0);
      for (const { x, y } of cast.pieces.flatMap(({ cells }) => cells)) squares[y * BOARD_SIZE + x] = 255;
      this.#builtUp.needsUpdate = this.#renderer.shadowMap.needsUpdate = true;
    }
    this.#requestFrame();
  }

  look(lens: Lens): void {
    this.#lens = lens;
    this.#requestFrame();
  }

  /** The place on the board at a pixel of the canvas. The ray passes through all but the `solid` buildings. */
  placeAt(pixel: Cell, solid?: 'standing' | 'ghost'): Cell | undefined {
    return this.#lens?.placeAt(pixel, solid && this.#buildings[solid]);
  }

  dispose(): void {
    this.#listening.abort();
    if (this.#request !== undefined) cancelAnimationFrame(this.#request);
    const scenery = this.#scenery.flatMap(({ geometry, material }) => [geometry, material]);
    for (const resource of [...scenery, this.#buildings, this.#builtUp, this.#sun, this.#renderer]) resource.dispose();
    // A page may hold only a few contexts, and would otherwise keep this one until it is collected.
    if (!this.#renderer.getContext().isContextLost()) this.#renderer.forceContextLoss();
  }

  #requestFrame(): void {
    this.#request ??= requestAnimationFrame((now) => this.#draw(now));
  }

  #draw(now: number): void {
    this.#request = undefined;
    const lens = this.#lens;
    if (!lens) return;
    if (lens.frame !== this.#drawnFrame) {
      const { width, height } = (this.#drawnFrame = lens.frame);
      this.#renderer.setDrawingBufferSize(width, height, Math.min(devicePixelRatio, MAX_PIXEL_RATIO));
    }
    if (this.#buildings.advance(now)) {
      this.#renderer.shadowMap.needsUpdate = true;
      this.#requestFrame();
    }
    this.#lamp.position.copy(lens.camera.position);
    this.#renderer.render(this.#world, lens.camera);
    this.#ondraw(lens);
  }
}
