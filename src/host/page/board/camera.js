// Which part of the board is in sight, and how large.

import { centreOf } from "./boxes.js";
import { clamp, keepsStill, mix } from "../kit/motion.js";
import { redraw } from "../kit/redraw.js";

/** @import {Box, Point} from "../types.js" */
/** @typedef {{x: number, y: number, scale: number}} Shot The point in the middle, and the pixels to a cell. */

const LARGEST_CELL = 150;
const GLIDE_MS = 280;
const SETTLE_MS = 120;

export class Camera {
  /** @type {Shot} */
  shot = { x: 0, y: 0, scale: 1 };
  /** @type {Shot} Where it is going. */
  goal = this.shot;
  /** @type {Box} */
  #board = [0, 0, 1, 1];
  /** @type {Box} The part that must be in sight for the board to count as whole. */
  #subject = this.#board;
  #width = 1;
  #height = 1;
  /** The scale at which the board is laid out. Between two rests it is only stretched, which is cheap but blurs. */
  #laidOut = 1;
  #frame = 0;
  #settling = 0;
  #window;
  #world;
  #glass;

  /**
   * @param {HTMLElement} window
   * @param {HTMLElement} world
   * @param {HTMLElement} glass Fixed to the window, and told where the point (0, 0) is and how large a cell.
   */
  constructor(window, world, glass) {
    this.#glass = glass;
    this.#window = window;
    this.#world = world;
  }

  get wholeScale() {
    return this.scaleFor(this.#subject);
  }

  get showsWhole() {
    return this.goal.scale < this.wholeScale * 1.02;
  }

  /** @param {Box} box */
  scaleFor([, , width, height]) {
    return Math.min(this.#width / width, this.#height / height, LARGEST_CELL);
  }

  /**
   * Takes the size of the window again.
   * @param {Box} board
   * @param {Box} subject
   */
  measure(board, subject) {
    [this.#board, this.#subject] = [board, subject];
    [this.#width, this.#height] = [this.#window.clientWidth || 1, this.#window.clientHeight || 1];
  }

  /**
   * @param {Point} client A place on the screen.
   * @returns {Point}
   */
  pointAt([x, y]) {
    const { left, top } = this.#window.getBoundingClientRect();
    const { shot } = this;
    return [shot.x + (x - left - this.#width / 2) / shot.scale, shot.y + (y - top - this.#height / 2) / shot.scale];
  }

  /**
   * @param {Point} point A place on the board.
   * @returns {Point}
   */
  onScreen([x, y]) {
    const [left, top] = this.pointAt([0, 0]);
    return [(x - left) * this.shot.scale, (y - top) * this.shot.scale];
  }

  /**
   * Zooms about one place on the screen, and carries what is there to another.
   * @param {Point} from
   * @param {Point} to
   */
  drag(from, to, zoom = 1) {
    const [x, y] = this.pointAt(from);
    this.shot = this.#bounded({ ...this.shot, scale: this.shot.scale * zoom });
    const [nowX, nowY] = this.pointAt(to);
    this.jump({ ...this.shot, x: this.shot.x + x - nowX, y: this.shot.y + y - nowY });
  }

  /**
   * The shot that has a box in sight after the least movement.
   * @param {Box} box
   * @returns {Shot}
   */
  showing(box, scale = this.goal.scale) {
    const [x, y] = centreOf(box);
    const slackX = Math.max(0, this.#width / scale - box[2]) / 2;
    const slackY = Math.max(0, this.#height / scale - box[3]) / 2;
    return { x: clamp(this.goal.x, x - slackX, x + slackX), y: clamp(this.goal.y, y - slackY, y + slackY), scale };
  }

  /** @param {Shot} shot */
  jump(shot) {
    cancelAnimationFrame(this.#frame);
    this.goal = this.#bounded(shot);
    this.#show(this.goal);
  }

  /** @param {Shot} shot */
  glide(shot) {
    const [from, to] = [this.shot, this.#bounded(shot)];
    if (to.x === this.goal.x && to.y === this.goal.y && to.scale === this.goal.scale) return;
    if (keepsStill()) return this.jump(to);
    cancelAnimationFrame(this.#frame);
    this.goal = to;
    // A frame's worth ahead, so that a goal which changes in every frame is still followed.
    const start = performance.now() - 16;
    const step = () => {
      const share = 1 - (1 - Math.min(1, (performance.now() - start) / GLIDE_MS)) ** 3;
      this.#show({ x: mix(from.x, to.x, share), y: mix(from.y, to.y, share), scale: mix(from.scale, to.scale, share) });
      if (share < 1) this.#frame = requestAnimationFrame(step);
    };
    step();
  }

  /** Draws the board sharply at its present size. */
  layOut() {
    const { style } = this.#world;
    this.#laidOut = this.shot.scale;
    style.width = `${this.#board[2] * this.#laidOut}px`;
    style.height = `${this.#board[3] * this.#laidOut}px`;
    style.setProperty("--cell", `${this.#laidOut}px`);
    this.#transform();
  }

  /** @param {Shot} shot */
  #bounded({ x, y, scale }) {
    scale = clamp(scale, this.wholeScale, LARGEST_CELL);
    const [middleX, middleY] = centreOf(this.#subject);
    const slackX = Math.max(0, this.#subject[2] - this.#width / scale) / 2;
    const slackY = Math.max(0, this.#subject[3] - this.#height / scale) / 2;
    return { x: clamp(x, middleX - slackX, middleX + slackX), y: clamp(y, middleY - slackY, middleY + slackY), scale };
  }

  /** @param {Shot} shot */
  #show(shot) {
    this.shot = shot;
    this.#transform();
    clearTimeout(this.#settling);
    if (shot.scale === this.#laidOut) return;
    this.#settling = setTimeout(() => {
      this.layOut();
      redraw();
    }, SETTLE_MS);
  }

  #transform() {
    const { x, y, scale } = this.shot;
    const left = this.#width / 2 - (x - this.#board[0]) * scale;
    const top = this.#height / 2 - (y - this.#board[1]) * scale;
    this.#world.style.transform = `translate(${left}px, ${top}px) scale(${scale / this.#laidOut})`;
    const told = { "--x": this.#width / 2 - x * scale, "--y": this.#height / 2 - y * scale, "--cell": scale };
    for (const [name, pixels] of Object.entries(told)) this.#glass.style.setProperty(name, `${pixels}px`);
  }
}
