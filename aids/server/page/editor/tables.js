// A table, as a grid to type and paste in, with the buttons that change its rows and columns.
import { load } from "./current.js";
import { typeOnceOpen } from "./early-typing.js";
import { tell } from "./notices.js";
import { fileChooser } from "./pictures.js";
import { isSaving } from "./saving.js";
import * as edits from "./table-edits.js";
import { GROUPS, HEADINGS, lineAt, runsOf, widthOf } from "./table-edits.js";
import { typeIn } from "./text-tools.js";
import { arrange, make, symbol, toolButton } from "./widget.js";

/** @import {Cell, Grid, Position, TableData} from "./table-edits.js" */
/** @import {Context, Control, Form, Widget} from "./widget.js" */

/** A column is at least as wide as its longest cell, up to this many characters. */
const WIDEST_COLUMN = 12;
const KEYS_HELP = "You can paste cells from a spreadsheet. Enter goes down, Alt+Enter breaks a line, and Esc comes to these buttons.";

/** By the elements of the widgets that show a rule's own tables. @type {WeakMap<Element, CellGrid>} */
const printedGrids = new WeakMap();

/**
 * For a click on the page. Says whether the cell has an input.
 * @param {Position & {table: number}} cell
 */
export function focusCell(cell) {
  const grids = [...document.querySelectorAll(".table-widget")].flatMap((element) => printedGrids.get(element) ?? []);
  return grids[cell.table]?.focus(cell) ?? false;
}

/** @type {import("./widget.js").WidgetMaker} */
export const tableWidget = (context) => new TableWidget(context);

/** The inputs. Each stays where it is, and is given whichever cell is there now. */
class CellGrid {
  /** The cell that the buttons act on. @type {Position} */
  at = { row: 0, column: 0 };
  #context;
  #head = make("thead");
  #body = make("tbody");
  /** By row. @type {Map<number, {element: HTMLElement, boxes: ReturnType<CellGrid["newBox"]>[]}>} */
  #rows = new Map();
  element = make("div", { className: "cell-grid" }, make("table", {}, this.#head, this.#body));

  /**
   * @param {Context} context
   * @param {() => void} onMove
   */
  constructor(context, onMove) {
    this.#context = context;
    this.onMove = onMove;
  }

  /** Unseen, the words are also there as text, which gives the cell its size in any browser. @param {number} row */
  newBox(row) {
    const input = make("textarea", { rows: 1, className: "cell" });
    const words = make("div", { className: "cell-words", ariaHidden: "true" });
    const picture = make("div", { className: "cell-picture note", hidden: true });
    const element = make("td", {}, picture, make("div", { className: "cell-room" }, words, input));
    const binding = this.#context.bind(input, () => {
      // To lay a long table out again at every key would slow typing, so a cell waits until its words overflow.
      const hasRoom = input === document.activeElement && input.scrollHeight <= input.clientHeight;
      if (hasRoom || words.textContent === input.value) return;
      words.textContent = input.value;
      words.style.minWidth = `${Math.min(input.value.length, WIDEST_COLUMN)}ch`;
    });
    const box = { element, input, picture, binding, start: 0, span: 1 };
    input.dataset.markup = "";
    input.addEventListener("focus", () => this.choose({ row, column: box.start }));
    return box;
  }

