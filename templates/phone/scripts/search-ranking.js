// From what was typed to the rules that answer it, the best first.
//
// A term is a word of the query. Its `hits` are the occurrences that it may mean, by entry, each with its nearness.

const MOST_TYPED_WORDS = 24;

// What a hit counts for, by its kind of passage. A title counts for more the more of it was typed.
const WORTH_OF_PASSAGE = { title: 2.5, tag: 1.8, text: 1, brief: 0.95, unseen: 1, emblem: 0.5 };
const WORTH_OF_WHOLE_TITLE = 3;
const WORTH_OF_TITLE_ABOVE = 1.5;
const WORTH_OF_PHRASE = 1.5;
const WORTH_OF_REPEATS = 0.1;

// A term weighs 1 if only one rule has it, and less if it is common or short. Titles name what a game is about.
const FULL_WEIGHT_LETTERS = 5;
const LETTERS_OF_A_NUMBER = 3;
const WEIGHT_OF_TITLE_WORD = 3;
const WEIGHT_OF_UNKNOWN_WORD = 0.2;

// A result needs these shares of the weight of the words that no rule has, and of the best result's weight.
const LEAST_OF_UNKNOWN = 0.8;
const LEAST_OF_BEST = 0.62;
// A term with less than this share of the heaviest one's weight is neither needed nor marked.
const LEAST_TELLING = 0.2;

const totalOf = (numbers) => numbers.reduce((total, number) => total + number, 0);
const weightOfAll = (terms) => totalOf(terms.map((term) => term.weight));
const isWholeTitle = ({ passage }) => passage.kind === "title" && passage.wordCount === 1;

function hitsAt(occurrences = [], nearness = NEARNESS.same) {
  return occurrences.map((occurrence) => ({ ...occurrence, nearness }));
}

function hitsOfWord(index, typed, isUnfinished) {
  const begunInSecondHalf = [...index.compounds].filter(([key, firstHalf]) => sharedStart(typed, key) > firstHalf);
  const words = new Set([...index.words.keys(), ...begunInSecondHalf.map(([key]) => key)]);
  const near = nearWords(typed, isUnfinished, [...words], index.endings);
  const occurrencesOf = (word) => [...(index.words.get(word) ?? []), ...(index.compounds.has(word) ? index.pairs.get(word) : [])];
  const hits = [...near].flatMap(([word, nearness]) => hitsAt(occurrencesOf(word), nearness));
  const isTooShortToSplit = typed.length <= SHORTEST_FORGIVEN && !typed.includes(" ");
  if (near.has(typed) || isTooShortToSplit) return hits;
  return [...hits, ...hitsAt(index.pairs.get(typed), NEARNESS.form)];
}

// Where two typed words stand together, or are written as one.
function hitsOfPhrase(index, first, second) {
  const joined = joinWords(first, second);
  const hasBothHalves = (word) => sharedStart(joined, word) > first.length + 1;
  const forms = [...index.words.keys()].filter((word) => hasBothHalves(word) && areForms(joined, word, index.endings));
  const asOneWord = forms.flatMap((word) => hitsAt(index.words.get(word), word === joined ? NEARNESS.same : NEARNESS.form));
  return [...hitsAt(index.pairs.get(joined)), ...asOneWord];
}

// A word that the game lacks may be two that it has.
function halvesOf(index, typed) {
  for (let seam = SHORTEST_FORGIVEN; seam <= typed.length - SHORTEST_FORGIVEN; seam++) {
    const halves = [typed.slice(0, seam), typed.slice(seam)];
    if (halves.every((half) => index.words.has(half))) return halves;
  }
  return [typed];
}

// Hyphenated words, ratios, and the letters of an unspaced script, are kept together.
function runsOfWords(words) {
  const runs = [];
  for (const word of words) {
    const before = runs.at(-1)?.at(-1);
    const isSameScript = before && UNSPACED_LETTER.test(before) === UNSPACED_LETTER.test(word.key);
    const continues = isSameScript && (UNSPACED_LETTER.test(before) ? !word.gap : HYPHEN.test(word.gap) || word.gap === ":");
    if (continues) runs.at(-1).push(word.key);
    else runs.push([word.key]);
  }
  return runs;
}

// Nothing says where such words end, so every two letters are looked for. One alone counts if it is a whole title.
function unspacedTerms(index, letters) {
  const term = (hits) => ({ letterCount: FULL_WEIGHT_LETTERS, hits });
  if (letters.length === 1) return [term(hitsAt(index.words.get(letters[0])))];
  const pairs = letters.slice(1).map((letter, at) => hitsAt(index.pairs.get(letters[at] + letter)));
  const alone = letters.filter((letter, at) => !pairs[at - 1]?.length && !pairs[at]?.length && index.words.get(letter)?.some(isWholeTitle));
  return [...pairs, ...alone.map((letter) => hitsAt(index.words.get(letter)))].map(term);
}

function termsOfRun(index, run, isUnfinished) {
  if (UNSPACED_LETTER.test(run[0])) return unspacedTerms(index, run);
  const key = run.reduce(joinWords);
  const hits = hitsOfWord(index, key, isUnfinished);
  const parts = run.length > 1 ? run : halvesOf(index, key);
  if (hits.length || parts.length === 1) return [{ key, letterCount: /\d/.test(key) ? LETTERS_OF_A_NUMBER : key.length, hits }];
  return parts.flatMap((part, at) => termsOfRun(index, [part], isUnfinished && at === parts.length - 1));
}

function byEntry(hits) {
  const grouped = new Map();
  for (const hit of hits) addOccurrence(grouped, hit.passage.entry, hit);
  return grouped;
}

