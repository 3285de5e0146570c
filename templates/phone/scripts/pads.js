// Score pads. aids/blocks/table/pad.py tells what their rows and columns are for.

const TERM = /[+-]?(?:\d+\.?\d*|\.\d+)/g;
const SUM = /^(?:[+-]?(?:\d+\.?\d*|\.\d+)(?=[+-]|$))*[+-]?$/;
const IN_THOUSANDS = /^[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*$/;
const PAD_LANGUAGE = document.documentElement.lang.split("-")[0];
const SCORE_FORMAT = new Intl.NumberFormat(PAD_LANGUAGE, { numberingSystem: "latn", useGrouping: false, maximumFractionDigits: 6 });
const THOUSANDS_SIGN = new Intl.NumberFormat(PAD_LANGUAGE).format(10000)[2];

/**
 * @typedef {object} PadCell
 * @property {HTMLInputElement | HTMLOutputElement} field
 * @property {string} purpose
 * @property {string} name What it is stored under.
 * @property {PadLine} row
 * @property {PadLine} column
 *
 * @typedef {{ heading: string, cells: PadCell[] }} PadLine
 */

/**
 * The numbers in "12", "−2,5" or "3+4": one NaN if it is no such thing.
 * A keyboard has the decimal sign of the phone, which need not be that of the game, so both are read.
 * @param {string} typed
 */
function numbersTyped(typed) {
  const plain = typed
    .normalize("NFKC")
    .replace(/[−–—]/g, "-")
    .replace(/[\d.,]+/g, (number) => (number.match(IN_THOUSANDS)?.[1] === THOUSANDS_SIGN ? number.replace(/\D/g, "") : number))
    .replace(/\s*([+-])\s*/g, "$1")
    .replaceAll(",", ".")
    .trim();
  return SUM.test(plain) ? (plain.match(TERM) ?? []).map(Number) : [NaN];
}

/** @param {number[]} numbers Rounded, so that 0.1 + 0.2 ties with 0.3. */
function sumOfScores(numbers) {
  return Number(numbers.reduce((sum, number) => sum + number, 0).toFixed(6)) + 0;
}

/** @param {number[]} terms */
function sumAsText(terms) {
  if (!terms.length) return "";
  return terms.some(Number.isNaN) ? "?" : SCORE_FORMAT.format(sumOfScores(terms));
}

/**
 * Fills in a line's subtotals and total, and returns all that it added.
 * @param {PadLine} line
 */
function addUp(line) {
  const terms = [];
  let subtotalled = 0;
  for (const { field, purpose } of line.cells) {
    if (purpose === "score") terms.push(...numbersTyped(field.value));
    if (!(field instanceof HTMLOutputElement)) continue;
    const sum = sumAsText(purpose === "total" ? terms : terms.slice(subtotalled));
    // Or a screen reader would say every total at every key.
    if (field.value !== sum) field.value = sum;
    subtotalled = terms.length;
  }
  return terms;
}

/** @param {PadLine} line */
function nameOfLine(line) {
  return line.cells.find((cell) => cell.purpose === "name")?.field.value.trim() ?? "";
}

/**
 * All who tie for the lead. A line with no name and no score is an empty seat. While a total is unknown, no one leads.
 * @param {Map<PadLine, number[]>} scores
 * @param {boolean} lowestWins
 */
function leadersOf(scores, lowestWins) {
  if (![...scores.values()].some((terms) => terms.length)) return [];
  const seated = [...scores].filter(([line, terms]) => terms.length || nameOfLine(line));
  const totals = seated.map(([, terms]) => sumOfScores(terms));
  const best = lowestWins ? Math.min(...totals) : Math.max(...totals);
  return seated.filter((_, index) => totals[index] === best).map(([line]) => line);
}

/**
 * @param {string} purpose
 * @param {string} name
 */
function makePadField(purpose, name) {
  if (purpose.endsWith("total")) return playedElement("output", "");
  const keyboard = purpose === "score" ? "decimal" : "text";
  const attributes = { inputmode: keyboard, enterkeyhint: "next", autocomplete: "off", spellcheck: "false", size: "1" };
  const field = playedElement("input", `pad-${purpose}`, attributes);
  field.addEventListener("input", () => enter(name, field.value || null));
  field.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && goToNextField(field));
  if (purpose === "score") {
    // A finger lands in the middle of a cell, where "+3" would turn 12 into 1+32. A second tap may put the caret there.
    const goToEnd = () => field.setSelectionRange(field.value.length, field.value.length);
    field.addEventListener("focus", () => {
      showPadKeys(field);
      field.addEventListener("click", goToEnd, { once: true });
    });
    field.addEventListener("blur", () => {
      showPadKeys(null);
      const terms = numbersTyped(field.value);
      if (terms.length > 1) enter(name, sumAsText(terms));
    });
  }
  return field;
}

