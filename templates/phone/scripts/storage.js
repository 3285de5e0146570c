// All that outlasts the page. Each thing has its own key, so that two tabs never overwrite each other's entries.

// Raise it if a stored name or value comes to mean something else, and carry the old ones over.
const STORAGE_FORMAT = 1;

// All local files may share one store, and two pages may have one title, or take turns at one address.
const PAGE_ADDRESS = location.pathname.replace(/\/index\.html$/, "/");
const STORAGE_PREFIX = `player-aids ${STORAGE_FORMAT} ${JSON.stringify([PAGE_ADDRESS, document.title])} `;

/**
 * What the browser refused, as JSON. It lasts as long as the page.
 * @type {Map<string, string | null>}
 */
const unstored = new Map();
const storageNotice = /** @type {HTMLElement} */ (document.getElementById("not-stored"));

/**
 * @param {string} name
 * @param {unknown} value Null forgets it.
 */
function remember(name, value) {
  const json = value === null ? null : JSON.stringify(value);
  try {
    if (json === null) localStorage.removeItem(STORAGE_PREFIX + name);
    else localStorage.setItem(STORAGE_PREFIX + name, json);
    unstored.delete(name);
  } catch {
    unstored.set(name, json);
  }
  storageNotice.hidden = !unstored.size;
}

/**
 * @param {string} name
 * @returns {any} Null if there is none, or if it is damaged.
 */
function recall(name) {
  try {
    return JSON.parse((unstored.has(name) ? unstored.get(name) : localStorage.getItem(STORAGE_PREFIX + name)) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Each name that starts so, with its value.
 * @param {string} start
 * @returns {[string, unknown][]}
 */
function recallAll(start) {
  const names = new Set([...storedNames(), ...unstored.keys()].filter((name) => name.startsWith(start)));
  return [...names].filter((name) => recall(name) !== null).map((name) => [name, recall(name)]);
}

function storedNames() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(STORAGE_PREFIX));
    return keys.map((key) => key.slice(STORAGE_PREFIX.length));
  } catch {
    return [];
  }
}

/** @param {() => void} follow Called when another tab may have stored something. */
function whenStoredElsewhere(follow) {
  addEventListener("storage", follow);
  // A page that the browser had put to sleep heard nothing.
  addEventListener("pageshow", follow);
  document.addEventListener("visibilitychange", follow);
}

storageNotice.querySelector("button")?.addEventListener("click", () => storageNotice.remove());
// So that a refusal shows before anything is lost.
remember("opened", true);
