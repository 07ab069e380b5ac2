// Who answers, and for how long the game lasts.

import { checkBox, dropDown } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { say } from "../kit/say.js";

/** @param {import("../play/table.js").Table} table */
export function lessonSettings(table) {
  const { settings } = table.view.page.lesson;
  if (!settings) return null;
  const { everyone_answers, minutes, lengths, length_note } = settings;
  /** @type {[string, string][]} */
  const options = lengths.map(([length, name]) => [`${length ?? ""}`, name]);
  /** @param {string} length */
  const setLength = (length) => table.order({ lesson: { minutes: length ? Number(length) : null } });
  return h(
    "div.row.settings",
    {},
    dropDown(say("page-length"), options, `${minutes ?? ""}`, setLength),
    everyone_answers !== null &&
      checkBox(say("page-everyone-answers-each"), everyone_answers, (isOn) =>
        table.order({ lesson: { everyone_answers: isOn } }),
      ),
    minutes !== null && h("small.quiet", {}, length_note),
  );
}
