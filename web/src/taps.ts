// Guards against a double tap whose first half changes the layout. The second half would press
// whatever has moved under the finger, such as the keypad when a hint closes.

const DOUBLE_TAP_MS = 500;
/** Nobody reads a button's new label and presses it within this time. */
const READING_MS = 250;

let last: { button: Element; label: string | null; place: DOMRect; at: number } | null = null;
let isTouch = false;

function isStray(event: MouseEvent): boolean {
  if (!last) return false;
  if (last.button.contains(event.target as Node)) {
    const isRelabelled = last.button.textContent !== last.label;
    return isTouch && isRelabelled && event.timeStamp - last.at < READING_MS;
  }
  // A key press makes a click with no count, and Safari does not count taps.
  const isSecond = isTouch
    ? event.detail > 0 && event.timeStamp - last.at < DOUBLE_TAP_MS
    : event.detail > 1;
  const { left, right, top, bottom } = last.place;
  const { clientX: x, clientY: y } = event;
  return isSecond && left <= x && x < right && top <= y && y < bottom;
}

function swallowIfStray(event: MouseEvent): void {
  if (!isStray(event)) return;
  event.preventDefault();
  event.stopPropagation();
}

function onClick(event: MouseEvent): void {
  swallowIfStray(event);
  if (event.defaultPrevented) return;
  const button = event.target instanceof Element && event.target.closest("button");
  last = button
    ? {
        button,
        label: button.textContent,
        place: button.getBoundingClientRect(),
        at: event.timeStamp,
      }
    : null;
}

addEventListener("pointerdown", ({ pointerType }) => {
  isTouch = pointerType !== "mouse";
});
// A cell is selected, and a list opens, as soon as the button goes down.
addEventListener("mousedown", swallowIfStray, { capture: true });
addEventListener("click", onClick, { capture: true });
