// Tells a player who is not looking at the page what has happened, and that it is their turn.

import { announce } from "../kit/notices.js";
import { listOf, say } from "../kit/say.js";

/** @import {View} from "../types.js" */

/** More would keep a screen reader from getting to the prompt. */
const MOMENTS_SPOKEN = 5;

/** @param {View} view */
export function isMyTurn({ seat, to_act, over, page }) {
  return page.stage === "playing" && page.players.length > 0 && !over && seat !== null && seat === to_act;
}

/** @param {View} view */
export function turnOf({ to_act, page }) {
  return { seat: to_act, isReply: page.screen?.is_reply ?? false };
}

/**
 * @param {View | null} before
 * @param {View} view
 */
export function newMoments(before, view) {
  const seen = before && (before.page.stage === "lobby" ? 0 : before.page.screen?.events);
  return view.page.screen?.moments.filter(({ index }) => index >= (seen ?? Infinity)) ?? [];
}

/**
 * @param {View | null} before
 * @param {View} view
 */
export function tellChanges(before, view) {
  document.title = (isMyTurn(view) ? say("page-your-turn") + " · " : "") + (view.page.title || "Gridsmith");
  const told = newMoments(before, view).flatMap(({ text }) => text ?? []);
  const said = before ? situation(before) : [];
  const news = situation(view).filter((line) => !said.includes(line));
  for (const line of new Set([...told.slice(-MOMENTS_SPOKEN), ...news])) announce(line);

  // A browser refuses to vibrate until the page has been touched, and some cannot at all.
  if (isMyTurn(view) && before && !isMyTurn(before) && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
}

/** @param {View} view */
function situation(view) {
  const { stage, screen, place } = view.page;
  const { question, prompt, result, tiles } = screen ?? {};
  const lines = [
    { lobby: say("page-in-lobby"), playing: say("page-game-on"), paused: say("page-game-paused") }[stage],
    isMyTurn(view) && say("page-your-turn-spoken"),
    question?.text,
    question?.solution,
    view.page.company.absence?.text,
    prompt,
    tiles?.marked.length && say("page-hint", { tiles: listOf(tiles.marked) }),
    result?.title,
    place,
  ];
  return lines.flatMap((line) => line || []);
}
