/**
 * Keeps the second half of a double tap, a double click or a doubled key from a control that the first half did not
 * see. It watches the whole page, so no screen has to ask for it, and quick repeats of an unchanged control pass.
 *
 * A control is known by its element and its words. One whose meaning changes without its words, such as the board,
 * says so in `data-meaning`.
 */

const CONTROLS = 'button, a, input, select, textarea, label, summary, [role="slider"], [data-meaning]';
const PRESSING_KEYS = ['Enter', ' '];

/** From the end of one press to the start of the next. Phones allow 300, and nobody reads a new button in this time. */
const MAX_GAP_MS = 400;
/** How far apart the two halves of a double tap may land. */
const REACH_PX = 32;
/** A press that travels further is a drag, which is no half of anything. */
const MAX_TRAVEL_PX = 16;

/** A control as it was when a press began. */
interface Sighting {
  control: Element;
  meaning: string;
  box: DOMRect;
}

interface Press {
  down: PointerEvent;
  /** The pressed control and its neighbours. */
  seen: Sighting[];
  /** The system's count of a mouse's clicks in a row. */
  clicks: number;
}

const controlOf = (target: EventTarget | null) => (target instanceof Element ? target.closest(CONTROLS) : null);
const meaningOf = (control: Element | null) => control && (control.getAttribute('data-meaning') ?? wordsOf(control));
const wordsOf = (control: Element) => control.getAttribute('aria-label') ?? control.textContent;
const distance = (a: MouseEvent, b: MouseEvent) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

const isInside = ({ clientX, clientY }: MouseEvent, { left, right, top, bottom }: DOMRect) =>
  clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;

function sightingsAround({ target, clientX, clientY, pointerType }: PointerEvent): Sighting[] {
  const steps = pointerType === 'mouse' ? [] : [-REACH_PX, 0, REACH_PX];
  const around = steps.flatMap((x) => steps.map((y) => document.elementFromPoint(clientX + x, clientY + y)));
  return [...new Set([target, ...around].map(controlOf))].flatMap((control) =>
    control ? [{ control, meaning: meaningOf(control) ?? '', box: control.getBoundingClientRect() }] : [],
  );
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

class PointerGuard {
  /** The latest press that was let through, unless it was a drag. */
  #first: (Press & { end: number }) | null = null;
  #press: Press | null = null;
  /** The latest release was held back, so its click must be too. */
  #swallowed = false;

  down(event: PointerEvent): void {
    this.#swallowed = false;
    const plain = event.isPrimary && event.button === 0;
    this.#press = plain ? { down: event, seen: sightingsAround(event), clicks: 1 } : null;
  }

  /** Only this event has the count of clicks. It also moves the focus and opens lists. */
  mouseDown(event: MouseEvent): void {
    if (this.#press) this.#press.clicks = event.detail;
    if (this.#press ? this.#isStray(this.#press) : this.#swallowed) event.preventDefault();
  }

  up(event: PointerEvent): void {
    const press = this.#press;
    if (press?.down.pointerId !== event.pointerId) return;
    this.#press = null;
    if (distance(press.down, event) > MAX_TRAVEL_PX) this.#first = null;
    else if (!this.#isStray(press)) this.#first = { ...press, end: event.timeStamp };
    else {
      this.#swallowed = true;
      swallow(event);
      // Whatever heard the press begin must hear that it is over.
      const { pointerId, pointerType } = event;
      event.target?.dispatchEvent(new PointerEvent('pointercancel', { pointerId, pointerType, bubbles: true }));
    }
  }

  /** The clicks of keyboards and screen readers have no count. */
  click(event: MouseEvent): void {
    if (this.#swallowed && event.detail > 0) swallow(event);
    this.#swallowed = false;
  }

  #isStray({ down, clicks }: Press): boolean {
    const first = this.#first;
    const control = controlOf(down.target);
    if (!first || !control || distance(first.down, down) > REACH_PX) return false;
    const soon = down.timeStamp - first.end < MAX_GAP_MS;
    // The speed of a double click is the user's own setting. Someone who keeps on clicking gets through in the end.
    const doubled = down.pointerType === 'mouse' ? clicks === 2 || (clicks > 2 && soon) : soon;
    if (!doubled) return false;
    const before = first.seen.find((sighting) => sighting.control === control);
    if (before?.meaning !== meaningOf(control)) return true;
    return control !== controlOf(first.down.target) && !isInside(down, before.box);
  }
}

class KeyGuard {
  /** The latest key that was let through. */
  #first: { key: string; time: number; control: Element | null; meaning: string | null } | null = null;

  down(event: KeyboardEvent): void {
    const { key, repeat, timeStamp } = event;
    const control = controlOf(event.target);
    const meaning = meaningOf(control);
    const first = this.#first;
    const doubled =
      PRESSING_KEYS.includes(key) && first?.key === key && (repeat || timeStamp - first.time < MAX_GAP_MS);
    if (doubled && (first.control !== control || first.meaning !== meaning)) swallow(event);
    else this.#first = { key, time: timeStamp, control, meaning };
  }
}

/** Call it before anything else listens to the window. */
export function guardAgainstDoublePresses(): void {
  const pointer = new PointerGuard();
  const keys = new KeyGuard();
  const first = { capture: true };
  addEventListener('pointerdown', (event) => pointer.down(event), first);
  addEventListener('mousedown', (event) => pointer.mouseDown(event), first);
  addEventListener('pointerup', (event) => pointer.up(event), first);
  addEventListener('click', (event) => pointer.click(event), first);
  addEventListener('keydown', (event) => keys.down(event), first);
}
