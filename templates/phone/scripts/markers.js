// A box to tick at each numbered step, and a marker on each track.

const LONGEST_STEP_NAME = 60;

/** @typedef {{ item: Element, name: string, label: string, put: (box: Element) => void }} Step */

/**
 * Only the box and the number beside it tick a step, so its words can still be selected and its links followed.
 * @param {Step} step
 */
function makeTick({ item, name, label, put }) {
  const box = playedElement("input", "", { type: "checkbox", autocomplete: "off", "aria-label": label });
  const target = playedElement("label", "tick");
  target.append(box);
  put(target);
  box.addEventListener("change", () => enter(name, box.checked || null));
  return () => {
    box.checked = recall(name) === true;
    item.classList.toggle("ticked", box.checked);
  };
}

/**
 * The steps of a round come again, so after the last a button clears them, and those within them.
 * @param {Element} list
 * @param {Step[]} steps
 */
function makeRestart(list, steps) {
  const within = steps.filter((step) => list.contains(step.item));
  const last = within.findLast((step) => step.item.parentElement === list);
  const button = playedElement("button", "restart", { type: "button" });
  button.append(gameWords.clearTicks);
  list.after(button);
  button.addEventListener("click", () => {
    list.querySelector("input")?.focus();
    for (const step of within) enter(step.name, null);
  });
  return () => void (button.hidden = !last || recall(last.name) !== true);
}

/** @returns {Step[]} */
function stepsThatAreRules() {
  return [...document.querySelectorAll("main ol.rules > .rule")].map((item) => {
    const link = /** @type {Element} */ (item.querySelector(".rule-link"));
    return {
      item,
      // The id of a step with no title may pass to another when the page is rebuilt.
      name: entryName("step", item.id, steadyAttribute(link, "data-name")),
      label: link.getAttribute("data-name") ?? "",
      put: (box) => item.querySelector(".gutter")?.after(box),
    };
  });
}

/** @returns {Step[]} Their words may depend on the number of players, so they go by their number, of so many. */
function stepsInTexts() {
  return blocksWithKeys("ol:has(> li[value])").flatMap(([list, key]) =>
    [...list.children].map((item, index) => ({
      item,
      name: entryName("item", key, index + 1, list.children.length),
      label: spokenWords(item).slice(0, LONGEST_STEP_NAME),
      put: (box) => item.prepend(box),
    })),
  );
}

function makeTicks() {
  const steps = [...stepsThatAreRules(), ...stepsInTexts()];
  const lists = new Set(steps.flatMap((step) => step.item.parentElement ?? []));
  return [...steps.map(makeTick), ...[...lists].map((list) => makeRestart(list, steps))];
}

/**
 * Its spaces are radio buttons, so the arrow keys move the marker. A second tap, or the space bar, takes it off.
 * @param {[HTMLElement, string]} block
 */
function makeMarker([track, key]) {
  const name = entryName("track", key);
  const group = track.closest(".brief") ? `${key} brief` : key;
  const spaces = [...track.querySelectorAll("li")];
  const names = spaces.map((space) => spokenWords(space.querySelector("b")));
  const buttons = spaces.map((space, index) => {
    const value = `${names[index]}#${names.slice(0, index + 1).filter((other) => other === names[index]).length}`;
    const label = spokenWords(space) || String(index + 1);
    const button = playedElement("input", "", { type: "radio", name: group, value, autocomplete: "off", "aria-label": label });
    const toggle = () => enter(name, recall(name) === value ? null : value);
    button.addEventListener("click", toggle);
    button.addEventListener("keyup", (event) => {
      if (event.key !== " ") return;
      event.preventDefault();
      toggle();
    });
    return space.appendChild(button);
  });
  track.appendChild(playedElement("p", "hint")).append(gameWords.tapForMarker);
  return () => {
    const marked = recall(name);
    for (const button of buttons) button.checked = button.value === marked;
  };
}

addControls(makeTicks);
addControls(() => blocksWithKeys(".track").map(makeMarker));
