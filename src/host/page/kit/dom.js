// Describes elements, and brings the document into line with a description. Elements that stay are kept, and with them
// the focus and the scroll position. A string is always text, never markup.

/**
 * Attributes, `style` as an object, `onEVENT` listeners, a `key` to tell siblings apart, and `mounted`, which is
 * called once with the new element.
 * @typedef {Record<string, any>} Props
 */
/** @typedef {{selector: string, props: Props, children: Child[]}} Sketch */
/** @typedef {Sketch | Node | string | false | null | undefined | Children} Child */
/** @typedef {{[index: number]: Child} & {length: number, flat: Function}} Children */

const SVG_TAGS = new Set(["svg", "g", "path", "circle", "polyline", "mask"]);

/** @type {WeakMap<Node, {identity: string, props: Props, born: number}>} */
const drawn = new WeakMap();

/**
 * @param {string} selector A tag and its classes: "button.primary".
 * @param {Props} [props]
 * @param {Child[]} children
 * @returns {Sketch}
 */
export function h(selector, props = {}, ...children) {
  return { selector, props, children };
}

/**
 * Someone's own words, which may run from right to left.
 * @param {string} selector
 * @param {string | null | undefined} text
 */
export function words(selector, text) {
  return text ? h(selector, { dir: "auto" }, text) : null;
}

/**
 * How long an element has been there, in milliseconds.
 * @param {Node} element
 */
export function ageOf(element) {
  return performance.now() - (drawn.get(element)?.born ?? 0);
}

/**
 * @param {Element} parent
 * @param {Child} children
 */
export function patch(parent, children) {
  /** @type {Map<string, Node[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) {
    const identity = node instanceof Text ? "" : drawn.get(node)?.identity;
    if (identity !== undefined) spare.set(identity, [...(spare.get(identity) ?? []), node]);
  }
  const flat = /** @type {unknown[]} */ ([children]).flat(Infinity).filter(Boolean);
  const nodes = /** @type {(Sketch | Node | string)[]} */ (flat).map((child) => nodeFor(child, spare));

  const wanted = new Set(nodes);
  for (const node of [...parent.childNodes]) if (!wanted.has(node)) node.remove();
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/**
 * @param {Sketch | Node | string} child
 * @param {Map<string, Node[]>} spare
 */
function nodeFor(child, spare) {
  if (child instanceof Node) return child;
  if (typeof child === "string") {
    const text = spare.get("")?.shift() ?? new Text();
    if (text.nodeValue !== child) text.nodeValue = child;
    return text;
  }
  const { key, mounted, ...props } = child.props;
  const [tag, ...classes] = child.selector.split(".");
  const identity = `${child.selector} ${key}`;
  const element = /** @type {HTMLElement} */ (spare.get(identity)?.shift() ?? create(tag));
  const before = drawn.get(element);
  props.class = [...classes, ...[props.class].flat()].filter(Boolean).join(" ") || null;
  drawn.set(element, { identity, props, born: before?.born ?? performance.now() });
  // Children first, since a list's value names one of them.
  patch(element, child.children);
  for (const name of Object.keys({ ...before?.props, ...props })) set(element, name, props[name], before?.props[name]);
  if (!before && mounted) queueMicrotask(() => mounted(element));
  return element;
}

/** @param {string} tag */
function create(tag) {
  return SVG_TAGS.has(tag) ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {any} value
 * @param {any} before
 */
function set(element, name, value, before) {
  if (name.startsWith("on")) {
    // A listener that happened to return false would cancel its event.
    Reflect.set(element, name, value && ((/** @type {Event} */ event) => void value(event)));
  } else if (name === "value" || name === "checked") {
    if (Reflect.get(element, name) !== value) Reflect.set(element, name, value);
  } else if (name === "style") {
    for (const property of Object.keys({ ...before, ...value })) {
      if (value?.[property] !== before?.[property]) element.style.setProperty(property, value?.[property] ?? null);
    }
  } else if (value !== before) {
    const absent = value === undefined || value === null || (value === false && !name.startsWith("aria-"));
    if (absent) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}