/** @param {HTMLInputElement} field */
function goToNextField(field) {
  const fields = [...(field.closest("table")?.querySelectorAll("input") ?? [])];
  const next = fields[fields.indexOf(field) + 1];
  if (next) next.focus();
  else field.blur();
}

/**
 * Above a pad whose players have nowhere for their names.
 * @param {HTMLTableElement} table
 */
function addRowOfNames(table) {
  const model = table.querySelector("tbody tr[data-key]");
  const row = playedElement("tr", "", { "data-key": "names", "data-purpose": "name" });
  for (const cell of model?.querySelectorAll("th, td") ?? []) {
    const copy = row.appendChild(document.createElement(cell.matches(".write-in") ? "td" : "th"));
    for (const name of ["colspan", "data-key", ...(cell.matches(".write-in") ? ["class"] : [])]) {
      if (cell.hasAttribute(name)) copy.setAttribute(name, steadyAttribute(cell, name));
    }
    if (copy.localName === "th" && !copy.cellIndex) copy.append(elementWith("i", "", gameWords.name));
  }
  table.tBodies[0].prepend(row);
}

/**
 * Puts a field in each cell to write in.
 * @param {HTMLTableElement} table
 * @param {string} key
 */
function makePadCells(table, key) {
  /** @type {Map<string, PadLine>} */
  const columns = new Map();
  /** @type {PadLine[]} */
  const rows = [];
  for (const element of /** @type {NodeListOf<HTMLElement>} */ (table.querySelectorAll("tr[data-key]"))) {
    const heading = spokenWords(element.querySelector("th:not([scope=col])")) || (element.dataset.purpose === "name" ? gameWords.name : "");
    /** @type {PadLine} */
    const row = { heading: heading || String(rows.length + 1), cells: [] };
    rows.push(row);
    for (const cell of /** @type {NodeListOf<HTMLElement>} */ (element.querySelectorAll("td[data-key]"))) {
      const columnKey = steadyAttribute(cell, "data-key");
      const column = columns.get(columnKey) ?? { heading: cell.dataset.key?.replace(/#\d+$/, "") ?? "", cells: [] };
      columns.set(columnKey, column);
      const purpose = purposeOfCell(table, element, cell);
      if (!purpose) continue;
      const name = entryName("pad", key, steadyAttribute(element, "data-key"), columnKey);
      const made = { field: cell.appendChild(makePadField(purpose, name)), purpose, name, row, column };
      row.cells.push(made);
      column.cells.push(made);
    }
  }
  return { rows, columns: [...columns.values()] };
}

/**
 * Null where a line of names crosses one of totals.
 * @param {HTMLElement} table
 * @param {HTMLElement} row
 * @param {HTMLElement} cell
 */
function purposeOfCell(table, row, cell) {
  const { adds } = table.dataset;
  const [ofRow, ofColumn] = [row.dataset.purpose, cell.dataset.purpose];
  if (ofRow === "name" || ofColumn === "name") return (ofRow ?? "name") === (ofColumn ?? "name") ? "name" : null;
  if (!adds) return "words";
  return (adds === "rows" ? (ofColumn ?? ofRow) : ofRow) ?? "score";
}

/**
 * It outlasts New game, as Brief does.
 * @param {HTMLTableElement} table
 * @param {string} name
 */
function makeLowestWinsSwitch(table, name) {
  const box = playedElement("input", "", { type: "checkbox", autocomplete: "off" });
  const label = playedElement("label", "lowest-wins");
  label.append(box, gameWords.lowestWins);
  table.closest(".table-frame")?.after(label);
  box.addEventListener("change", () => {
    remember(name, box.checked || null);
    showGame();
  });
  return box;
}

/** @param {[HTMLElement, string]} block */
function makePad([block, key]) {
  const table = /** @type {HTMLTableElement} */ (block);
  const { players, adds } = table.dataset;
  if (players === "columns" && !table.querySelector("tr[data-purpose=name] > td[data-key]")) addRowOfNames(table);
  const { rows, columns } = makePadCells(table, key);
  table.style.setProperty("--pad-columns", String(columns.length));
  const lowestWins = players && adds ? makeLowestWinsSwitch(table, `lowest wins ${key}`) : null;
  const unnamed = (/** @type {number} */ number) => (players === "columns" ? gameWords.playerNumber : "{}").replace("{}", String(number));

  return () => {
    const cells = rows.flatMap((row) => row.cells);
    for (const { field, name, purpose } of cells) {
      if (!(field instanceof HTMLInputElement)) continue;
      const stored = String(recall(name) ?? "");
      if (field.value !== stored) field.value = stored;
      field.setAttribute("aria-invalid", String(purpose === "score" && numbersTyped(stored).some(Number.isNaN)));
    }
    if (lowestWins) lowestWins.checked = recall(`lowest wins ${key}`) === true;
    const leaders = showTotals(adds === "rows" ? rows : columns, adds === "rows" ? columns : [], lowestWins);
    for (const { field, purpose, row, column } of cells) {
      const leads = purpose === "total" && (leaders.includes(row) || leaders.includes(column));
      const named = (/** @type {PadLine} */ line) => (purpose !== "name" && nameOfLine(line)) || line.heading;
      const parts = [named(column) || unnamed(columns.indexOf(column) + 1), named(row), ...(leads ? [gameWords.leader] : [])];
      field.setAttribute("aria-label", parts.join(", "));
      field.classList.toggle("leader", leads);
      field.style.setProperty("--letters", String(field.value.length || 1));
    }
    showNamesInKeptHeadings(table);
    captionPadKeys();
  };
}

/**
 * Returns the leaders, if the pad has that switch.
 * @param {PadLine[]} lines
 * @param {PadLine[]} across Those that may have totals too, in a last row.
 * @param {HTMLInputElement | null} lowestWins
 */
function showTotals(lines, across, lowestWins) {
  const scored = lines.filter((line) => line.cells.some((cell) => cell.purpose === "score"));
  const scores = new Map(scored.map((line) => [line, addUp(line)]));
  for (const line of across) {
    const foot = line.cells.filter((cell) => !scored.includes(cell.row) && cell.purpose === "total");
    const above = line.cells.filter((cell) => scored.includes(cell.row)).flatMap((cell) => numbersTyped(cell.field.value));
    for (const { field } of foot) if (field.value !== sumAsText(above)) field.value = sumAsText(above);
  }
  return lowestWins ? leadersOf(scores, lowestWins.checked) : [];
}

/**
 * What a cell of a pad holds now, for a result or a message. Empty for any other cell.
 * @param {Element} cell
 */
function writtenIn(cell) {
  const field = /** @type {PadCell["field"] | null} */ (cell.querySelector(":scope.write-in > .played"));
  if (!field) return "";
  return field.matches(".leader") ? `${field.value} ★`.trim() : field.value;
}

/** @param {HTMLTableElement} table */
function showNamesInKeptHeadings(table) {
  const fields = table.querySelectorAll("thead input");
  const copies = table.closest(".table-frame")?.querySelectorAll(".kept-headings input") ?? [];
  copies.forEach((copy, index) => copy.replaceWith(fields[index].cloneNode()));
}

// A phone's number keyboard may have no minus, no plus and no Enter. They stand on the bar while a score is typed.

const padKeys = /** @type {HTMLElement} */ (document.getElementById("pad-keys"));
/** @type {HTMLInputElement | null} */
let typedScore = null;

/** @param {HTMLInputElement | null} field */
function showPadKeys(field) {
  typedScore = field;
  padKeys.hidden = !field;
  captionPadKeys();
  keepScoreAboveKeys();
}

// After the browser's own scrolling, which takes no account of the keys, and may leave half of a cell out of sight.
function keepScoreAboveKeys() {
  requestAnimationFrame(() => {
    const cell = typedScore?.parentElement;
    if (!cell) return;
    cell.scrollIntoView({ block: "nearest", inline: "nearest" });
    scrollBy(0, Math.max(0, boxOf(cell).bottom - boxOf(padKeys).top));
  });
}

// A cell is too narrow for a long sum, and its headings may be out of sight.
function captionPadKeys() {
  padKeys.querySelector("small")?.replaceChildren(typedScore?.getAttribute("aria-label") ?? "");
  padKeys.querySelector("b")?.replaceChildren(typedScore?.value ?? "");
}

/** @param {string} typed The sign of its last number is turned. */
function withSignTurned(typed) {
  const [, before, sign, number] = typed.match(/^(.*?)([+−-]?)([^+−-]*)$/) ?? [];
  const plus = before ? "+" : "";
  return before + (sign && sign !== "+" ? plus : "-") + number;
}

/** @param {Event} event */
function pressPadKey({ target }) {
  const field = typedScore;
  if (!field || !(target instanceof HTMLButtonElement)) return;
  if (target.name === "next") return goToNextField(field);
  field.value = target.name === "sign" ? withSignTurned(field.value) : field.value.replace(/[+−-]?$/, "+");
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

document.getElementById("bar")?.append(padKeys);
// The score keeps the focus, and so the keyboard stays up.
padKeys.addEventListener("mousedown", (event) => event.preventDefault());
padKeys.addEventListener("click", pressPadKey);
visualViewport?.addEventListener("resize", keepScoreAboveKeys);
addControls(() => blocksWithKeys("[role=group] > table[data-adds]").map(makePad));
