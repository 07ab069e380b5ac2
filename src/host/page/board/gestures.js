// Panning and zooming the board, by finger, mouse and keyboard.

/** @import {Point} from "../types.js" */

/** A finger that moves less than this many pixels has tapped. */
const SLOP = 9;
/** A flick carries on for as far as it would go in this time. */
const COAST_MS = 120;

/** @type {Record<string, Point | undefined>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, number | undefined>} */
const ZOOM_KEYS = { "+": 1.4, "=": 1.4, "-": 1 / 1.4, 0: 0 };

/**
 * @param {HTMLElement} element
 * @param {import("./camera.js").Camera} camera
 * @param {() => void} onZoom
 * @returns {() => boolean} Whether a finger is on the board.
 */
export function followGestures(element, camera, onZoom) {
  /** @type {Map<number, Point>} */
  const fingers = new Map();
  let dragged = false;
  let flick = { at: 0, x: 0, y: 0 };

  element.addEventListener("pointerdown", (event) => {
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, [event.clientX, event.clientY]);
    dragged = fingers.size > 1;
    // The board holds still under a finger, so that a tap lands where it was aimed.
    camera.jump(camera.shot);
  });

  element.addEventListener("pointermove", (event) => {
    const last = fingers.get(event.pointerId);
    if (!last || (!dragged && Math.hypot(event.clientX - last[0], event.clientY - last[1]) < SLOP)) return;
    dragged = true;
    element.setPointerCapture(event.pointerId);
    const before = grip(fingers);
    fingers.set(event.pointerId, [event.clientX, event.clientY]);
    const { middle, spread } = grip(fingers);
    camera.drag(before.middle, middle, before.spread ? spread / before.spread : 1);
    if (spread) onZoom();
    const coast = spread ? 0 : COAST_MS / Math.max(8, event.timeStamp - flick.at) / camera.shot.scale;
    flick = { at: event.timeStamp, x: (event.clientX - last[0]) * coast, y: (event.clientY - last[1]) * coast };
  });

  /** @param {PointerEvent} event */
  function lift(event) {
    if (!fingers.delete(event.pointerId) || fingers.size > 0 || !dragged || event.timeStamp - flick.at > 60) return;
    camera.glide({ ...camera.shot, x: camera.shot.x - flick.x, y: camera.shot.y - flick.y });
  }
  for (const name of /** @type {const} */ (["pointerup", "pointercancel", "pointerleave"])) {
    element.addEventListener(name, lift);
  }

  element.addEventListener("click", (event) => dragged && event.detail > 0 && event.stopImmediatePropagation(), true);

  element.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      const zoom = Math.exp(-pixels / (event.ctrlKey ? 100 : 400));
      camera.drag([event.clientX, event.clientY], [event.clientX, event.clientY], zoom);
      onZoom();
    },
    { passive: false },
  );

  element.addEventListener("keydown", (event) => {
    const [arrow, zoom] = [ARROWS[event.key], ZOOM_KEYS[event.key]];
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || (!arrow && zoom === undefined)) return;
    event.preventDefault();
    const { x, y, scale } = camera.goal;
    const [across, down] = arrow ?? [0, 0];
    camera.glide({ x: x + (across * 80) / scale, y: y + (down * 80) / scale, scale: scale * (zoom ?? 1) });
    if (!arrow) onZoom();
  });

  return () => fingers.size > 0;
}

/**
 * The middle of the first two fingers, and how far apart they are.
 * @param {Map<number, Point>} fingers
 * @returns {{middle: Point, spread: number}}
 */
function grip(fingers) {
  const [a, b = a] = fingers.values();
  return { middle: [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2], spread: Math.hypot(a[0] - b[0], a[1] - b[1]) };
}
