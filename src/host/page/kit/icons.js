// Line icons on a grid of 24.

import { h } from "./dom.js";

const RING = "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18";
const PATHS = {
  close: "M6 6l12 12M18 6L6 18",
  tick: "M5 13l5 5L19 7",
  help: `${RING}M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2 1-1.2 1.8M12 17v.01`,
  zoom: "M10.5 4a6.5 6.5 0 1 0 0 13a6.5 6.5 0 0 0 0-13M15.5 15.5L20 20M8 10.5h5M10.5 8v5",
  whole: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  list: "M9 6h11M9 12h11M9 18h11M4.5 6v.01M4.5 12v.01M4.5 18v.01",
  notes: "M6 3h12v18H6zM9.5 8h5M9.5 12h5M9.5 16h2",
  envelope: "M3 6h18v13H3zM3 7l9 7l9-7",
  computer: "M5 8h14v11H5zM12 8V4M9 12.5v1M15 12.5v1M2 12v3M22 12v3",
  people:
    "M9 4a3.5 3.5 0 1 0 0 7a3.5 3.5 0 0 0 0-7M2.5 20a6.5 6 0 0 1 13 0M16 4.5a3.5 3.5 0 0 1 0 6M18 14.5a6 6 0 0 1 3.5 5.5",
  invite: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM18 18h2v2h-2z",
  pause: "M8.5 5v14M15.5 5v14",
  play: "M8 5l11 7l-11 7z",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  again: "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13",
  pin: "M12 21c-4-4.5-6-7.7-6-11a6 6 0 0 1 12 0c0 3.3-2 6.5-6 11zM12 10v.01",
  die: "M7 3h10a4 4 0 0 1 4 4v10a4 4 0 0 1-4 4H7a4 4 0 0 1-4-4V7a4 4 0 0 1 4-4M8 8v.01M16 8v.01M12 12v.01M8 16v.01M16 16v.01",
  cards: "M9 3h11v15H9zM5 7v14h11",
  plus: "M12 5v14M5 12h14",
  edit: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  person: "M12 4a4 4 0 1 0 0 8a4 4 0 0 0 0-8M4.5 21a7.5 6.5 0 0 1 15 0",
  menu: "M4 7h16M4 12h16M4 17h16",
  sound: "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9a4 4 0 0 1 0 6M18 6.5a7.5 7.5 0 0 1 0 11",
  silence: "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM16 9.5l5 5M21 9.5l-5 5",
  eye: "M2.5 12Q6 5.5 12 5.5T21.5 12Q18 18.5 12 18.5T2.5 12M12 9.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 0 0 0-5",
  save: "M12 4v11M7.5 10.5L12 15l4.5-4.5M5 20h14",
  minus: "M5 12h14",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5v1.5A4 4 0 0 0 7.2 11.5M17 6h3.5v1.5a4 4 0 0 1-3.7 4M12 15v5M8 20h8",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: PATHS[name] }));
}
