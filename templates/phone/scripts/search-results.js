// A result as the reader sees it: the rule's title, its section, and as much of it as often answers the question.

const EXCERPT_CHARACTERS = 260;
const CHARACTERS_BEFORE_HIT = 50;
const EXCERPT_ROWS = 7;
const ENDS_A_CLAUSE = /[.,;:!?…。，；：！？)]\s*$/;

// It keeps bold, italics, a strike and the tint of a house rule. A link would fight the result's own.
function withStylesOf(node, passage, copies) {
  for (let above = node.parentElement; above !== passage.element && passage.element.contains(above); above = above.parentElement) {
    if (above.matches("b, i, s, mark")) copies = [elementWith(above.localName, above.matches("mark") ? above.className : "", ...copies)];
  }
  return copies;
}

function copyOfPiece(passage, piece, start, end, hits) {
  const isHit = hitsOnPiece(passage, piece, hits).length > 0;
  if (piece.node instanceof Text) return markedText(passage, Math.max(start, piece.start), Math.min(end, piece.end), hits);
  if (!piece.node.matches(".icon")) return isHit ? markedText(passage, piece.start, piece.end, hits) : [];
  const icon = piece.node.cloneNode(true);
  icon.classList.toggle("found", isHit);
  return [icon];
}

function copyOfPassage(passage, hits, start = 0, end = passage.text.length) {
  const pieces = passage.pieces.filter((piece) => piece.start < end && start < piece.end);
  const unbrokenRunOf = (piece) => piece?.node.parentElement?.closest(".unbroken");
  const nodes = [];
  pieces.forEach((piece, at) => {
    const copies = withStylesOf(piece.node, passage, copyOfPiece(passage, piece, start, end, hits));
    if (!unbrokenRunOf(piece)) nodes.push(...copies);
    else if (unbrokenRunOf(piece) === unbrokenRunOf(pieces[at - 1])) nodes.at(-1).append(...copies);
    else nodes.push(elementWith("span", "unbroken", ...copies));
  });
  return nodes;
}

function termCountIn(passages, hits) {
  return new Set(hits.filter((hit) => passages.includes(hit.passage)).map((hit) => hit.term)).size;
}

// The start of the word at that place, so that no excerpt cuts one.
function startOfWordAt(text, place) {
  return wordsIn(text).find((word) => word.end > place)?.start ?? text.length;
}

// From the rule's start if the best hit is then in sight, and otherwise from shortly before that hit.
function startOfExcerpt(passages, hits) {
  const counts = passages.map((passage) => termCountIn([passage], hits));
  const best = counts.indexOf(Math.max(...counts));
  const inBest = hits.filter((hit) => hit.passage === passages[best]);
  const [hit] = inBest.sort((one, other) => other.term.weight * other.nearness - one.term.weight * one.nearness || one.start - other.start);
  const lengthBefore = totalOf(passages.slice(0, best).map((passage) => passage.text.length));
  if (!hit || lengthBefore + hit.end <= EXCERPT_CHARACTERS) return { first: 0, start: 0 };
  if (hit.end <= EXCERPT_CHARACTERS) return { first: best, start: 0 };
  return { first: best, start: startOfWordAt(passages[best].text, hit.start - CHARACTERS_BEFORE_HIT) };
}

function separatorAfter(passage) {
  if (passage.element.matches(".stats > :last-child > dd")) return elementWith("br");
  if (ENDS_A_CLAUSE.test(passage.text)) return " ";
  return passage.element.matches("dt, .flow-label") ? ": " : " · ";
}

function excerptOf(passages, hits) {
  if (!passages.length) return [];
  let { first, start } = startOfExcerpt(passages, hits);
  const nodes = first || start ? ["… "] : [];
  let room = EXCERPT_CHARACTERS;
  for (const passage of passages.slice(first)) {
    const fits = passage.text.length - start <= room + CHARACTERS_BEFORE_HIT;
    if (!fits) return [...nodes, ...copyOfPassage(passage, hits, start, startOfWordAt(passage.text, start + room)), "…"];
    nodes.push(...copyOfPassage(passage, hits, start), separatorAfter(passage));
    room -= passage.text.length - start;
    start = 0;
  }
  return nodes.slice(0, -1);
}

function copyOfRow(row, cells, hits) {
  const copy = row.cloneNode(false);
  for (const cell of row.cells) {
    const passage = cells.find((one) => one.element === cell);
    const unsearched = cell.matches(".played > th") ? cell.textContent : writtenIn(cell);
    copy.appendChild(cell.cloneNode(false)).append(...(passage ? copyOfPassage(passage, hits) : [unsearched]));
  }
  return copy;
}

