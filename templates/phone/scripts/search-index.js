// The page's rules as the search reads them, and where each word occurs.
//
// An entry is a rule. A passage is a stretch of it, such as its title, a paragraph or a cell, with its `text` and the
// `pieces` (text nodes and icons) that gave it. An occurrence is a `start` and an `end` in the text of a passage.

const PASSAGES = "h2, .lead, .gutter, .tag, p, li, th, td, dt, dd, div, .flow-label";
const UNSEARCHED = "[data-no-search], [hidden], [aria-hidden], template, .disc, .number, .flow-said";
const WITHIN_A_PHRASE = /^[\s\p{Cf}\p{Pd}'’:/]*$/u;
const HYPHEN = /^[-‐‑]$/;

const totalOf = (numbers) => numbers.reduce((total, number) => total + number, 0);

function kindOfPassage(element) {
  if (element.matches("h2, .lead")) return "title";
  if (element.matches(".gutter")) return "emblem";
  if (element.matches(".tag")) return "tag";
  return element.closest(".brief") ? "brief" : "text";
}

// An icon or a picture reads as its name.
function textOfPiece(node) {
  return node instanceof Text ? node.data : ` ${node.getAttribute("aria-label") ?? ""} `;
}

function* piecesIn(element) {
  for (const node of element.childNodes) {
    if (node instanceof Text) yield node;
    else if (!(node instanceof Element) || node.matches(UNSEARCHED)) continue;
    else if (node instanceof SVGElement) yield node;
    else yield* piecesIn(node);
  }
}

function passagesIn(part, entry) {
  const passages = [];
  for (const node of piecesIn(part)) {
    const isEmblem = node instanceof SVGElement && part.matches("h2") && node === part.firstChild;
    const element = isEmblem ? node : node.parentElement.closest(PASSAGES);
    if (passages.at(-1)?.element !== element) {
      passages.push({ entry, element, kind: isEmblem ? "emblem" : kindOfPassage(element), text: "", pieces: [] });
    }
    const passage = passages.at(-1);
    const start = passage.text.length;
    passage.text += textOfPiece(node);
    passage.pieces.push({ node, start, end: passage.text.length });
  }
  return passages.filter((passage) => passage.text.trim());
}

function readEntry(element, parent, parts) {
  const entry = { element, anchor: element.id, parent, children: [] };
  entry.passages = parts.flatMap((part) => passagesIn(part, entry));
  for (const text of element.dataset.keywords?.split(",") ?? []) entry.passages.push({ entry, kind: "keyword", text, pieces: [] });
  entry.title = entry.passages.find((passage) => passage.kind === "title");
  return entry;
}

function readRules(rules, parent) {
  return [...rules].flatMap((rule) => {
    const entry = readEntry(rule, parent, [...rule.querySelectorAll(":scope > h2, :scope > .own")]);
    parent?.children.push(entry);
    return [entry, ...readRules(rule.querySelectorAll(":scope > .rules > .rule"), entry)];
  });
}

// A player who looks for a rule that is gone should learn so. Its result leads to the list of changes.
function readRemovedRules(list) {
  return [...list.element.querySelectorAll(':scope > [data-kind="removed"] > li > b')].map((title) => {
    const item = title.parentElement;
    const removed = elementWith("span", "tag", item.parentElement.previousElementSibling.textContent);
    const entry = { ...readEntry(item, list, []), anchor: list.anchor };
    const titles = passagesIn(title, entry).map((passage) => ({ ...passage, kind: "title" }));
    return Object.assign(entry, { title: titles[0], passages: [...titles, ...passagesIn(removed, entry)] });
  });
}

// The list of changes holds old wording, so only its name is read. That name also finds each rule that it lists.
function readHouseRules(rules, name) {
  const changes = document.getElementById("changes");
  if (!changes) return [];
  const list = readEntry(changes, null, [changes.querySelector("h2")]);
  const listed = new Set([...changes.querySelectorAll(":scope > ul > li > a")].map((link) => link.getAttribute("href")));
  const removed = readRemovedRules(list);
  list.children = [...rules.filter((entry) => listed.has(`#${entry.anchor}`)), ...removed];
  list.passages.push({ entry: list, kind: "title", text: name, pieces: [] });
  for (const entry of list.children) entry.passages.push({ entry, kind: "unseen", text: name, pieces: [] });
  return [list, ...removed];
}

function addToList(lists, key, item) {
  if (lists.has(key)) lists.get(key).push(item);
  else lists.set(key, [item]);
}

// From the lists of templates/search-words.yaml. `alike` has each group of synonyms under the stems of its words.
function readLanguage({ endings = "", stopWords = "", synonyms = "" }) {
  const language = { endings: new Set(keysIn(endings)), stopWords: new Set(keysIn(stopWords)), alike: new Map(), words: [] };
  for (const line of synonyms.split("\n").filter(Boolean)) {
    const group = line.split(",").map((synonym) => keysIn(synonym).join(""));
    for (const stem of group.flatMap((word) => stemsOf(word, language.endings))) addToList(language.alike, stem, group);
    language.words.push(...keysIn(line));
  }
  return language;
}

// Every two neighbours are listed too, joined, which finds phrases, and compounds however they are spelt.
// Those of a title, or with a hyphen, are `compounds` as well: near enough to one to be misspelt.
// Each of those has the length of its first half.
function indexPassage(index, passage) {
  const words = wordsIn(passage.text);
  passage.words = words;
  words.forEach(({ key, start, end, gap }, at) => {
    addToList(index.occurrences, key, { passage, start, end });
    index.words.add(key);
    const before = words[at - 1];
    if (!before || !WITHIN_A_PHRASE.test(gap)) return;
    const joined = joinWords(before.key, key);
    addToList(index.occurrences, joined, { passage, start: before.start, end, isPair: true });
    if (HYPHEN.test(gap) || passage.kind === "title") index.compounds.set(joined, before.key.length);
  });
}

// `given` is the data of the results' element.
function buildSearchIndex(given) {
  const rules = readRules(document.querySelectorAll("main > .rule"), null);
  const entries = [...rules, ...readHouseRules(rules, given.houseRules)];
  const language = readLanguage(given);
  const index = { entries, language, occurrences: new Map(), words: new Set(), compounds: new Map(), byStem: new Map() };
  for (const entry of entries) {
    for (const passage of entry.passages) indexPassage(index, passage);
    entry.length = totalOf(entry.passages.map((passage) => (passage.kind === "text" ? passage.words.length : 0)));
  }
  for (const key of index.occurrences.keys()) {
    for (const stem of stemsOf(key, language.endings)) addToList(index.byStem, stem, key);
  }
  return { ...index, usualLength: totalOf(entries.map((entry) => entry.length)) / entries.length || 1 };
}