// A short word is no mere link between others if it is a whole title, or the game always writes it in capitals, as a code.
function isName(term) {
  const same = term.hits.filter((hit) => hit.nearness === NEARNESS.same);
  const isCode = ({ passage, start, end }) => /^\p{Lu}{2,}$/u.test(passage.text.slice(start, end));
  return same.length > 0 && (same.every(isCode) || same.some(isWholeTitle));
}

function weightOf(term, entryCount) {
  const namesSomething = isName(term);
  const forLength = namesSomething ? 1 : Math.min(1, term.letterCount / FULL_WEIGHT_LETTERS) ** 2;
  if (!term.hits.length) return forLength * WEIGHT_OF_UNKNOWN_WORD;
  const nearest = term.hits.reduce((most, hit) => Math.max(most, hit.nearness), 0);
  const meant = term.hits.filter((hit) => hit.nearness >= Math.min(nearest, NEARNESS.form));
  const rarity = Math.log(1 + entryCount / byEntry(meant).size) / Math.log(1 + entryCount);
  return forLength * rarity * (namesSomething || meant.some((hit) => hit.passage.kind === "title") ? WEIGHT_OF_TITLE_WORD : 1);
}

function termsOf(index, query) {
  const words = wordsIn(query).slice(0, MOST_TYPED_WORDS);
  const runs = runsOfWords(words);
  const endsInWord = words.at(-1)?.end === query.length;
  const terms = runs.flatMap((run, at) => termsOfRun(index, run, endsInWord && at === runs.length - 1));
  const phrases = terms.map((term, at) => (term.key && terms[at + 1]?.key ? hitsOfPhrase(index, term.key, terms[at + 1].key) : []));
  return terms.map((term, at) => {
    const inPhrases = [...(phrases[at - 1] ?? []), ...phrases[at]].map((hit) => ({ ...hit, isPhrase: true }));
    return { weight: weightOf(term, index.entries.length), hits: byEntry([...term.hits, ...inPhrases]) };
  });
}

function worthOfHits(hits) {
  const worthOf = (hit) => hit.nearness * (WORTH_OF_PASSAGE[hit.passage.kind] + (hit.isPhrase ? WORTH_OF_PHRASE : 0));
  const repeats = hits.filter((hit) => hit.passage.kind === "text" && !hit.isPhrase).length;
  return Math.max(...hits.map(worthOf)) * (1 + (WORTH_OF_REPEATS * repeats) / (repeats + 1));
}

function isInTitleAbove(term, entry) {
  for (let above = entry.parent; above; above = above.parent) {
    if (term.hits.get(above)?.some((hit) => hit.passage.kind === "title")) return true;
  }
  return false;
}

// From 0 to 1.
function shareOfTitle(entry, hits) {
  const inTitle = hits.filter((hit) => hit.passage === entry.title);
  if (!inTitle.length) return 0;
  const hitsOn = (word) => inTitle.filter((hit) => hit.start <= word.start && word.end <= hit.end);
  const nearnessAt = (word) => Math.max(0, ...hitsOn(word).map((hit) => hit.nearness));
  return totalOf(wordsIn(entry.title.text).map(nearnessAt)) / entry.title.wordCount;
}

// `covered` is the weight of the terms that the rule has, or a title above it; `own`, of those that it has itself.
function resultFor(entry, terms) {
  const own = terms.filter((term) => term.hits.has(entry));
  const above = terms.filter((term) => !term.hits.has(entry) && isInTitleAbove(term, entry));
  const heaviest = Math.max(...own.map((term) => term.weight));
  const marked = own.filter((term) => term.weight >= LEAST_TELLING * heaviest);
  const allHits = own.flatMap((term) => term.hits.get(entry).map((hit) => ({ ...hit, term })));
  const hits = allHits.filter((hit) => hit.isPhrase || marked.includes(hit.term));
  // Squared, so that a whole title in another form beats half of a longer one.
  const wholeness = shareOfTitle(entry, hits) ** 2;
  const score =
    totalOf(own.map((term) => term.weight * worthOfHits(term.hits.get(entry)))) +
    weightOfAll(above) * WORTH_OF_TITLE_ABOVE +
    heaviest * wholeness * WORTH_OF_WHOLE_TITLE;
  return { entry, hits, score, own: weightOfAll(own), covered: weightOfAll([...own, ...above]) };
}

// Where some rules have every word that matters, they come first, and another stays only if it beats them all.
function completeFirst(results, terms) {
  const heaviest = Math.max(...terms.map((term) => term.weight));
  const telling = terms.filter((term) => term.hits.size && term.weight >= LEAST_TELLING * heaviest);
  const isComplete = ({ entry }) => telling.every((term) => term.hits.has(entry) || isInTitleAbove(term, entry));
  const best = results.findIndex(isComplete);
  return best < 0 ? results : [...results.filter(isComplete), ...results.slice(0, best)];
}

// Rules that score alike stay in the order of the page.
function findRules(index, query) {
  const terms = termsOf(index, query);
  const entries = index.entries.filter((entry) => terms.some((term) => term.hits.has(entry)));
  const results = entries.map((entry) => resultFor(entry, terms)).sort((one, other) => other.score - one.score);
  if (!results.length) return [];
  const unknown = weightOfAll(terms.filter((term) => !term.hits.size));
  const least = Math.max(LEAST_OF_UNKNOWN * unknown, LEAST_OF_BEST * results[0].covered);
  return completeFirst(results.filter(({ own, covered }) => covered >= least && own >= LEAST_TELLING * covered), terms);
}
