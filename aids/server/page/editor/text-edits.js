// What the text tools do to a text with a selection in it. These functions know nothing of the page.

/** @typedef {{text: string, start: number, end: number}} Selected */
/** @typedef {{start: number, end: number}} Stretch */
/** Where the stars of some emphasised words are. @typedef {{stars: number, open: number, close: number}} Emphasis */

export const ITALIC = 1;
export const BOLD = 2;
const MOST_STARS = 3;

/** Chinese and Japanese have no spaces, so each of their characters is an edge. */
const LETTER = String.raw`(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{N}\p{M}]`;
const WORD = new RegExp(String.raw`(?:\{\S*?\}+|${LETTER}|['’](?=${LETTER}))+`, "gu");
const ONE_LETTER = new RegExp(LETTER, "u");
const LINE_OF_WORDS = /^( *(?:- |\d+\. )?)(.*?)\\?$/gm;

/**
 * Stars close after a word, and open before one. Those of bold may be inside a word.
 * @param {string} text
 */
function emphasesIn(text) {
  /** @type {Emphasis[]} */
  const emphases = [];
  /** @type {{at: number, stars: number}[]} */
  let openings = [];
  for (const { 0: token, index } of text.matchAll(/\\.|\n\s*\n|\*+/g)) {
    if (token.startsWith("\n")) openings = [];
    if (!token.startsWith("*") || token.length > MOST_STARS) continue;
    const [before = "", after = ""] = [text[index - 1], text[index + token.length]];
    const isBold = token.length === BOLD;
    let left = token.length;
    while (left && openings.length && before.trim() && (isBold || !ONE_LETTER.test(after))) {
      const opening = openings[openings.length - 1];
      if (opening.stars !== left && opening.stars + left === MOST_STARS) break;
      const stars = Math.min(opening.stars, left, BOLD);
      opening.stars -= stars;
      emphases.push({ stars, open: opening.at + opening.stars, close: index + token.length - left });
      left -= stars;
      if (!opening.stars) openings.pop();
    }
    if (left === token.length && after.trim() && (isBold || !ONE_LETTER.test(before))) openings.push({ at: index, stars: left });
  }
  return emphases;
}

/**
 * The selected words of each line, without a list's dash. Only bold may take part of a word.
 * @type {(selected: Selected, stars: number) => Stretch[]}
 */
function stretchesOf({ text, start, end }, stars) {
  const isCaret = start === end;
  for (const { 0: word, index } of text.matchAll(WORD)) {
    const wordEnd = index + word.length;
    const isTouched = isCaret ? index <= start && end <= wordEnd : index < end && start < wordEnd;
    const mayBeCut = stars === BOLD && !isCaret && /^\p{L}+$/u.test(word);
    if (isTouched && !mayBeCut) [start, end] = [Math.min(start, index), Math.max(end, wordEnd)];
  }
  return [...text.matchAll(LINE_OF_WORDS)].map(({ 1: dash, 2: words, index }) => ({
    start: Math.max(start, index + dash.length),
    end: Math.min(end, index + dash.length + words.length),
  }));
}

/**
 * A text without its emphasis's stars, and for each kind of emphasis, which of the characters have it.
 * @param {Selected} selected
 */
function unmarked({ text, start, end }) {
  const emphases = emphasesIn(text);
  /** @type {(offset: number, from: number, stars: number) => boolean} */
  const isAmong = (offset, from, stars) => from <= offset && offset < from + stars;
  const offsets = [...Array(text.length).keys()].filter(
    (offset) => !emphases.some(({ stars, open, close }) => isAmong(offset, open, stars) || isAmong(offset, close, stars)),
  );
  /** @param {number} kind */
  const flagsOf = (kind) =>
    offsets.map((offset) => emphases.some(({ stars, open, close }) => stars === kind && open < offset && offset < close));
  /** @param {number} caret */
  const countBefore = (caret) => offsets.filter((offset) => offset < caret).length;
  const plain = { text: offsets.map((offset) => text[offset]).join(""), start: countBefore(start), end: countBefore(end) };
  return { plain, bold: flagsOf(BOLD), italic: flagsOf(ITALIC) };
}

