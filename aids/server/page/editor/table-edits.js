// What can be done to a table's columns and cells. Each function gives new data, and knows nothing of the page.

/** @typedef {string | {text?: string, span?: string, image?: string}} CellData */
/** @typedef {CellData | {name: string, value: CellData[]}[]} HeadingData */
/** @typedef {{name: string, value: string}} Setting */
/**
 * @typedef {object} TableData
 * @property {HeadingData[]} [columns]
 * @property {CellData[][]} [rows]
 * @property {Setting[]} [widths]
 * @property {Setting[]} [align]
 * @property {Setting[]} [colors]
 * @property {string} [blank]
 * @property {string} [total]
 */
/** @typedef {{row: number, column: number}} Position */

/**
 * Its `address` is that of its words, within the table's data; null if the data lacks it.
 * @typedef {{text: string, image: string, address: (string | number)[] | null}} Cell
 */
/**
 * A table with a slot for every column: a cell that spans is the same object in several.
 * @typedef {object} Grid
 * @property {Cell[]} headings any past the end of the rows stand over the columns to write in
 * @property {(Cell | null)[]} groups over each heading
 * @property {Cell[][]} rows
 * @property {(number | null)[]} origins where each column was before the edit
 */

/** The row of a position among the headings, and among their groups. */
export const HEADINGS = -1;
export const GROUPS = -2;
const WIDEST_SPAN = 100;
const BETWEEN_GROUP_AND_HEADING = [" / ", ": ", ", ", " "];

/** @returns {Cell} */
const newCell = (text = "") => ({ text, image: "", address: null });

/**
 * @param {CellData} data
 * @param {(string | number)[]} address
 * @returns {Cell[]}
 */
function slotsOf(data, address) {
  if (typeof data === "string") return [{ text: data, image: "", address }];
  const cell = { text: data.text ?? "", image: data.image ?? "", address: [...address, "text"] };
  const span = Math.min(Math.max(parseInt(data.span ?? "") || 1, 1), WIDEST_SPAN);
  return Array(span).fill(cell);
}

/**
 * Rows that are too short are filled up.
 * @param {TableData} table
 * @returns {Grid}
 */
export function gridOf(table) {
  const rows = (table.rows ?? []).map((cells, row) => cells.flatMap((cell, at) => slotsOf(cell, ["rows", row, at])));
  /** @type {Grid} */
  const grid = { headings: [], groups: [], rows, origins: [] };
  /** @type {(slots: Cell[], group: Cell | null) => void} */
  const addHeadings = (slots, group) => {
    grid.headings.push(...slots);
    grid.groups.push(...slots.map(() => group));
  };
  (table.columns ?? []).forEach((item, index) => {
    if (!Array.isArray(item)) return addHeadings(slotsOf(item, ["columns", index]), null);
    item.forEach(({ name = "", value = [] }, entry) => {
      const slots = value.flatMap((cell, at) => slotsOf(cell, ["columns", index, entry, "value", at]));
      addHeadings(slots, { text: name, image: "", address: ["columns", index, entry, "name"] });
    });
  });
  grid.origins = grid.headings.map((_, column) => column);
  widen(grid, Math.max(1, table.blank ? 0 : grid.headings.length, ...rows.map((cells) => cells.length)));
  grid.origins = grid.origins.map((_, column) => column);
  return grid;
}

/**
 * @param {Grid} grid
 * @param {number} width
 */
function widen(grid, width) {
  for (const cells of linesOf(grid)) {
    while (cells.length < width) cells.push(newCell());
  }
  while (grid.groups.length < grid.headings.length) grid.groups.push(null);
  while (grid.origins.length < width) grid.origins.push(null);
}

/** @param {Grid} grid */
const linesOf = (grid) => (grid.headings.length ? [grid.headings, ...grid.rows] : grid.rows);

/** @type {(grid: Grid, row: number) => Cell[]} */
export const lineAt = (grid, row) => (row < 0 ? grid.headings : grid.rows[row]) ?? [];

/** Without the columns to write in. @param {Grid} grid */
export const widthOf = (grid) => grid.rows[0]?.length ?? grid.origins.length;

/**
 * Neighbouring slots that hold the same thing.
 * @template Item
 * @param {Item[]} slots
 * @returns {{item: Item, start: number, span: number}[]}
 */
