// The sheet with the sound, the speed, a pause and a new game.

import { button, checkBox, dropDown } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { redraw } from "../kit/redraw.js";
import { closing, openSheet } from "../kit/sheet.js";
import { remember } from "../kit/storage.js";
import { SPEEDS } from "../lobby/hosting.js";
import { KEYS } from "./keys.js";
import { say } from "../kit/say.js";

/** @param {import("./device.js").Device} device */
export function openMenu(device) {
  const { table, speaker } = device;
  /** @param {string} pace */
  const setPace = (pace) => {
    remember("pace", pace);
    return table.post("pace", Number(pace));
  };
  const toggleSound = () => {
    speaker.toggle();
    redraw();
  };
  const keys = KEYS.map(([key, does]) => [h("dt", {}, h("kbd", {}, key)), h("dd", {}, does)]);
  const fill = () => document.documentElement.requestFullscreen().catch(() => {});

  openSheet(() => {
    const { page, over } = table.view;
    const canPause = page.stage === "playing" && device.clock !== null && !over;
    const canFill = document.fullscreenEnabled && !document.fullscreenElement;
    const body = h(
      "div.menu",
      {},
      checkBox(say("page-sound"), speaker.isOn, toggleSound),
      page.game !== "pairs" && dropDown(say("page-speed"), SPEEDS, `${page.pace}`, setPace),
      canPause &&
        button(
          { label: say("page-pause"), icon: "pause" },
          closing(() => table.post("pause", true)),
        ),
      canFill && button({ label: say("page-full-screen"), icon: "whole" }, closing(fill)),
      button({ label: say("page-new-game"), icon: "again" }, closing(device.chooseSeats)),
      h("p.quiet", {}, device.kept.isKept ? say("page-kept") : say("page-not-kept")),
      h("dl.keys", {}, keys),
    );
    return { title: say("page-menu"), body };
  });
}
