import type { Kind } from '../../core/names';
import type { Surface } from '../../board/surface';
import type { Controller } from '../controller.svelte';
import { BOARD_SIZE, pivotOf, type Cell } from '../../lib/cells';

const DRAG_THRESHOLD_PX = 8;
/** In squares. It leaves at least one clear square between a finger and the piece that it drags. */
const FINGER_CLEARANCE = 2;
/** A trackpad sends a burst of wheel events for one flick. */
const WHEEL_INTERVAL_MS = 160;

interface Press {
  start: PointerEvent;
  /** The kind that was pressed in the supply, or null for a press on the board. */
  kind: Kind | null;
  /** It has moved too far for a tap. */
  swiped: boolean;
  /** It has done so with a piece. */
  dragged: boolean;
}

const within = ({ x, y }: Cell, margin: number) => Math.min(x, y) >= -margin && Math.max(x, y) < BOARD_SIZE + margin;
const squareUnder = ({ x, y }: Cell): Cell => ({ x: Math.floor(x), y: Math.floor(y) });
const byFinger = (event: PointerEvent) => event.pointerType !== 'mouse';

/** A short screen has its supply in one row, which a finger scrolls by moving along it. */
function scrollsSupply({ start, kind }: Press, { clientX, clientY }: PointerEvent): boolean {
  if (kind === null || !byFinger(start) || !(start.target instanceof Element)) return false;
  const tray = start.target.closest('.tray');
  const sideways = Math.abs(clientX - start.clientX) > 2 * Math.abs(clientY - start.clientY);
  return sideways && tray !== null && tray.scrollWidth > tray.clientWidth;
}

/** Turns mouse and touch gestures into commands. A mouse places on release; a finger always confirms with a tap. */
export class PointerInput {
  /** Where to draw a piece that is being dragged outside the board, in window coordinates. */
  carried = $state.raw<{ x: number; y: number; lifted: boolean } | null>(null);

  readonly #controller: Controller;
  readonly #board: () => Surface;
  #press: Press | null = null;
  #lastPressWasDrag = false;
  #lastWheelTurn = -Infinity;

  constructor(controller: Controller, board: () => Surface) {
    this.#controller = controller;
    this.#board = board;
  }

  press(event: PointerEvent, kind: Kind | null): void {
    if (event.button !== 0 || !event.isPrimary) return;
    this.#press = { start: event, kind, swiped: false, dragged: false };
    this.#lastPressWasDrag = false;
  }

  /** A click in the supply picks a building up, and a second one turns it. */
  clickSupply(event: MouseEvent, kind: Kind): void {
    if (this.#lastPressWasDrag && event.detail > 0) return;
    if (this.#controller.hand.kind === kind) this.#controller.turn(1);
    else this.#controller.pick(kind);
  }

  move(event: PointerEvent): void {
    const press = this.#pressOf(event);
    if (press && !press.dragged) this.#beginDragIfFar(press, event);
    if (this.#controller.why.following && !byFinger(event)) return this.#point(event);
    if (!this.#controller.hand.kind || !(press?.dragged || !byFinger(event))) return;
    const target = this.#targetOf(event);
    const overBoard = within(target, press?.dragged ? 1 : 0.5);
    const fromSupply = press?.dragged && press.kind !== null;
    if (overBoard || (press && press.kind === null)) this.#controller.aim(squareUnder(target));
    this.carried = fromSupply && !overBoard ? { x: event.clientX, y: event.clientY, lifted: byFinger(event) } : null;
  }

  release(event: PointerEvent): void {
    const press = this.#pressOf(event);
    if (!press) return;
    const droppedOutside = this.carried !== null;
    this.cancel();
    this.#lastPressWasDrag = press.dragged;
    if (droppedOutside) return this.#controller.putBack();
    if (press.dragged ? byFinger(event) : press.kind !== null) return;

    const { cells, aimed } = this.#controller.hand;
    const point = this.#board().locate(event.clientX, event.clientY, byFinger(event) && aimed);
    if (!within(point, cells ? 1 : 0)) return;
    if (byFinger(event)) return this.#controller.tap(squareUnder(point));
    this.#controller.aim(squareUnder(point));
    this.#controller.confirm();
  }

  /** Unless told otherwise, the browser takes a quick drag for a fling, and spends the next tap on stopping it. */
  touchMove(event: TouchEvent): void {
    if (this.#press?.swiped && event.cancelable) event.preventDefault();
  }

  cancel(): void {
    this.#press = this.carried = null;
  }

  wheel(event: WheelEvent): void {
    if (!this.#controller.hand.kind || event.ctrlKey || event.deltaY === 0) return;
    event.preventDefault();
    if (event.timeStamp - this.#lastWheelTurn < WHEEL_INTERVAL_MS) return;
    this.#lastWheelTurn = event.timeStamp;
    this.#controller.turn(event.deltaY > 0 ? 1 : -1);
  }

  contextMenu(event: MouseEvent): void {
    // A long touch asks for the menu too, and must neither open it nor turn the piece.
    const longTouch = this.#press !== null && byFinger(this.#press.start);
    if (longTouch || this.#controller.hand.kind) event.preventDefault();
    if (!longTouch && this.#controller.hand.kind) this.#controller.turn(1);
  }

  #point({ clientX, clientY }: PointerEvent): void {
    const point = this.#board().locate(clientX, clientY);
    if (within(point, 0)) this.#controller.aim(squareUnder(point));
  }

  #pressOf(event: PointerEvent): Press | null {
    return this.#press?.start.pointerId === event.pointerId ? this.#press : null;
  }

  #beginDragIfFar(press: Press, event: PointerEvent): void {
    const { clientX, clientY } = event;
    if (Math.hypot(clientX - press.start.clientX, clientY - press.start.clientY) < DRAG_THRESHOLD_PX) return;
    if (scrollsSupply(press, event)) return this.cancel();
    press.swiped = true;
    const { hand } = this.#controller;
    if (press.kind !== null && hand.kind !== press.kind) this.#controller.pick(press.kind);
    if (press.kind === null && hand.kind === null)
      this.#controller.grab?.(squareUnder(this.#board().locate(press.start.clientX, press.start.clientY)));
    press.dragged = hand.kind !== null && (press.kind ?? hand.kind) === hand.kind;
  }

  #targetOf(event: PointerEvent): Cell {
    const { x, y } = this.#board().locate(event.clientX, event.clientY);
    const { shape } = this.#controller.hand;
    if (!byFinger(event) || !shape) return { x, y };
    const down = this.#board().downwards();
    const depth = (cell: Cell) => cell.x * down.x + cell.y * down.y;
    const lift = Math.max(...shape.map(depth)) - depth(pivotOf(shape)) + FINGER_CLEARANCE;
    return { x: x - lift * down.x, y: y - lift * down.y };
  }
}