export function runsOf(slots) {
  const runs = [];
  for (const [start, item] of slots.entries()) {
    if (start && slots[start - 1] === item) runs[runs.length - 1].span += 1;
    else runs.push({ item, start, span: 1 });
  }
  return runs;
}

/**
 * A cell that an edit has cut in two keeps its words in the first piece.
 * @param {Cell[]} slots
 * @param {Set<Cell>} written
 * @returns {CellData[]}
 */
function dataOf(slots, written = new Set()) {
  return runsOf(slots).flatMap(/** @returns {CellData[]} */ ({ item: cell, span }) => {
    if (written.has(cell)) return Array(span).fill("");
    written.add(cell);
    const { text, image } = cell;
    if (span === 1 && !image) return [text];
    return [{ ...(text && { text }), ...(span > 1 && { span: String(span) }), ...(image && { image }) }];
  });
}

/** @type {(grid: Grid) => HeadingData[]} */
function columnsOf({ headings, groups }) {
  const written = new Set();
  const names = groups.map((group) => group?.text ?? null);
  return runsOf(names).flatMap(/** @returns {HeadingData[]} */ ({ item: name, start, span }) => {
    const value = dataOf(headings.slice(start, start + span), written);
    return name === null ? value : [[{ name, value }]];
  });
}

/** As the build compares headings: whatever their case, spaces, dashes, emphasis and signs of notes. @param {string} name */
function keyOf(name) {
  const words = name.replace(/\{[^}]*\}/g, "").trim() || name;
  return words.replace(/[\s*†‡§¶]/g, "").replace(/[–—−‑]/g, "-").toLowerCase();
}

/** @type {(grid: Grid, column: number) => string[]} */
function namesOf({ headings, groups }, column) {
  const [heading, group] = [headings[column]?.text ?? "", groups[column]?.text];
  const withGroup = group ? [...BETWEEN_GROUP_AND_HEADING.map((between) => group + between + heading), group] : [];
  return [heading, ...withGroup].filter(Boolean);
}

/** @type {(grid: Grid, name: string) => number[]} */
function columnsNamed(grid, name) {
  const columns = [...grid.origins.keys()];
  const headed = columns.filter((column) => namesOf(grid, column).map(keyOf).includes(keyOf(name)));
  return headed.length ? headed : columns.filter((column) => String(column + 1) === name);
}

/**
 * Widths or alignments stay with their columns, under another name if need be, and go when those do.
 * @type {(settings: Setting[], before: Grid, after: Grid) => Setting[]}
 */
function settingsAfter(settings, before, after) {
  const followed = settings.flatMap(({ name, value }) => {
    const origins = columnsNamed(before, name);
    if (!origins.length) return [{ name, value }];
    const columns = origins.map((origin) => after.origins.indexOf(origin)).filter((column) => column >= 0);
    const named = columnsNamed(after, name).filter((column) => after.origins[column] !== null);
    if (columns.length && String(named) === String(columns.toSorted((one, other) => one - other))) return [{ name, value }];
    return columns.map((column) => {
      const own = namesOf(after, column).find((each) => String(columnsNamed(after, each)) === String(column));
      return { name: own ?? String(column + 1), value };
    });
  });
  return [...new Map(followed.map((setting) => [setting.name, setting])).values()];
}

/** @type {(table: TableData, edit: (grid: Grid) => void) => TableData} */
function edited(table, edit) {
  const [before, after] = [gridOf(table), gridOf(table)];
  edit(after);
  const changed = { ...table, columns: columnsOf(after), rows: after.rows.map((cells) => dataOf(cells)) };
  if (table.widths) changed.widths = settingsAfter(table.widths, before, after);
  if (table.align) changed.align = settingsAfter(table.align, before, after);
  return changed;
}

/** It joins the group on its left, and any cell that spans across it. @type {(table: TableData, column: number) => TableData} */
export const withColumnAt = (table, column) =>
  edited(table, (grid) => {
    for (const cells of linesOf(grid)) {
      cells.splice(column, 0, cells[column] && cells[column] === cells[column - 1] ? cells[column] : newCell());
    }
    if (grid.headings.length) grid.groups.splice(column, 0, grid.groups[column - 1] ?? null);
    grid.origins.splice(column, 0, null);
  });

/** @type {(table: TableData, column: number) => TableData} */
export const withoutColumn = (table, column) =>
  edited(table, (grid) => {
    for (const slots of [...linesOf(grid), grid.groups, grid.origins]) slots.splice(column, 1);
  });

