// Measures each table, to keep its first column and its headings in view where they leave room to read the rest.

const MOST_SHARE_FOR_FIRST_COLUMN = 0.5;
const MOST_SHARE_FOR_HEADINGS = 0.4;
const LEAST_SHARE_FOR_LONG_TABLE = 0.5;

const widthOf = (element) => boxOf(element).width;

function fitTable(frame) {
  const scroller = frame.querySelector(".scroll[role]");
  const table = scroller.querySelector("table");
  if (!frame.offsetWidth) return; // hidden

  const scrolledBy = scroller.scrollLeft;
  frame.querySelector(".kept-headings")?.remove();
  frame.classList.remove("wide", "keeps-headings");
  frame.style.removeProperty("--fixed-width");

  const isWide = widthOf(table) > widthOf(scroller) + 1;
  frame.classList.toggle("wide", isWide);
  const fixedWidth = isWide ? widthToFix(table, widthOf(scroller)) : 0;
  frame.style.setProperty("--fixed-at", fixedWidth ? "0px" : "auto");
  frame.style.setProperty("--fixed-width", `${fixedWidth}px`);
  scroller.scrollLeft = scrolledBy;

  if (!shouldKeepHeadings(table)) return;
  frame.classList.add("keeps-headings");
  frame.style.setProperty("--headings-height", `${boxOf(table.tHead).height}px`);
  if (isWide) keepCopyOfHeadings(scroller);
}

// That of the first column, if any other column fits beside it. Otherwise 0.
function widthToFix(table, room) {
  const first = table.querySelector("tbody tr > :first-child:not([colspan])");
  if (!first || widthOf(first) > room * MOST_SHARE_FOR_FIRST_COLUMN) return 0;
  const others = [...table.querySelectorAll("tr > :not(:first-child, [colspan])")];
  return others.every((cell) => widthOf(first) + widthOf(cell) <= room) ? widthOf(first) : 0;
}

function shouldKeepHeadings(table) {
  const room = document.documentElement.clientHeight;
  const isLong = table.offsetHeight > room * LEAST_SHARE_FOR_LONG_TABLE;
  return isLong && table.tHead && table.tHead.offsetHeight <= room * MOST_SHARE_FOR_HEADINGS;
}

// Inside a box that scrolls sideways nothing can stick to the window, so a copy outside it does.
function keepCopyOfHeadings(scroller) {
  const table = scroller.querySelector("table");
  const headings = table.tHead.cloneNode(true);
  const originals = table.tHead.querySelectorAll("th, td");
  headings.querySelectorAll("th, td").forEach((cell, index) => {
    cell.style.width = cell.style.minWidth = cell.style.maxWidth = `${widthOf(originals[index])}px`;
  });
  const tableCopy = table.cloneNode(false);
  tableCopy.append(headings);

  const copy = elementWith("div", "scroll kept-headings");
  copy.inert = true;
  copy.setAttribute("aria-hidden", "true");
  copy.setAttribute("data-no-search", "");
  copy.append(tableCopy, scroller.querySelector(".more").cloneNode());
  scroller.before(copy);
  scroller.onscroll = () => (copy.scrollLeft = scroller.scrollLeft);
  copy.scrollLeft = scroller.scrollLeft;
}

// Fitting may change a table's size, which a browser forbids while it is reporting sizes.
const tableSizes = new ResizeObserver((entries) => {
  requestAnimationFrame(() => entries.forEach((entry) => fitTable(entry.target)));
});

function fitTables() {
  for (const frame of document.querySelectorAll(".table-frame")) {
    fitTable(frame);
    tableSizes.observe(frame);
  }
}

fitTables();
addEventListener("resize", fitTables);
document.addEventListener("ruleschange", fitTables);
document.fonts.addEventListener("loadingdone", fitTables);
