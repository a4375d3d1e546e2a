// Guards against a double tap whose first half changes the page. The second half would press whatever
// has come under the finger, such as the keypad when a hint closes, or the hint's next depth.

const DOUBLE_TAP_MS = 500;
/** Nobody reads a button's new label, and presses it on the same spot, within this time. */
const READING_MS = 250;
const SAME_SPOT_PX = 12;

/** The last click on a button, and how the button was then. */
type Press = { click: MouseEvent; button: Element; label: string | null; place: DOMRect };

let last: Press | null = null;
/** Whether the last two presses were both made by a finger or a pen. */
let areTaps = false;
let wasTap = false;

function isStray(event: MouseEvent, { click, button, label, place }: Press): boolean {
  const [x, y, delay] = [event.clientX, event.clientY, event.timeStamp - click.timeStamp];
  // A key press makes a click with no count, and Safari does not count taps.
  const isSecond = areTaps ? event.detail > 0 && delay < DOUBLE_TAP_MS : event.detail > 1;
  if (!isSecond) return false;
  if (!button.contains(event.target as Node))
    return place.left <= x && x < place.right && place.top <= y && y < place.bottom;
  const isOnSameSpot = Math.hypot(x - click.clientX, y - click.clientY) < SAME_SPOT_PX;
  return areTaps && button.textContent !== label && isOnSameSpot && delay < READING_MS;
}

function swallowIfStray(event: MouseEvent): void {
  if (!last || !isStray(event, last)) return;
  event.preventDefault();
  event.stopPropagation();
}

function onClick(click: MouseEvent): void {
  swallowIfStray(click);
  if (click.defaultPrevented) return;
  const button = click.target instanceof Element ? click.target.closest("button") : null;
  last = button && {
    click,
    button,
    label: button.textContent,
    place: button.getBoundingClientRect(),
  };
}

addEventListener("pointerdown", ({ pointerType }) => {
  const isTap = pointerType !== "mouse";
  [areTaps, wasTap] = [wasTap && isTap, isTap];
});
// A cell is selected, and a list opens, as soon as the button goes down.
addEventListener("mousedown", swallowIfStray, { capture: true });
addEventListener("click", onClick, { capture: true });
