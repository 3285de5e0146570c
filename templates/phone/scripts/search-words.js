// Words, and how near a typed one is to one of the game's. Nothing here knows a language, or the page.

// These scripts put no space between words, so each of their letters counts as one. So does a symbol.
const UNSPACED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}ー\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}";
const UNSPACED_LETTER = new RegExp(`^[${UNSPACED}]`, "u");
const WORD = new RegExp(`[${UNSPACED}\\p{So}]\\p{M}*|(?:(?![${UNSPACED}])[\\p{L}\\p{N}][\\p{M}\\u00ad]*)+`, "gu");

// Accents, the vowel points of Hebrew and Arabic, soft hyphens and variation selectors. Other marks change a word.
const UNTYPED_MARKS = /[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u00ad\ufe00-\ufe0f]/g;
// The letters that Unicode doesn't take apart.
const PLAIN_LETTERS = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ð: "d", þ: "th", ı: "i", ς: "σ" };

// Lengths, in letters.
const SHORTEST_FORGIVEN = 4;
const SHORTEST_STEM = 3;
const SHORTEST_SURE_STEM = 4;
const LONG_STEM = 5;
const VERY_LONG_STEM = 7;
const SHORT_ENDING = 3;
const LONG_ENDING = 4;
const SHORTEST_REST_OF_COMPOUND = 3;
const SHORTEST_WITH_WRONG_START = 6;
const SHORTEST_WITH_TWO_TYPOS = 9;

// How well a word of the game answers a typed one.
const NEARNESS = { same: 1, form: 0.8, begun: 0.6, formOfGuess: 0.5, part: 0.25 };