// The headings, a pad's names, and the rows that have a hit; with none, the first rows. Cells that span rows need all of theirs.
function excerptOfTable(table, cells, hits) {
  const all = [...table.tBodies[0].rows];
  const withHits = all.filter((row) => hits.some((hit) => row.contains(hit.passage.element ?? null)));
  const wanted = all.filter((row) => !withHits.length || withHits.includes(row) || row.dataset.purpose === "name");
  const rows = table.tBodies[0].querySelector("[rowspan]") ? all : wanted.slice(0, EXCERPT_ROWS);
  const part = (tag, some) => elementWith(tag, "", ...some.map((row) => copyOfRow(row, cells, hits)));
  const copy = elementWith("table", table.className, part("thead", [...(table.tHead?.rows ?? [])]), part("tbody", rows));
  return elementWith("div", "result-table", copy, rows.length < wanted.length ? "…" : "");
}

// A result's table can't be scrolled by hand, so it starts at the column that matched, beside the first if both fit.
function showMatchedColumn(frame) {
  const cell = frame.querySelector("tr > :not(:first-child) .found")?.closest("th, td");
  if (!cell || boxOf(cell).right <= boxOf(frame).right) return;
  const fixedWidth = widthToFix(frame.firstChild, frame.clientWidth);
  frame.classList.toggle("keeps-first", fixedWidth > 0);
  frame.style.setProperty("--fixed-width", `${fixedWidth}px`);
  frame.scrollLeft = boxOf(cell).left - boxOf(frame).left - fixedWidth;
}

// The table that has a hit, or the first one of a rule that was found as a whole: by its title, a tag or a keyword.
function tableOfResult({ entry, hits }) {
  const cells = entry.passages.filter((passage) => passage.element?.matches("th, td"));
  const isFoundAsWhole = hits.some((hit) => !["text", "brief"].includes(hit.passage.kind));
  const cell = cells.find((passage) => termCountIn([passage], hits)) ?? (isFoundAsWhole && cells[0]);
  return cell ? [excerptOfTable(cell.element.closest("table"), cells, hits)] : [];
}

// A result has no pictures, so one's name stands in it only if that has a hit which the title lacks.
function isIdlePicture(passage, hits) {
  const { title } = passage.entry;
  const isPicture = passage.pieces.every(({ node }) => (node instanceof Text ? !node.data.trim() : node.matches(".picture")));
  return isPicture && termCountIn([passage, title], hits) === termCountIn([title], hits);
}

// The full text, unless the brief has more of the words. A heading with no words of its own lists its rules.
function textOfResult({ entry, hits }) {
  const isProse = (passage) => !passage.element.matches("th, td") && !isIdlePicture(passage, hits);
  const prose = (kind) => entry.passages.filter((passage) => passage.kind === kind && isProse(passage));
  const [full, brief] = [prose("text"), prose("brief")];
  if (termCountIn([...full, entry.title], hits) < termCountIn([...brief, entry.title], hits)) return excerptOf(brief, hits);
  if (full.length) return excerptOf(full, hits);
  return excerptOf(entry.children.map((child) => child.title).filter(Boolean), []);
}

function titlesAbove(entry) {
  if (!entry.parent) return [];
  return [...titlesAbove(entry.parent), entry.parent.title].filter(Boolean);
}

// A rule without a title goes by that of the rule that it is in, or else by the game's.
function resultElement(result) {
  const { entry, hits } = result;
  const above = titlesAbove(entry);
  const title = entry.title ?? above.pop();
  const link = elementWith("a", "", ...(title ? copyOfPassage(title, hits) : [document.querySelector("h1").textContent]));
  link.href = `#${entry.anchor}`;
  const ofKind = (kind) => entry.passages.filter((passage) => passage.kind === kind);
  const emblems = ofKind("emblem").flatMap((passage) => copyOfPassage(passage, hits));
  for (const emblem of emblems) emblem.setAttribute?.("aria-hidden", "true");
  const tags = ofKind("tag").flatMap((passage) => [elementWith("span", passage.element.className, ...copyOfPassage(passage, hits)), " "]);
  const section = above.flatMap((passage) => [" › ", ...copyOfPassage(passage, [])]).slice(1);
  const item = elementWith(
    "li",
    colorClassOf(entry),
    elementWith("div", "result-head", elementWith("h2", "", ...emblems, link), elementWith("span", "result-section", ...section)),
    elementWith("p", "result-text", ...tags, ...textOfResult(result)),
    ...tableOfResult(result),
  );
  item.addEventListener("click", (event) => event.target.closest("a") && markOpenedRule(result));
  return item;
}

function colorClassOf(entry) {
  const own = [...entry.element.classList].find((name) => /^c\d+$/.test(name));
  return own ?? (entry.parent ? colorClassOf(entry.parent) : "");
}
