// What the text tools do to a text with a selection in it. These functions know nothing of the page.

/** @typedef {{text: string, start: number, end: number}} Selected */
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
 * @type {(selected: Selected, stars: number) => {start: number, end: number}[]}
 */
function stretchesOf({ text, start, end }, stars) {
  const isCaret = start === end;
  for (const { 0: word, index } of text.matchAll(WORD)) {
    const wordEnd = index + word.length;
    const isTouched = isCaret ? index <= start && end <= wordEnd : index < end && start < wordEnd;
    const mayBeCut = stars === BOLD && !isCaret && /^\p{L}+$/u.test(word);
    if (isTouched && !mayBeCut) [start, end] = [Math.min(start, index), Math.max(end, wordEnd)];
  }
  return [...text.matchAll(LINE_OF_WORDS)].flatMap(({ 1: dash, 2: words, index }) => {
    let [from, to] = [Math.max(start, index + dash.length), Math.min(end, index + dash.length + words.length)];
    while (from < to && /[\s*]/.test(text[from])) from += 1;
    while (from < to && /[\s*]/.test(text[to - 1]) && text[to - 2] !== "\\") to -= 1;
    return from < to ? [{ start: from, end: to }] : [];
  });
}

/**
 * Puts stars in (a count above 0) and takes them out, and keeps the selection on the same words.
 * @type {(selected: Selected, changes: {at: number, count: number, closes?: boolean}[]) => Selected}
 */
function withStars({ text, start, end }, changes) {
  const moved = { start, end };
  for (const { at, count, closes } of changes.toSorted((one, other) => other.at - one.at || one.count - other.count)) {
    text = text.slice(0, at) + "*".repeat(Math.max(count, 0)) + text.slice(at - Math.min(count, 0));
    /** @param {number} offset */
    const shift = (offset) => (offset > at || (offset === at && count > 0 && !closes) ? Math.max(count, at - offset) : 0);
    moved.start += shift(start);
    moved.end += shift(end);
  }
  return { text, ...moved };
}

/** @type {(start: number, end: number, stars: number) => {at: number, count: number, closes?: boolean}[]} */
const starsRound = (start, end, stars) => [
  { at: start, count: stars },
  { at: end, count: stars, closes: true },
];

/**
 * Makes the selection, or the word at the caret, bold or italic; or plain again, if all of it is so already.
 * @param {Selected} selected
 * @param {number} stars BOLD or ITALIC
 * @returns {Selected}
 */
export function withEmphasisToggled(selected, stars) {
  const { text, start } = selected;
  const emphases = emphasesIn(text);
  const stretches = stretchesOf(selected, stars);
  if (!stretches.length) return withEmptyPairToggled({ text, start, end: start }, stars);
  /** @type {(emphasis: Emphasis, stretch: {start: number, end: number}) => boolean} */
  const holds = ({ open, close }, stretch) => open < stretch.start && stretch.end <= close;
  /** @type {(emphasis: Emphasis, stretch: {start: number, end: number}) => boolean} */
  const meets = ({ open, close }, stretch) => open < stretch.end && stretch.start < close;
  const own = emphases.filter((emphasis) => emphasis.stars === stars);
  const met = own.filter((emphasis) => stretches.some((stretch) => meets(emphasis, stretch)));
  const changes = met.flatMap(({ open, close }) => starsRound(open, close, -stars));

  if (stretches.every((stretch) => met.some((emphasis) => holds(emphasis, stretch)))) {
    // The words on either side of a selection stay as they are, unless there is other emphasis among them.
    for (const { open, close } of met) {
      if (start === selected.end || text.slice(open + stars, close).includes("*")) continue;
      const before = { text, start: open + stars, end: stretches[0].start };
      const after = { text, start: stretches[stretches.length - 1].end, end: close };
      const kept = [before, after].filter((side) => side.start < side.end).flatMap((side) => stretchesOf(side, stars));
      for (const side of kept) changes.push(...starsRound(side.start, side.end, stars));
    }
    return withStars(selected, changes);
  }
  for (const stretch of stretches) {
    // Pairs of stars can't cross, so the new one takes in those that it meets.
    for (const emphasis of emphases) {
      if (!meets(emphasis, stretch) || (emphasis.stars !== stars && holds(emphasis, stretch))) continue;
      stretch.start = Math.min(stretch.start, emphasis.open);
      stretch.end = Math.max(stretch.end, emphasis.close + emphasis.stars);
    }
  }
  const joined = stretches.filter((stretch, index) => {
    const next = stretches[index + 1];
    if (!next || stretch.end <= next.start) return true;
    next.start = Math.min(stretch.start, next.start);
    return false;
  });
  return withStars(selected, [...changes, ...joined.flatMap((stretch) => starsRound(stretch.start, stretch.end, stars))]);
}

/** Between words, the stars wait for what is typed next. @type {(caret: Selected, stars: number) => Selected} */
function withEmptyPairToggled(caret, stars) {
  const { text, start } = caret;
  const marks = "*".repeat(stars);
  const isBetween = text.slice(0, start).endsWith(marks) && text.slice(start).startsWith(marks);
  if (isBetween) return withStars(caret, starsRound(start - stars, start, -stars));
  return { text: text.slice(0, start) + marks + marks + text.slice(start), start: start + stars, end: start + stars };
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
