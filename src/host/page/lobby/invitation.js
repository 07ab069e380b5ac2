// How to join, for the host's screen: the QR code, the address and the code.

import { dropDown } from "../kit/controls.js";
import { h, words } from "../kit/dom.js";
import { Fetched } from "../kit/fetched.js";
import { redraw } from "../kit/redraw.js";
import { say } from "../kit/say.js";

const PATIENCE_MS = 40_000;
/** The host may be moved to another network. */
const FRESH_MS = 5000;

/** @type {Fetched<import("../types.js").PageInvitation>} */
const fetched = new Fetched("invitation");
/** Which of the host's addresses is shown. */
let chosen = 0;
/** @type {"new" | "waiting" | "overdue"} */
let patience = "new";

let renewal = 0;

function details() {
  renewal ||= setInterval(() => fetched.expire(), FRESH_MS);
  const invitation = fetched.get();
  const address = invitation?.addresses[chosen] ?? invitation?.addresses[0];
  if (!invitation || !address) return undefined;
  const [url, svg] = address;
  const src = `data:image/svg+xml,${encodeURIComponent(svg ?? "")}`;
  const qr = h("img.qr", { src, alt: say("page-qr") });
  return { ...invitation, qr, address: h("p.address", {}, typed(url)) };
}

/**
 * As little as must be typed.
 * @param {string} url
 */
function typed(url) {
  return url.replace(/^http:\/\/|\/?#.*$|\/$/g, "");
}

export function fullInvitation() {
  const shown = details();
  if (!shown) return h("section.invitation", {}, h("span.spinner"));
  if (patience === "new") {
    patience = "waiting";
    setTimeout(() => {
      patience = "overdue";
      redraw();
    }, PATIENCE_MS);
  }
  /** @type {[string, string][]} */
  const options = shown.addresses.map(([url], place) => [`${place}`, typed(url)]);
  const others = dropDown(say("page-address"), options, `${chosen}`, (place) => {
    chosen = Number(place);
    redraw();
  });
  return h(
    "section.invitation",
    { "aria-label": say("page-invitation") },
    shown.qr,
    h(
      "div",
      {},
      h("p.quiet", {}, say("page-scan")),
      shown.address,
      h("p.quiet", {}, say("page-enter-code")),
      h("p.code", {}, shown.code),
    ),
    options.length > 1 && h("label.other", {}, say("page-other-network"), others),
    h("div", { role: "status" }, patience === "overdue" && words("p.advice", shown.advice)),
  );
}

/** For latecomers, beside the board. */
export function shortInvitation() {
  const shown = details();
  return shown && h("div.invitation.short", {}, shown.qr, h("div", {}, shown.address, h("p.code", {}, shown.code)));
}
