// Gives an open sheet an entry in the browser's history, so that Back closes it rather than leaves the game.

/** @type {(() => void) | null} */
let close = null;
/** Taking the entry away takes a moment, and a new one must wait for that. */
let isLeaving = false;

const hasEntry = () => history.state === "sheet";

/** @param {(() => void) | null} closeSheet Or nothing, while no sheet is open. */
export function onBack(closeSheet) {
  close = closeSheet;
  if (isLeaving || hasEntry() === Boolean(close)) return;
  isLeaving = !close;
  if (close) history.pushState("sheet", "");
  else history.back();
}

addEventListener("popstate", () => {
  const wasPressed = !isLeaving && !hasEntry();
  isLeaving = false;
  if (wasPressed) close?.();
  else onBack(close);
});
