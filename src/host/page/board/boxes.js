// Boxes on the board.

/** @import {Box, Point} from "../types.js" */

/**
 * @param {Box} box
 * @returns {Point}
 */
export function centreOf([x, y, width, height]) {
  return [x + width / 2, y + height / 2];
}

/**
 * @param {Point} centre
 * @param {number} width
 * @returns {Box}
 */
export function around([x, y], width, height = width) {
  return [x - width / 2, y - height / 2, width, height];
}

/**
 * @param {Box[]} boxes One at least.
 * @returns {Box}
 */
export function boundsOf(boxes, margin = 0) {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y, width, height] of boxes) {
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + width), Math.max(bottom, y + height)];
  }
  return [left - margin, top - margin, right - left + 2 * margin, bottom - top + 2 * margin];
}

/**
 * It is 0 inside the box.
 * @param {Point} point
 * @param {Box} box
 */
export function distanceTo([x, y], [left, top, width, height]) {
  return Math.hypot(Math.max(left - x, 0, x - left - width), Math.max(top - y, 0, y - top - height));
}

/**
 * The style that lays an element over a box, at any size of the board.
 * @param {Box} box
 * @param {Box} board
 */
export function placed([x, y, width, height], [left, top, fullWidth, fullHeight]) {
  /** @param {number} share */
  const percent = (share) => `${(share * 100).toFixed(4)}%`;
  return {
    left: percent((x - left) / fullWidth),
    top: percent((y - top) / fullHeight),
    width: percent(width / fullWidth),
    height: percent(height / fullHeight),
  };
}
