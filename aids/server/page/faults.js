// Errors, warnings and notes, in a drawer under the pages.
import { byId, element } from "./dom.js";
import { listen } from "./session.js";

const drawer = byId("faults");
const ENDED = "player-aids has stopped. Start it again, and this page will carry on.";

/** Whether the drawer is open, by its worst fault. The player's own folding is kept here too. */
const isOpen = { error: true, warning: false, note: false };
const SEVERITIES = Object.keys(isOpen);
/** While there is no current picture, what stops it matters more than the old picture's warnings. */
let isStopped = true;
let listed = "[]";

function counted(faults, severity) {
  const count = faults.filter((fault) => fault.severity === severity).length;
  if (count === 0) return "";
  return count === 1 ? `1 ${severity}` : `${count} ${severity}s`;
}

function entry({ severity, text }) {
  const [headline, ...rest] = text.split("\n");
  const made = element("div", { className: `fault ${severity}` }, element("p", {}, headline));
  if (rest.length) made.append(element("pre", {}, rest.join("\n")));
  return made;
}

function foldingList(faults) {
  const worst = SEVERITIES.find((severity) => counted(faults, severity));
  const counts = SEVERITIES.map((severity) => counted(faults, severity)).filter(Boolean).join(", ");
  // In a narrow window, the place alone would fill the line.
  const message = faults[0].text.split("\n")[0].replace(/^.*?: (error|warning): /, "");
  const summary = element("summary", { id: "faults-summary" }, element("b", {}, counts), element("span", {}, message));
  const list = element("div", { className: "list", tabIndex: 0 }, ...faults.map(entry));
  const details = element("details", { className: worst, open: isOpen[worst] }, summary, list);
  summary.addEventListener("click", () => (isOpen[worst] = !details.open));
  return details;
}

/** An unchanged list is left alone, so that a screen reader doesn't read it out at every key. */
function show(faults) {
  if (JSON.stringify(faults) === listed) return;
  listed = JSON.stringify(faults);
  const hadFocus = drawer.contains(document.activeElement);
  drawer.replaceChildren(...(faults.length ? [foldingList(faults)] : []));
  if (hadFocus) (byId("faults-summary") ?? byId("stage")).focus();
}

listen("state", (state) => {
  // From one good picture to the next, the fuller list in the details stands until the new details come.
  if (isStopped || !state.shown) show(state.faults);
  isStopped = !state.shown;
});

listen("details", (details) => {
  const notes = details.notes.map((text) => ({ severity: "note", text }));
  if (!isStopped) show([...details.faults, ...notes]);
});

listen("failure", (text) => {
  isStopped = true;
  show([{ severity: "error", text }]);
});

listen("offline", () => {
  isStopped = true;
  listed = ENDED;
  drawer.replaceChildren(element("p", { className: "ended" }, ENDED));
});