function foldWord(word) {
  const bare = word.normalize("NFKD").toLowerCase().replace(UNTYPED_MARKS, "");
  return bare.replace(/[^a-z]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

// Each word as it is compared, where it lies in the text, and what stands between it and the word before.
function wordsIn(text) {
  const words = [];
  for (const { 0: word, index: start } of text.matchAll(WORD)) {
    const gap = text.slice(words.at(-1)?.end ?? 0, start);
    words.push({ key: foldWord(word), start, end: start + word.length, gap });
  }
  return words;
}

// Two words as one, but 1 and 2 don't make 12.
function joinWords(first, second) {
  return /\d$/.test(first) && /^\d/.test(second) ? `${first} ${second}` : first + second;
}

function sharedStart(one, other) {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}

// The endings of a game's language, as its own words show them: "token" and "tokens" give "s".
function learnEndings(words) {
  const endings = new Set();
  const sorted = [...words].sort();
  for (let at = 1; at < sorted.length; at++) {
    const pair = [sorted[at - 1], sorted[at]];
    const stem = sharedStart(...pair);
    const isWholeWord = stem === pair[0].length;
    if (stem < (isWholeWord ? SHORTEST_SURE_STEM : LONG_STEM)) continue;
    if (pair.some((word) => word.length - stem > LONG_ENDING)) continue;
    for (const word of pair.filter((one) => one.length > stem)) endings.add(word.slice(stem));
  }
  return endings;
}

// Whether they differ only in endings that are short for their stem, or that the game is known to use.
function areForms(one, other, endings, shortestStem = SHORTEST_SURE_STEM) {
  const stem = sharedStart(one, other);
  if (stem < shortestStem) return false;
  const [first, second] = [one.slice(stem), other.slice(stem)];
  const undoubled = (ending) => (ending[0] === one[stem - 1] ? ending.slice(1) : ending);
  const isLearnt = (ending) => ending.length <= 1 || endings.has(ending) || endings.has(undoubled(ending));
  const areLearnt = isLearnt(first) && isLearnt(second);
  if (stem < SHORTEST_SURE_STEM) {
    return areLearnt && first.length !== second.length && [first, second].map(undoubled).some((ending) => endings.has(ending));
  }
  const mostLetters = stem < LONG_STEM ? stem - 1 : stem;
  const longestEnding = stem < VERY_LONG_STEM ? SHORT_ENDING : LONG_ENDING;
  const areShort = Math.max(first.length, second.length) <= longestEnding && first.length + second.length <= mostLetters;
  return areShort || areLearnt;
}

// Whether the typed word begins or ends a compound, as "Punkt" does "Siegpunkte".
function isPartOf(typed, word, endings) {
  const at = word.lastIndexOf(typed);
  if (at < 0) return false;
  const rest = word.slice(at + typed.length);
  if (at === 0) return rest.length >= SHORTEST_REST_OF_COMPOUND;
  return at >= SHORTEST_REST_OF_COMPOUND && (rest.length <= 1 || endings.has(rest));
}

// The fewest letters to add, drop, change or swap with their neighbour.
function editDistance(one, other) {
  let twoAbove = [];
  let above = Array.from({ length: other.length + 1 }, (_, column) => column);
  for (let row = 1; row <= one.length; row++) {
    const costs = [row];
    for (let column = 1; column <= other.length; column++) {
      const change = one[row - 1] === other[column - 1] ? 0 : 1;
      costs[column] = Math.min(above[column] + 1, costs[column - 1] + 1, above[column - 1] + change);
      const isSwap = row > 1 && column > 1 && one[row - 1] === other[column - 2] && one[row - 2] === other[column - 1];
      if (isSwap) costs[column] = Math.min(costs[column], twoAbove[column - 2] + 1);
    }
    [twoAbove, above] = [above, costs];
  }
  return above[other.length];
}

// Infinity if they are more than is forgiven. A short word with one letter changed is mostly another word.
function typosBetween(typed, word) {
  const most = typed.length < SHORTEST_WITH_TWO_TYPOS ? 1 : 2;
  if (Math.abs(typed.length - word.length) > most) return Infinity;
  if (typed[0] !== word[0] && typed.length < SHORTEST_WITH_WRONG_START) return Infinity;
  if (typed.length === SHORTEST_FORGIVEN && word.length <= typed.length) {
    const sortedLetters = (text) => [...text].sort().join("");
    if (sortedLetters(typed) !== sortedLetters(word)) return Infinity;
  }
  const typos = editDistance(typed, word);
  return typos <= most ? typos : Infinity;
}

function withFewestTypos(words, typosOf) {
  const counted = words.map((word) => ({ word, typos: typosOf(word) })).filter(({ typos }) => typos < Infinity);
  const fewest = Math.min(...counted.map(({ typos }) => typos));
  return counted.filter(({ typos }) => typos === fewest).map(({ word }) => word);
}

// What a word that the game lacks was meant to be. If it is both a slip for one word and a form of it, that settles it.
function guessesFor(typed, words, endings) {
  const formsWith = (shortestStem) => words.filter((word) => areForms(typed, word, endings, shortestStem));
  const forms = formsWith(SHORTEST_SURE_STEM);
  const slips = withFewestTypos(words, (word) => typosBetween(typed, word));
  const both = slips.filter((word) => forms.includes(word));
  return [both, forms, slips, formsWith(SHORTEST_STEM)].find((some) => some.length) ?? [];
}

function begunWithTypo(typed, words) {
  const typosInStart = (word) => Math.min(...[0, 1].map((more) => typosBetween(typed, word.slice(0, typed.length + more))));
  return typed.length > SHORTEST_FORGIVEN ? withFewestTypos(words, typosInStart) : [];
}

// Those of the game's words that a typed one may mean, each with its nearness. An unfinished one may yet grow.
function nearWords(typed, isUnfinished, words, endings) {
  const near = new Map();
  const add = (nearness, found) => found.forEach((word) => near.has(word) || near.set(word, nearness));
  const formsOf = (one) => words.filter((word) => areForms(one, word, endings));
  const isNumber = !/\D/.test(typed);
  const begun = isUnfinished && !isNumber ? words.filter((word) => word.startsWith(typed)) : [];
  const isKnown = words.includes(typed);
  if (isKnown) add(NEARNESS.same, [typed]);
  if (typed.length < SHORTEST_FORGIVEN || /\d/.test(typed)) {
    add(NEARNESS.begun, begun);
    return near;
  }
  if (isKnown || begun.length) {
    add(NEARNESS.form, formsOf(typed));
  } else {
    const guesses = guessesFor(typed, words, endings);
    add(NEARNESS.form, guesses);
    add(NEARNESS.formOfGuess, guesses.flatMap(formsOf));
  }
  add(isKnown ? NEARNESS.part : NEARNESS.begun, begun);
  add(NEARNESS.part, words.filter((word) => isPartOf(typed, word, endings)));
  if (!near.size && isUnfinished) add(NEARNESS.begun, begunWithTypo(typed, words));
  return near;
}
