// The game in progress: what pads, ticks and tracks share, and New game. Only scripts make their controls.

const ENTRY = "entry ";

const gamePanel = /** @type {HTMLElement} */ (document.getElementById("game"));
const gameWords = /** @type {Record<string, string>} */ (gamePanel.dataset);
const undoButton = /** @type {HTMLButtonElement} */ (gamePanel.querySelector("[name=undo]"));

/**
 * Each makes the controls of one kind, and returns a function for each, which shows what is stored.
 * @type {(() => (() => void)[])[]}
 */
const controlMakers = [];
/** @type {(() => void)[]} */
let controlUpdates = [];

/** @param {...(string | number)} parts */
function entryName(...parts) {
  return ENTRY + JSON.stringify(parts);
}

/**
 * With its first entry the new game has begun, and the last one is gone.
 * @param {string} name
 * @param {string | true | null} value
 */
function enter(name, value) {
  remember("last game", null);
  remember(name, value);
  showGame();
}

function showGame() {
  for (const update of controlUpdates) update();
  undoButton.hidden = !recall("last game");
}

// Another number of players swaps and reuses elements, so all controls are made anew.
function makeControls() {
  for (const control of document.querySelectorAll(".played")) control.remove();
  controlUpdates = controlMakers.flatMap((make) => make());
  showGame();
}

/**
 * An element that is no part of the rules, and so is neither searched nor copied.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {Record<string, string>} attributes
 */
function playedElement(tag, className, attributes = {}) {
  const element = document.createElement(tag);
  element.className = `played ${className}`;
  for (const [name, value] of Object.entries({ ...attributes, "data-no-search": "" })) element.setAttribute(name, value);
  return element;
}

/**
 * The same for any number of players, even if it quotes a value that depends on that.
 * @param {Element} element
 * @param {string} name
 * @returns {string}
 */
function steadyAttribute(element, name) {
  const [first] = Object.values(JSON.parse(element.getAttribute("data-by-players") ?? "{}"));
  return first?.[name] ?? element.getAttribute(name) ?? "";
}

/**
 * The blocks of one kind in all rules, each with its rule's id and its number there. One in a brief is its twin.
 * @param {string} selector
 * @returns {[HTMLElement, string][]}
 */
function blocksWithKeys(selector) {
  const blocks = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(`main .rule > .own ${selector}`));
  return [...blocks].map((block) => {
    const form = block.closest(".brief");
    const others = [...(block.closest(".own")?.querySelectorAll(selector) ?? [])];
    const number = others.filter((other) => other.closest(".brief") === form).indexOf(block);
    return [block, `${block.closest(".rule")?.id} ${number}`];
  });
}

/**
 * With icons by name.
 * @param {Node | null} node
 */
function spokenWords(node) {
  /** @type {(part: Node) => string} */
  const read = (part) => {
    if (!(part instanceof Element)) return part instanceof Text ? part.data : "";
    if (part.matches(".played, del")) return "";
    return part.matches("[role=img]") ? ` ${part.getAttribute("aria-label")} ` : [...part.childNodes].map(read).join("");
  };
  return node ? read(node).replaceAll("\u2060", "").replace(/\s+/g, " ").trim() : "";
}

// A second tap, with nothing left to clear, must not cost the way back.
async function startNewGame() {
  const entries = recallAll(ENTRY);
  if (entries.length || !recall("last game")) {
    for (const [name] of entries) remember(name, null);
    remember("last game", { entries, view: readersView() });
  }
  showGame();
  await clearSearch();
  location.replace("#");
  undoButton.focus({ preventScroll: true });
  rememberView();
}

function undoNewGame() {
  const last = recall("last game");
  remember("last game", null);
  for (const [name, value] of last?.entries ?? []) remember(name, value);
  /** @type {HTMLElement} */ (gamePanel.querySelector("[name=new-game]")).focus({ preventScroll: true });
  showGame();
  returnTo(last?.view?.place);
  restoreSearch(last?.view?.search);
}

function setUpGame() {
  const button = /** @type {HTMLElement} */ (gamePanel.querySelector("[name=new-game]"));
  const inMenu = button.cloneNode(true);
  document.querySelector("nav ul")?.append(elementWith("li", "new-game", inMenu));
  for (const each of [button, inMenu]) each.addEventListener("click", startNewGame);
  undoButton.addEventListener("click", undoNewGame);
  gamePanel.hidden = false;
  document.addEventListener("ruleschange", makeControls);
  whenStoredElsewhere(showGame);
}

/** @param {() => (() => void)[]} make */
function addControls(make) {
  controlMakers.push(make);
  controlUpdates.push(...make());
  showGame();
}

setUpGame();