/**
 * The stretches that are flagged, divided at the `cuts`, without spaces at their ends.
 * @type {(text: string, flags: boolean[], cuts?: number[]) => Stretch[]}
 */
function flaggedIn(text, flags, cuts = []) {
  /** @type {Stretch[]} */
  const stretches = [];
  /** @type {Stretch | null} */
  let open = null;
  for (const [offset, isFlagged] of flags.entries()) {
    if (!isFlagged || cuts.includes(offset)) open = null;
    if (!isFlagged || !text[offset].trim()) continue;
    if (open) open.end = offset + 1;
    else stretches.push((open = { start: offset, end: offset + 1 }));
  }
  return stretches;
}

/**
 * With the stars put in, and the selection on the same words.
 * @type {(plain: Selected, bold: boolean[], italic: boolean[]) => Selected}
 */
function marked({ text, start, end }, bold, italic) {
  const bolds = flaggedIn(text, bold);
  // Pairs of stars can't cross, so italic words end where bold ones would cross them.
  const cuts = flaggedIn(text, italic).flatMap((outer) =>
    bolds
      .filter((inner) => inner.start < outer.start || outer.end < inner.end)
      .flatMap((inner) => [inner.start, inner.end].filter((edge) => outer.start < edge && edge < outer.end)),
  );
  /** @type {(stretches: Stretch[], stars: number) => {at: number, stars: number, opens: boolean}[]} */
  const marksOf = (stretches, stars) =>
    stretches.flatMap((stretch) => [
      { at: stretch.start, stars, opens: true },
      { at: stretch.end, stars, opens: false },
    ]);
  const marks = [...marksOf(bolds, BOLD), ...marksOf(flaggedIn(text, italic, cuts), ITALIC)];
  const result = { text, start, end };
  for (const { at, stars, opens } of marks.sort((one, other) => other.at - one.at)) {
    result.text = result.text.slice(0, at) + "*".repeat(stars) + result.text.slice(at);
    if (at < start || (at === start && opens)) result.start += stars;
    if (at < end || (at === start && opens)) result.end += stars;
  }
  return result;
}

/**
 * Makes the selection, or the word at the caret, bold or italic; or plain again, if all of it is so already.
 * @param {Selected} selected
 * @param {number} stars BOLD or ITALIC
 * @returns {Selected}
 */
export function withEmphasisToggled(selected, stars) {
  const { plain, bold, italic } = unmarked(selected);
  const flags = stars === BOLD ? bold : italic;
  const stretches = stretchesOf(plain, stars);
  const chosen = [...flags.keys()].filter((offset) => stretches.some(({ start, end }) => start <= offset && offset < end));
  const letters = chosen.filter((offset) => plain.text[offset].trim());
  if (!letters.length) return withEmptyPairToggled(selected, stars);
  const isWanted = !letters.every((offset) => flags[offset]);
  for (const offset of chosen) flags[offset] = isWanted;
  return marked(plain, bold, italic);
}

/** Between words, the stars wait for what is typed next. @type {(caret: Selected, stars: number) => Selected} */
function withEmptyPairToggled({ text, start }, stars) {
  const marks = "*".repeat(stars);
  const isBetween = text.slice(0, start).endsWith(marks) && text.slice(start).startsWith(marks);
  const caret = isBetween ? start - stars : start + stars;
  const [before, after] = [text.slice(0, start), text.slice(start)];
  const changed = isBetween ? before.slice(0, -stars) + after.slice(stars) : before + marks + marks + after;
  return { text: changed, start: caret, end: caret };
}

/**
 * The name that is being typed after a "{", and all that a completion takes the place of; or null.
 * @param {string} text
 * @param {number} caret
 */
export function nameAt(text, caret) {
  const found = /(?<!\\)\{((?:see:)?[\p{L}\p{N}_/-]*)$/u.exec(text.slice(0, caret));
  if (!found) return null;
  // In `{coin:{wa}`, the brace that follows is the coin's.
  const isInner = /\{[^{}\s]+:$/.test(text.slice(0, found.index));
  const rest = (isInner ? /^[\p{L}\p{N}_-]*\}(?=\})/u : /^[\p{L}\p{N}_/-]*\}/u).exec(text.slice(caret))?.[0] ?? "";
  return { typed: found[1], start: found.index, end: caret + rest.length };
}