/** That column and the next change places. @type {(table: TableData, column: number) => TableData} */
export const withColumnsSwapped = (table, column) =>
  edited(table, (grid) => {
    for (const slots of /** @type {unknown[][]} */ ([...linesOf(grid), grid.groups, grid.origins])) {
      if (column + 1 < slots.length) slots.splice(column, 2, slots[column + 1], slots[column]);
    }
  });

/** A row of empty headings; or one more heading, over a column to write in. @type {(table: TableData) => TableData} */
export const withMoreHeadings = (table) =>
  edited(table, (grid) => {
    grid.headings.push(newCell());
    widen(grid, widthOf(grid));
  });

/** @type {(table: TableData) => TableData} */
export const withoutHeadings = (table) => edited(table, (grid) => Object.assign(grid, { headings: [], groups: [] }));

/** With null, the heading is in no group. @type {(table: TableData, column: number, name: string | null) => TableData} */
export const withGroup = (table, column, name) =>
  edited(table, ({ headings, groups }) => {
    const heading = headings[column];
    groups.fill(name === null ? null : newCell(name), headings.indexOf(heading), headings.lastIndexOf(heading) + 1);
  });

/** The cell takes in the next one, with its words. @type {(table: TableData, at: Position) => TableData} */
export const withCellsJoined = (table, { row, column }) =>
  edited(table, (grid) => {
    const cells = lineAt(grid, row);
    const cell = cells[column];
    const start = cells.lastIndexOf(cell) + 1;
    const next = cells[start];
    const end = cells.lastIndexOf(next) + 1;
    cell.text = [...new Set([cell.text, next.text])].join(" ").trim();
    cell.image ||= next.image;
    cells.fill(cell, start, end);
    if (row < 0) grid.groups.fill(grid.groups[column], start, end);
  });

/** @type {(cells: Cell[], column: number) => void} */
function split(cells, column) {
  const cell = cells[column];
  const [first, last] = [cells.indexOf(cell), cells.lastIndexOf(cell)];
  for (let covered = first + 1; covered <= last; covered++) cells[covered] = newCell();
}

/** @type {(table: TableData, at: Position) => TableData} */
export const withCellSplit = (table, { row, column }) => edited(table, (grid) => split(lineAt(grid, row), column));

/** @type {(table: TableData, at: Position, image: string) => TableData} */
export const withPicture = (table, { row, column }, image) =>
  edited(table, (grid) => (lineAt(grid, row)[column].image = image));

/**
 * The range's first cell lands at that position, and the table grows to hold it. Its total stays last.
 * @type {(table: TableData, at: Position, range: string[][]) => TableData}
 */
export const withRange = (table, { row, column }, range) =>
  edited(table, (grid) => {
    const width = Math.max(widthOf(grid), column + Math.max(...range.map((texts) => texts.length)));
    const isAboveTotal = table.total === "true" && row < grid.rows.length - 1;
    const total = isAboveTotal ? grid.rows.splice(-1) : [];
    while (grid.rows.length < row + range.length) grid.rows.push([]);
    grid.rows.push(...total);
    const isHeadingsAlone = row === HEADINGS && range.length === 1 && table.blank;
    if (!isHeadingsAlone) widen(grid, width);
    range.forEach((texts, down) => {
      const cells = lineAt(grid, row + down);
      texts.forEach((text, across) => {
        if (cells[column + across]) split(cells, column + across);
        cells[column + across] = newCell(text);
      });
    });
    widen(grid, widthOf(grid));
  });

/**
 * The rows of what a spreadsheet copies: tabs between cells, and quotes round one with a tab or a line break in it.
 * Any other quotes are the cell's own, as in `"Lucky" Jack`.
 * @param {string} copied
 */
export function rangeIn(copied) {
  const text = copied.replace(/\r\n?/g, "\n").replace(/\n$/, "");
  const cell = /(?:"((?:[^"]|"")*)"|([^\t\n]*))(\t|\n|$)/y;
  /** @type {string[][]} */
  const rows = [[]];
  for (let found; (found = cell.exec(text)); ) {
    const [, quoted, bare, end] = found;
    const isWrapped = quoted !== undefined && /[\t\n"]/.test(quoted);
    const words = isWrapped ? quoted.replaceAll('""', '"') : (bare ?? `"${quoted}"`);
    rows[rows.length - 1].push(words.trim());
    if (!end) break;
    if (end === "\n") rows.push([]);
  }
  return rows;
}
