// The page's words, which its host or its export has put into it in the game's language.

/** @type {Record<string, Record<string, string>>} By id, and then by plural category. */
const WORDS = JSON.parse(document.getElementById("words")?.textContent ?? "{}");
const { lang } = document.documentElement;
const plurals = new Intl.PluralRules(lang);
/** @type {Intl.ListFormat | undefined} */
let lists;

/**
 * A message's words, with its named parts between them. `count` also chooses the plural.
 * @template T
 * @param {string} id
 * @param {Record<string, T>} parts
 * @returns {(string | T)[]}
 */
export function phrase(id, parts) {
  const forms = WORDS[id] ?? { other: id };
  const text = forms[plurals.select(Number(parts.count))] ?? forms.other;
  return text.split(/\{\$(\w+)\}/).map((piece, place) => (place % 2 ? parts[piece] : piece));
}

/**
 * @param {string} id
 * @param {Record<string, string | number>} [parts]
 */
export function say(id, parts = {}) {
  return phrase(id, parts)
    .map((part) => part.toLocaleString(lang))
    .join("");
}

/** @param {(string | number)[]} items */
export function listOf(items) {
  return (lists ??= new Intl.ListFormat(lang)).format(items.map(String));
}

/** @param {number} whole */
export function thousands(whole) {
  return whole.toLocaleString(lang);
}

/** A browser takes a while over its first list and its first number, which had better not be within a tap. */
export function prepareWords() {
  listOf([thousands(1000), ""]);
}

/** @param {string} stored Such as "2031-04-28 09:41". Anything else is shown as it is. */
export function dayAndTime(stored) {
  const moment = new Date(stored.replace(" ", "T"));
  return Number.isNaN(moment.getTime())
    ? stored
    : moment.toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" });
}
