/** Takes the gestures that move the view, and lets every other through to the table around the board. */
import type { Cell } from '../../lib/cells';
import { orbited, zoomed, type Viewpoint } from './viewpoint';

export interface Orbiter {
  /** With a piece in hand, a plain drag and the wheel belong to the piece. */
  readonly holding: boolean;
  viewpoint: Viewpoint;
  /** The press has become an orbit, so its release must not act on the game. */
  ongesture(): void;
}

const DRAG_THRESHOLD_PX = 8;
const DEGREES_ACROSS_FRAME = 220;
const WHEEL_PX_TO_DOUBLE = 500;
/** A pinch on a trackpad arrives as a wheel with the control key, in much smaller steps. */
const PINCH_PX_TO_DOUBLE = 80;
const WHEEL_LINE_PX = 30;
const LEFT_BUTTON = 0;
const RIGHT_BUTTON = 2;

const pointOf = ({ clientX, clientY }: MouseEvent): Cell => ({ x: clientX, y: clientY });
const gap = (a: Cell, b: Cell) => Math.hypot(a.x - b.x, a.y - b.y);

class OrbitInput {
  readonly #surface: HTMLElement;
  readonly #orbiter: Orbiter;
  /** Each pointer that went down on the board, and where it last moved the view from. */
  readonly #pointers = new Map<number, Cell>();
  #state: 'playing' | 'undecided' | 'orbiting' = 'playing';
  /** Some systems ask for the menu as the button goes down, before anyone can know that it is a drag. */
  #withholdsMenu = false;

  constructor(surface: HTMLElement, orbiter: Orbiter) {
    this.#surface = surface;
    this.#orbiter = orbiter;
  }

  press(event: PointerEvent): void {
    if (event.isPrimary) this.#pointers.clear();
    this.#pointers.set(event.pointerId, pointOf(event));
    this.#withholdsMenu = event.button === RIGHT_BUTTON;
    if (this.#pointers.size > 1) return this.#takeOver(event);
    this.#state = event.button === LEFT_BUTTON && this.#orbiter.holding ? 'playing' : 'undecided';
    // The middle button would start the browser's own scrolling.
    if (event.button !== LEFT_BUTTON) event.preventDefault();
  }

  move(event: PointerEvent): void {
    const from = this.#pointers.get(event.pointerId);
    if (!from) return;
    // The button came up while another window had the mouse.
    if (event.buttons === 0) return this.release(event);
    const to = pointOf(event);
    if (this.#state === 'undecided') {
      if (gap(from, to) < DRAG_THRESHOLD_PX) return;
      this.#takeOver(event);
    }
    this.#pointers.set(event.pointerId, to);
    if (this.#state !== 'orbiting') return;
    event.stopPropagation();

    const degrees = DEGREES_ACROSS_FRAME / this.#surface.clientWidth / this.#pointers.size;
    this.#orbiter.viewpoint = orbited(this.#orbiter.viewpoint, (from.x - to.x) * degrees, (to.y - from.y) * degrees);
    const other = [...this.#pointers.values()].find((point) => point !== to);
    if (other && gap(from, other) > 0) this.#zoom(gap(to, other) / gap(from, other), other);
  }

  release(event: PointerEvent): void {
    if (!this.#pointers.delete(event.pointerId)) return;
    if (this.#state === 'undecided' && event.button === RIGHT_BUTTON && event.type === 'pointerup') {
      this.#surface.dispatchEvent(new MouseEvent('contextmenu', event));
    }
  }

  menu(event: MouseEvent): void {
    if (!this.#withholdsMenu || !event.isTrusted) return;
    this.#withholdsMenu = false;
    event.preventDefault();
    event.stopPropagation();
  }

  wheel(event: WheelEvent): void {
    if (this.#orbiter.holding && !event.ctrlKey) return;
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PX);
    const { zoom } = this.#orbiter.viewpoint;
    this.#zoom(2 ** (-pixels / (event.ctrlKey ? PINCH_PX_TO_DOUBLE : WHEEL_PX_TO_DOUBLE)), pointOf(event));
    // At either end of the zoom, the wheel scrolls the page again.
    if (event.ctrlKey || this.#orbiter.viewpoint.zoom !== zoom) event.preventDefault();
  }

  #takeOver(event: PointerEvent): void {
    this.#state = 'orbiting';
    this.#surface.setPointerCapture(event.pointerId);
    this.#orbiter.ongesture();
    event.stopPropagation();
  }

  #zoom(factor: number, still: Cell): void {
    const { left, top, width, height } = this.#surface.getBoundingClientRect();
    const [x, y] = [(2 * (still.x - left)) / width - 1, (2 * (still.y - top)) / height - 1];
    this.#orbiter.viewpoint = zoomed(this.#orbiter.viewpoint, factor, x, y);
  }
}

export function listenForOrbits(surface: HTMLElement, orbiter: Orbiter, signal: AbortSignal): void {
  const input = new OrbitInput(surface, orbiter);
  surface.addEventListener('pointerdown', (event) => input.press(event), { signal });
  surface.addEventListener('contextmenu', (event) => input.menu(event), { signal });
  surface.addEventListener('wheel', (event) => input.wheel(event), { signal, passive: false });
  // Or the browser takes a quick swipe for a fling, and spends the next tap on stopping it.
  surface.addEventListener('touchmove', (event) => event.cancelable && event.preventDefault(), { signal });
  // A press may wander off the board, and these must hear of it before the table does.
  window.addEventListener('pointermove', (event) => input.move(event), { signal, capture: true });
  window.addEventListener('pointerup', (event) => input.release(event), { signal, capture: true });
  window.addEventListener('pointercancel', (event) => input.release(event), { signal, capture: true });
}
