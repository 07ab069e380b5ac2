// Plays the window's sounds, which the player makes.

import { recall, remember } from "../kit/storage.js";

/** @import {Sound} from "../types.js" */

export class Speaker {
  isOn = recall("sound") !== "off";
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {Map<Sound, Promise<AudioBuffer>>} */
  #made = new Map();
  #player;

  /** @param {import("./player.js").Player} player */
  constructor(player) {
    this.#player = player;
    // A browser lets sound begin only in answer to a tap or a key.
    for (const event of ["click", "keydown"]) addEventListener(event, () => this.#wake());
  }

  /** Opening the sound card takes a while, which had better not be within a tap. */
  prepare() {
    if (this.isOn) this.#context ??= new AudioContext();
  }

  toggle() {
    this.isOn = !this.isOn;
    remember("sound", this.isOn ? "" : "off");
  }

  /** @param {Sound | undefined} sound */
  play(sound) {
    const context = this.#context;
    if (!sound || !this.isOn || context?.state !== "running") return;
    const made = this.#made.get(sound) ?? this.#make(sound);
    this.#made.set(sound, made);
    void made.then((buffer) => {
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(context.destination);
      source.start();
    });
  }

  #wake() {
    this.prepare();
    // With no sound card it stays silent.
    if (this.isOn && this.#context?.state !== "running") this.#context?.resume().catch(() => {});
  }

  /** @param {Sound} sound */
  async #make(sound) {
    /** @type {[number, number[]]} */
    const [sampleRate, samples] = JSON.parse(await this.#player.ask({ sound }));
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.copyToChannel(Float32Array.from(samples), 0);
    return buffer;
  }
}
