// The pane's tabs: "rules", "aids", "game", "languages" and "yaml".
import "./markup.js";

const tabs = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".editor-tabs [role=tab]")]);
/** @type {(() => void)[]} */
const listeners = [];
let shown = "rules";

export const shownTab = () => shown;

/** @param {() => void} listener */
export const onTab = (listener) => listeners.push(listener);

/** @param {string} name */
export function showTab(name) {
  if (name === shown) return;
  shown = name;
  for (const tab of tabs) {
    const isShown = tab.id === `${name}-tab`;
    tab.ariaSelected = String(isShown);
    tab.tabIndex = isShown ? 0 : -1;
    document.getElementById(tab.id.replace("-tab", "-pane"))?.toggleAttribute("hidden", !isShown);
  }
  document.body.classList.toggle("editing-yaml", name === "yaml");
  for (const listener of listeners) listener();
}

tabs.forEach((tab, index) => {
  tab.addEventListener("click", () => showTab(tab.id.replace("-tab", "")));
  tab.addEventListener("keydown", ({ key }) => {
    const next = { ArrowLeft: index - 1, ArrowRight: (index + 1) % tabs.length, Home: 0, End: -1 }[key];
    if (next !== undefined) tabs.at(next)?.focus();
  });
});
