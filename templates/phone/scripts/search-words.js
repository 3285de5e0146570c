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
const SHORTEST_GUESSED_STEM = 4;
const LONGEST_GUESSED_ENDING = 3;
const SHORTEST_REST_OF_COMPOUND = 3;
const SHORTEST_WITH_WRONG_START = 6;
const SHORTEST_WITH_TWO_TYPOS = 9;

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

function keysIn(text) {
  return wordsIn(text).map((word) => word.key);
}

// Two words as one, but 1 and 2 don't make 12.
function joinWords(first, second) {
  return /\d$/.test(first) && /^\d/.test(second) ? `${first} ${second}` : first + second;
}

// The word, and what is left of it without each ending that it may have. Words that share one are forms of each other.
// In a language with no list of `endings`, any few letters may be one.
function stemsOf(word, endings) {
  const stems = [word];
  if (/\d/.test(word)) return stems;
  for (let length = SHORTEST_STEM; length < word.length; length++) {
    const [stem, ending] = [word.slice(0, length), word.slice(length)];
    const isLikely = length >= SHORTEST_GUESSED_STEM && ending.length <= LONGEST_GUESSED_ENDING;
    const doublesLetter = ending.length > 2 && ending[0] === stem.at(-1); // as "winning" does
    if (endings.size ? endings.has(ending) || (doublesLetter && endings.has(ending.slice(1))) : isLikely) stems.push(stem);
  }
  return stems;
}

// Whether the typed word begins or ends a compound, as "Punkt" does "Siegpunkte".
function isPartOf(typed, word, endings) {
  if (!word.includes(typed) || word.length < typed.length + SHORTEST_REST_OF_COMPOUND) return false;
  const endsIt = (stem) => stem.endsWith(typed) && stem.length >= typed.length + SHORTEST_REST_OF_COMPOUND;
  return word.startsWith(typed) || stemsOf(word, endings).some(endsIt);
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

// What a word that is not among these was meant to be. An unfinished one may be a slip for the start of one.
function correctionsOf(typed, isUnfinished, words) {
  const slips = withFewestTypos(words, (word) => typosBetween(typed, word));
  if (slips.length || !isUnfinished || typed.length <= SHORTEST_FORGIVEN) return slips;
  return withFewestTypos(words, (word) => Math.min(...[0, 1].map((more) => typosBetween(typed, word.slice(0, typed.length + more)))));
}
