// What a widget is, what it is given, and the small parts that widgets are built from.

/** @typedef {string | Data[] | {[key: string]: Data}} Data */
/** @typedef {(string | number)[]} Address */

/**
 * One part of a form, as the server describes it.
 * @typedef {object} Control
 * @property {string} control the name of its widget
 * @property {string} key
 * @property {string} label
 * @property {string} help
 * @property {Address} address
 * @property {any} value its data
 * @property {boolean} isCommon
 * @property {string | null} readOnly the reason, if it is
 * @property {string} placeholder
 * @property {{value: string, label: string, path?: string, depth?: number}[]} [choices] a rule has its path and depth
 * @property {number} [least]
 * @property {number} [most]
 * @property {Control[]} [parts]
 * @property {boolean} [isFixed] of a list, whose items can't be moved or removed
 * @property {{label: string, value: any}[]} [adds]
 */

/**
 * Of a rule, or of the game, whose path is "".
 * @typedef {object} Form
 * @property {string} game
 * @property {string} path
 * @property {string} id
 * @property {string} version
 * @property {number | null} line
 * @property {boolean} isChanged
 * @property {boolean} isBriefStale
 * @property {string} droppedBrief the game's short form, which house rules have left behind
 * @property {string | null} readOnly
 * @property {string} inheritedColor
 * @property {Record<string, object | null>} moves
 * @property {{id: string, title: string, isShown: boolean}[]} aids
 * @property {{label: string, command: object}[]} [offers] ways out of being read-only
 * @property {Control} root
 */

/**
 * `update` is called at once, and again with each new form: of any rule, at any address, but with the same `control`.
 * It must keep the inputs that it can, as one of them may have the caret.
 * @typedef {object} Widget
 * @property {HTMLElement} element
 * @property {(control: Control) => void} update
 */

/**
 * Keeps one input and one address in step. It ends by itself once its input has left the page.
 * @typedef {object} Binding
 * @property {(at: Pick<Control, "address" | "value" | "label" | "readOnly">) => void} show
 * @property {(value: string) => void} enter for a value that is chosen, not typed: a step of undo by itself
 */

/**
 * A widget's way to the file. Each operation resolves, once the new form is drawn, to whether it was done.
 * @typedef {object} Context
 * @property {Form} form the one being shown
 * @property {(input: HTMLInputElement | HTMLTextAreaElement, onChange?: () => void) => Binding} bind
 * @property {(control: Control) => Widget} draw any control, by the widget that it names, with its label; not yet updated
 * @property {() => {element: HTMLElement, update: (parts: Control[]) => void}} parts controls under one another, the rare ones folded away
 * @property {(address: Address, value: Data) => Promise<boolean>} set
 * @property {(address: Address, value: Data) => Promise<boolean>} insert the address ends in the index
 * @property {(address: Address) => Promise<boolean>} remove
 * @property {(address: Address, to: number) => Promise<boolean>} move
 * @property {(address: Address) => boolean} focus the first input at or under an address, unfolding it; says if there is one
 */

/** @typedef {(context: Context) => Widget} WidgetMaker */

/** Strokes on a grid of 16. */
const SYMBOLS = {
  up: "M8 13V3M4 7l4-4 4 4",
  down: "M8 3v10M4 9l4 4 4-4",
  left: "M13 8H3M7 4 3 8l4 4",
  right: "M3 8h10M9 4l4 4-4 4",
  add: "M3.5 8h9M8 3.5v9",
  remove: "m4 4 8 8M12 4l-8 8",
};

let idsMade = 0;

export const newId = () => `control-${++idsMade}`;

/**
 * Children that are strings become text, so that no word of a game is ever read as HTML.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @param {keyof typeof SYMBOLS} name */
export function symbol(name) {
  const namespace = "http://www.w3.org/2000/svg";
  const [picture, path] = [document.createElementNS(namespace, "svg"), document.createElementNS(namespace, "path")];
  picture.setAttribute("class", "symbol");
  picture.setAttribute("viewBox", "0 0 16 16");
  picture.ariaHidden = "true";
  path.setAttribute("d", SYMBOLS[name]);
  picture.append(path);
  return picture;
}

/**
 * A small button with a symbol for its words. It does nothing while its `ariaDisabled` is "true".
 * @param {keyof typeof SYMBOLS} name
 * @param {string} words
 * @param {() => unknown} action
 */
export function toolButton(name, words, action) {
  const button = make("button", { className: "tool quiet", ariaLabel: words, title: words }, symbol(name));
  button.addEventListener("click", () => button.ariaDisabled === "true" || action());
  return button;
}

/**
 * Gives a parent these children, and leaves in the page those that it has: one that is put back loses the focus.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function arrange(parent, children) {
  for (const child of [...parent.children]) {
    if (!children.includes(child)) child.remove();
  }
  children.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
}

/**
 * Whether there is anything in some data.
 * @param {Data | null | undefined} value
 * @returns {boolean}
 */
export function isFilled(value) {
  return typeof value === "string" ? value !== "" : Object.values(value ?? {}).some(isFilled);
}

/**
 * An element of the editor's own markup.
 * @param {string} id
 */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
