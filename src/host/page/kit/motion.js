// What all movement shares.

const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/** Whether things should jump to their places. */
export function keepsStill() {
  return reduced.matches || document.hidden;
}

/**
 * @param {number} from
 * @param {number} to
 * @param {number} share
 */
export function mix(from, to, share) {
  return from + (to - from) * share;
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}