  /**
   * Rows above `firstRow` are left as they are.
   * @type {(grid: Grid, table: Control, readOnly: string | null, firstRow: number) => void}
   */
  show(grid, table, readOnly, firstRow) {
    /** @type {Map<number, (Cell | null)[]>} */
    const lines = new Map();
    if (grid.groups.some(Boolean)) lines.set(GROUPS, grid.groups);
    if (grid.headings.length) lines.set(HEADINGS, grid.headings);
    grid.rows.forEach((cells, row) => lines.set(row, cells));
    const tints = new Map(/** @type {TableData} */ (table.value).colors?.map(({ name, value }) => [name, value]));
    for (const row of this.#rows.keys()) {
      if (!lines.has(row)) this.#rows.delete(row);
    }
    for (const [row, cells] of lines) {
      if (row < firstRow) continue;
      const drawn = this.#rows.get(row) ?? { element: make("tr"), boxes: [] };
      this.#rows.set(row, drawn);
      const runs = runsOf(cells);
      drawn.boxes = runs.map(({ item: cell, start, span }, index) => {
        const box = Object.assign(drawn.boxes[index] ?? this.newBox(row), { start, span });
        const label = labelOf(grid, { row, column: start });
        if (box.element.colSpan !== span) box.element.colSpan = span;
        if (box.input.ariaLabel !== label) box.input.ariaLabel = label;
        box.element.style.setProperty("--tint", (row >= 0 && cell && tints.get(cell.text)) || "");
        box.picture.hidden = !cell?.image;
        box.picture.textContent = cell?.image ?? "";
        box.input.hidden = !cell?.address;
        // A binding keeps the scrolling of an input that it changes, which lays the page out: 5 s for a column of 200 rows.
        if (cell && box.input.value !== cell.text && box.input !== document.activeElement) box.input.value = cell.text;
        if (cell?.address) box.binding.show({ address: [...table.address, ...cell.address], value: cell.text, label, readOnly });
        return box;
      });
      arrange(drawn.element, drawn.boxes.map((box) => box.element));
    }
    const elements = [...lines.keys()].map((row) => /** @type {HTMLElement} */ (this.#rows.get(row)?.element));
    const headCount = lines.size - grid.rows.length;
    arrange(this.#head, elements.slice(0, headCount));
    arrange(this.#body, elements.slice(headCount));
    const row = lines.has(this.at.row) ? this.at.row : Math.max(Math.min(this.at.row, grid.rows.length - 1), 0);
    const column = Math.max(Math.min(this.at.column, lineAt(grid, row).length - 1), 0);
    this.choose(Object.assign(this.at, { row, column }));
  }

  /** @param {Position} at */
  #boxAt({ row, column }) {
    return this.#rows.get(row)?.boxes.findLast((box) => box.start <= column);
  }

  /** @param {Position} at */
  choose(at) {
    this.at = at;
    this.element.querySelector(".chosen")?.classList.remove("chosen");
    this.#boxAt(at)?.element.classList.add("chosen");
    this.onMove();
  }

  /** Selects what the cell holds, so that typing replaces it, as in a spreadsheet. @param {Position} at */
  focus(at) {
    const input = this.#boxAt(at)?.input;
    if (!input || input.hidden) return false;
    input.focus();
    input.select();
    this.choose({ row: at.row, column: at.column });
    return true;
  }
}

/** @type {(grid: Grid, at: Position) => string} */
function labelOf({ headings }, { row, column }) {
  if (row === GROUPS) return `Group over column ${column + 1}`;
  if (row === HEADINGS) return `Heading ${column + 1}`;
  return `Row ${row + 1}, ${headings[column]?.text || `column ${column + 1}`}`;
}

/** @implements {Widget} */
class TableWidget {
  #context;
  #cells;
  #rest;
  #control = /** @type {Control} */ ({});
  #grid = edits.gridOf({});
  /** Why the cells can't be changed. @type {string | null} */
  #lock = null;
  /** With the rows that are drawn already, and still on their way to the file. */
  #leastRows = 0;
  /** @type {Form | null} */
  #shownForm = null;
  /** A form's own version moves on as typing is saved. */
  #shownVersion = "";
  /** @type {Promise<unknown>} */
  #acting = Promise.resolve();
  /** Each button, and whether it can be used at a cell. @type {Map<HTMLElement, (at: Position, grid: Grid) => boolean>} */
  #buttons = new Map();
  #groupMenu = make("select", { ariaLabel: "Group of this heading", onchange: () => this.#setGroup() });
  #reason = make("p", { className: "why" });
  #tools;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
    this.#cells = new CellGrid(context, () => this.#showButtons());
    this.#rest = context.parts();
    const help = make("p", { className: "note" }, KEYS_HELP);
    this.#tools = make("div", { className: "widget" }, this.#rowAndColumnTools(), help, this.#cellTools());
    const parts = [this.#cells.element, this.#reason, this.#tools, this.#rest.element];
    this.element = make("div", { className: "widget table-widget" }, ...parts);
    this.#cells.element.addEventListener("keydown", (event) => this.#pressKey(event));
    this.#cells.element.addEventListener("keydown", selectAfterTab);
    this.#cells.element.addEventListener("paste", (event) => this.#paste(event));
    this.#cells.element.addEventListener("change", (event) => this.#dropEmptiedHeadings(event));
  }

  /** Once the last of them is left empty; not while it is being typed anew. @param {Event} event */
  #dropEmptiedHeadings({ target }) {
    const inputs = [...this.#cells.element.querySelectorAll("textarea")].filter((input) => input.closest("thead"));
    const hasPicture = this.#grid.headings.some((cell) => cell.image);
    if (!inputs.some((input) => input === target) || hasPicture || inputs.some((input) => input.value.trim())) return;
    // The focus has yet to arrive, perhaps in another heading.
    setTimeout(() => inputs.some((input) => input === document.activeElement) || this.#edit(edits.withoutHeadings));
  }

  /** @param {Control} control */
  update(control) {
    const parts = control.parts ?? [];
    if (this.#shownForm?.path !== this.#context.form.path) this.#leastRows = 0;
    this.#shownForm = this.#context.form;
    this.#shownVersion = this.#context.form.version;
    this.#control = control;
    this.#lock = parts.find((part) => part.key === "rows")?.readOnly || control.readOnly || this.#context.form.readOnly;
    this.#reason.textContent = this.#lock;
    this.#reason.hidden = !this.#lock || this.#lock === control.readOnly || this.#lock === this.#context.form.readOnly;
    this.#tools.hidden = Boolean(this.#lock);
    if (control.address[0] === "body") printedGrids.set(this.element, this.#cells);
    else printedGrids.delete(this.element);
    this.#showCells();
    this.#rest.update(parts.filter((part) => part.control !== "grid"));
  }

  /** @returns {TableData} */
  get #table() {
    return this.#control.value;
  }

  #showCells(firstRow = GROUPS) {
    const rows = [...(this.#table.rows ?? [])];
    while (rows.length < this.#leastRows) rows.push(this.#emptyRow());
    this.#grid = edits.gridOf({ ...this.#table, rows });
    this.#cells.show(this.#grid, this.#control, this.#lock, firstRow);
  }

  #emptyRow() {
    return Array(widthOf(this.#grid)).fill("");
  }

  // The buttons.

  /** @type {(button: HTMLElement, isUsable: (at: Position, grid: Grid) => boolean) => HTMLElement} */
  #when(button, isUsable) {
    this.#buttons.set(button, isUsable);
    return button;
  }

  #rowAndColumnTools() {
    /** @type {(words: string, ...buttons: HTMLElement[]) => HTMLElement} */
    const set = (words, ...buttons) =>
      make("span", { role: "group", ariaLabel: words }, make("span", { className: "note" }, words), ...buttons);
    const ofRow = set(
      "Row",
      toolButton("add", "Add a row", () => this.#addRow()),
      this.#when(toolButton("up", "Move the row up", () => this.#moveRow(-1)), ({ row }) => row > 0),
      this.#when(
        toolButton("down", "Move the row down", () => this.#moveRow(1)),
        ({ row }, { rows }) => row >= 0 && row < rows.length - 1,
      ),
      this.#when(
        toolButton("remove", "Remove the row", () => this.#removeRow()),
        ({ row }, { rows }) => row === HEADINGS || (row >= 0 && rows.length > 1),
      ),
    );
    const ofColumn = set(
      "Column",
      toolButton("add", "Add a column", () => this.#addColumn()),
      this.#when(toolButton("left", "Move the column left", () => this.#moveColumn(-1)), (at, grid) => canSwap(grid, at.column - 1)),
      this.#when(toolButton("right", "Move the column right", () => this.#moveColumn(1)), (at, grid) => canSwap(grid, at.column)),
      this.#when(
        toolButton("remove", "Remove the column", () => this.#edit((table, { column }) => edits.withoutColumn(table, column))),
        ({ column }, grid) => widthOf(grid) > 1 || column > 0,
      ),
    );
    return make("div", { className: "grid-tools" }, ofRow, ofColumn);
  }

  #cellTools() {
    /** @type {(words: string, action: () => unknown, isUsable: (at: Position, grid: Grid) => boolean) => HTMLElement} */
    const button = (words, action, isUsable) => {
      const made = make("button", { onclick: () => made.ariaDisabled === "true" || action() }, words);
      return this.#when(made, isUsable);
    };
    /** @param {string} image */
    const setPicture = (image) => this.#goTo(this.#edit((table, at) => edits.withPicture(table, at, image)), this.#cells.at);
    const chooser = fileChooser(this.#context, setPicture);
    const buttons = [
      button("Join to next", () => this.#edit(edits.withCellsJoined), (at, grid) => {
        const cells = lineAt(grid, at.row);
        return at.row !== GROUPS && cells.at(-1) !== cells[at.column];
      }),
      button("Split", () => this.#edit(edits.withCellSplit), (at, grid) => {
        const cells = lineAt(grid, at.row);
        return at.row !== GROUPS && cells.filter((cell) => cell === cells[at.column]).length > 1;
      }),
      button("Picture…", chooser.open, ({ row }) => row !== GROUPS),
      button("No picture", () => setPicture(""), (at, grid) => Boolean(lineAt(grid, at.row)[at.column]?.image)),
    ];
    const addHeadings = button("", () => this.#addHeadings(), (_, grid) => !grid.headings.length || Boolean(this.#table.blank));
    addHeadings.append(symbol("add"), "Add headings");
    addHeadings.className = "add";
    const summary = make("summary", {}, "Headings, wide cells and pictures");
    const ofHeadings = make("div", { className: "widget-buttons" }, this.#groupMenu, addHeadings);
    const ofCell = make("div", { className: "widget-buttons" }, ...buttons);
    const inside = make("div", { className: "widget" }, ofCell, chooser.element, ofHeadings);
    return make("details", { className: "fold" }, summary, inside);
  }

  #showButtons() {
    const { at } = this.#cells;
    for (const [button, isUsable] of this.#buttons) button.ariaDisabled = String(!isUsable(at, this.#grid));
    const { groups, headings } = this.#grid;
    const near = groups.slice(Math.max(at.column - 1, 0), at.column + 2).flatMap((group) => group?.text || []);
    const options = [...new Set(near)].map((name) => new Option(`Column under “${name}”`, name));
    const fresh = new Option("Column under a new group", unusedGroupName(this.#grid));
    this.#groupMenu.replaceChildren(new Option("Column in no group", ""), ...options, fresh);
    this.#groupMenu.value = groups[at.column]?.text ?? "";
    this.#groupMenu.hidden = !headings.length;
  }

  // What they do.

  /**
   * One after another, each at the cell that was chosen when it was asked for. Nothing is done to another rule's table.
   * @param {(at: Position) => Promise<unknown>} action
   * @param {() => unknown} prepare
   * @returns {Promise<unknown>} what the action gives
   */
  #act(action, prepare = () => {}) {
    const { at } = this.#cells;
    // A form's path follows its title, so this one still names the rule that was meant.
    const { form } = this.#context;
    const act = async () => {
      await prepare();
      if (this.element.isConnected && this.#context.form.path === form.path) return action(at);
      tell("Another rule was chosen before the table could be changed, so that wasn’t done.");
    };
    this.#acting = this.#acting.then(act, act);
    return this.#acting;
  }

  /**
   * One step of undo, however many cells it changes. Resolves to whether it was done.
   * @param {(table: TableData, at: Position) => TableData} edit
   */
  #edit(edit) {
    /** @param {Position} at */
    const set = (at) => this.#context.set(this.#control.address, /** @type {any} */ (edit(this.#table, at)));
    return this.#act(set, () => this.#catchUp());
  }

  /**
   * The next keys are meant for a cell that a change is still making.
   * @type {(changing: Promise<unknown>, at: Position) => void}
   */
  #goTo(changing, at) {
    typeOnceOpen(changing.then((isDone) => (isDone ? () => this.#cells.focus(at) : null)));
  }

  /** A whole table is about to be sent, so it must have all that was typed. */
  async #catchUp() {
    if (isSaving() || this.#context.form.version !== this.#shownVersion) await load();
  }

  /**
   * The position itself moves, so that a second press, which is waiting, moves the same cell on.
   * @type {(at: Position, to: Partial<Position>) => void}
   */
  #follow(at, to) {
    Object.assign(at, to);
    this.#cells.choose(this.#cells.at);
  }

  /** @param {number} row */
  #addressOf(row) {
    return [...this.#control.address, "rows", row];
  }

  /** Under the chosen row, but above a total. */
  #addRow() {
    const added = { row: 0, column: 0 };
    const adding = this.#act((at) => {
      const last = this.#grid.rows.length - (this.#table.total === "true" ? 1 : 0);
      added.row = Math.max(Math.min(at.row + 1, last), 0);
      return this.#context.insert(this.#addressOf(added.row), this.#emptyRow());
    });
    this.#goTo(adding, added);
  }

  /** It is drawn at once, as the next keys are meant for it. */
  async #addRowAtFoot() {
    const row = this.#grid.rows.length;
    const adding = this.#context.insert(this.#addressOf(row), this.#emptyRow());
    this.#leastRows = row + 1;
    // The form may not have the latest typing in the rows above.
    this.#showCells(row);
    this.#cells.focus({ row, column: 0 });
    await adding;
    if (this.#leastRows !== row + 1) return;
    this.#leastRows = 0;
    this.#showCells(Infinity);
  }

  /** @param {number} by */
  #moveRow(by) {
    this.#act(async (at) => {
      const row = at.row + by;
      if (this.#grid.rows[row] && (await this.#context.move(this.#addressOf(at.row), row))) this.#follow(at, { row });
    });
  }

  #removeRow() {
    if (this.#cells.at.row === HEADINGS) this.#edit(edits.withoutHeadings);
    else this.#act(async ({ row }) => this.#grid.rows.length > 1 && this.#context.remove(this.#addressOf(row)));
  }

  #addColumn() {
    const row = this.#grid.headings.length ? HEADINGS : 0;
    const column = Math.min(this.#cells.at.column + 1, widthOf(this.#grid));
    this.#goTo(this.#edit((table) => edits.withColumnAt(table, column)), { row, column });
  }

  /** @param {number} by */
  #moveColumn(by) {
    this.#act(async (at) => {
      const column = at.column + by;
      const left = Math.min(column, at.column);
      if (!canSwap(this.#grid, left)) return;
      const table = /** @type {any} */ (edits.withColumnsSwapped(this.#table, left));
      if (await this.#context.set(this.#control.address, table)) this.#follow(at, { column });
    }, () => this.#catchUp());
  }

  #addHeadings() {
    const column = this.#grid.headings.length;
    this.#goTo(this.#edit(edits.withMoreHeadings), { row: HEADINGS, column });
  }

  #setGroup() {
    const name = this.#groupMenu.value;
    const isNew = name === unusedGroupName(this.#grid);
    const grouping = this.#edit((table, { column }) => edits.withGroup(table, column, name || null));
    if (isNew) this.#goTo(grouping, { ...this.#cells.at, row: GROUPS });
  }

  // Keys, and pasting.

  /** @param {KeyboardEvent} event */
  #pressKey(event) {
    const input = event.target;
    if (!(input instanceof HTMLTextAreaElement) || event.isComposing || event.ctrlKey || event.metaKey) return;
    const { key, altKey, shiftKey } = event;
    const { row, column } = this.#cells.at;
    const isAtFoot = row === this.#grid.rows.length - 1;
    if (key === "Escape") this.#tools.querySelector("button")?.focus();
    else if (key === "Enter" && altKey) typeIn(input, "\n");
    else if (key === "Enter" && !shiftKey && isAtFoot && !this.#lock && this.#table.total !== "true") this.#addRowAtFoot();
    else if (key === "Enter") this.#cells.focus({ row: row + (shiftKey ? -1 : 1), column });
    else if (key === "ArrowUp" && !shiftKey && isAtEdge(input, 0)) this.#cells.focus({ row: row - 1, column });
    else if (key === "ArrowDown" && !shiftKey && isAtEdge(input, input.value.length)) this.#cells.focus({ row: row + 1, column });
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {ClipboardEvent} event */
  #paste(event) {
    const [input, copied] = [event.target, event.clipboardData?.getData("text/plain") ?? ""];
    if (!(input instanceof HTMLTextAreaElement) || this.#lock || !/[\t\n]/.test(copied)) return;
    event.preventDefault();
    const range = edits.rangeIn(copied);
    if (range.flat().length === 1) return typeIn(input, range[0][0]);
    const at = { row: Math.max(this.#cells.at.row, HEADINGS), column: this.#cells.at.column };
    this.#goTo(this.#edit((table) => edits.withRange(table, at, range)), at);
  }
}

/** With the next; but the headings of columns to write in stay past the others. @type {(grid: Grid, column: number) => boolean} */
const canSwap = (grid, column) => column >= 0 && column + 1 < grid.origins.length && column + 1 !== widthOf(grid);

/** @param {Grid} grid */
function unusedGroupName({ groups }) {
  const names = groups.map((group) => group?.text);
  let name = "Group";
  for (let number = 2; names.includes(name); number++) name = `Group ${number}`;
  return name;
}

/**
 * Whether an arrow key should leave the cell: its caret is at that end, or it is short.
 * @type {(input: HTMLTextAreaElement, end: number) => boolean}
 */
function isAtEdge({ value, selectionStart, selectionEnd }, end) {
  return [selectionStart, selectionEnd].includes(end) || (value.length <= WIDEST_COLUMN && !value.includes("\n"));
}

/**
 * Typing replaces a cell that Tab reaches, as it does after Enter. Browsers do that for inputs, but not for text areas.
 * @param {KeyboardEvent} event
 */
function selectAfterTab({ key, currentTarget }) {
  if (key !== "Tab") return;
  /** @param {Event} event */
  const select = ({ target }) => target instanceof HTMLTextAreaElement && target.select();
  currentTarget?.addEventListener("focusin", select, { once: true });
  setTimeout(() => currentTarget?.removeEventListener("focusin", select));
}
