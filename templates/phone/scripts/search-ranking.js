// From what was typed to the rules that answer it, the best first, by BM25F: a rare word counts most, each further
// hit counts for less than the last, and a word that a rule lacks only adds nothing.
//
// A term is a word of the query, or two neighbours. Its `hits` are the occurrences that it may mean, each with its nearness.

const MOST_TYPED_WORDS = 24;
// How well a word of the game answers a typed one.
const NEARNESS = { same: 1, form: 0.85, slip: 0.7, begun: 0.6, synonym: 0.45, part: 0.2 };

// BM25's k1 and b, and the weight of each field. A name counts in full only if all of it was typed.
const SATURATION = 1.2;
const EFFECT_OF_LENGTH = 0.3;
const FIELD_WEIGHTS = { title: 7, keyword: 4, tag: 1.5, text: 1, unseen: 1, brief: 0.5, emblem: 0.3 };
const NAMES = ["title", "keyword"];
const LEAST_OF_NAME = 0.15;
const LENGTH_OF_STOP_WORD = 0.4;
const WEIGHT_OF_TITLE_ABOVE = 1.2;
const WEIGHT_OF_PHRASE = 0.8;
// Of a word in a phrase that the synonyms list: "goes first" is not about going.
const WEIGHT_IN_IDIOM = 0.4;
// A rule is listed if it has this share of the best one's score.
const LEAST_OF_BEST = 0.1;

const nearestOf = (hits) => hits.reduce((most, hit) => Math.max(most, hit.nearness), 0);

// The game's words that a typed one is, or is a form or a synonym of, each with its nearness.
function meaningsOf(index, typed) {
  const { endings, alike, stopWords } = index.language;
  const formsOf = (word) => stemsOf(word, endings).flatMap((stem) => index.byStem.get(stem) ?? []).filter((form) => !stopWords.has(form));
  const synonyms = new Set(stemsOf(typed, endings).flatMap((stem) => alike.get(stem) ?? []).flat());
  return [
    ...(index.occurrences.has(typed) ? [[typed, NEARNESS.same]] : []),
    ...formsOf(typed).map((word) => [word, NEARNESS.form]),
    ...[...synonyms].flatMap(formsOf).map((word) => [word, NEARNESS.synonym]),
  ];
}

// Those that it may be the start of, or a part of. If it is no word at all, those that it may be a slip for.
function guessesAt(index, typed, isUnfinished, isKnown) {
  if (!/\D/.test(typed)) return [];
  const compounds = [...index.compounds].filter(([key, firstHalf]) => typed.startsWith(key.slice(0, firstHalf + 1)));
  const words = [...index.words, ...compounds.map(([key]) => key)];
  const begun = isUnfinished ? words.filter((word) => word.startsWith(typed)) : [];
  const guesses = begun.map((word) => [word, isKnown ? NEARNESS.part : NEARNESS.begun]);
  if (typed.length < SHORTEST_FORGIVEN || /\d/.test(typed)) return guesses;
  const { endings, stopWords } = index.language;
  guesses.push(...words.filter((word) => isPartOf(typed, word, endings)).map((word) => [word, NEARNESS.part]));
  if (isKnown || begun.length) return guesses;
  const corrections = correctionsOf(typed, isUnfinished, [...words, ...index.language.words]).filter((word) => !stopWords.has(word));
  return [...guesses, ...corrections.flatMap((word) => meaningsOf(index, word)).map(([word, nearness]) => [word, nearness * NEARNESS.slip])];
}

// A word that is among the meanings twice has the better nearness.
function hitsOf(index, meanings) {
  const best = new Map(meanings.sort(([, one], [, other]) => one - other));
  return [...best].flatMap(([word, nearness]) => index.occurrences.get(word).map((occurrence) => ({ ...occurrence, nearness })));
}

function hitsOfWord(index, typed, isUnfinished) {
  const meanings = meaningsOf(index, typed);
  const isKnown = meanings.length > 0 || index.language.words.includes(typed);
  const hits = hitsOf(index, [...meanings, ...guessesAt(index, typed, isUnfinished, isKnown)]);
  // Two short words may well spell a third.
  return hits.filter((hit) => !hit.isPair || hit.end - hit.start > SHORTEST_FORGIVEN + 1);
}

const isWholePassage = ({ passage, start, end }) => start === passage.words[0].start && end === passage.words.at(-1).end;

// Where two typed words stand together, or are written as one. With a stop word, that is mostly chance.
function hitsOfPhrase(index, first, second) {
  const hits = hitsOf(index, meaningsOf(index, joinWords(first, second)));
  const isLongerThanFirst = (hit) => hit.end - hit.start > first.length + 1 || hit.isPair || hit.nearness === NEARNESS.synonym;
  const hasStopWord = [first, second].some((word) => index.language.stopWords.has(word));
  const isMeant = (hit) => hit.passage.kind === "keyword" || isWholePassage(hit) || hit.nearness === NEARNESS.synonym;
  return hits.filter((hit) => isLongerThanFirst(hit) && (!hasStopWord || isMeant(hit)));
}

// A word that the game lacks may be two that it has.
function halvesOf(index, typed) {
  if (meaningsOf(index, typed).length) return [typed];
  for (let seam = SHORTEST_FORGIVEN; seam <= typed.length - SHORTEST_FORGIVEN; seam++) {
    const halves = [typed.slice(0, seam), typed.slice(seam)];
    if (halves.every((half) => index.words.has(half))) return halves;
  }
  return [typed];
}

// Its weight is BM25's inverse document frequency, for which a rule that has only a near word counts as a part of one.
function termWith(index, hits, importance) {
  const term = { hits: new Map() };
  for (const hit of hits) addToList(term.hits, hit.passage.entry, { ...hit, term });
  const having = totalOf([...term.hits.values()].map((ofRule) => nearestOf(ofRule) ** 2));
  term.weight = importance * Math.log(1 + (index.entries.length - having + 0.5) / (Math.max(1, having) + 0.5));
  return term;
}

// A stop word, or a letter of an unspaced script, counts only in a phrase, as a whole title, or for want of other words.
function termsOf(index, query) {
  const words = wordsIn(query).slice(0, MOST_TYPED_WORDS);
  const keys = words.flatMap((word) => halvesOf(index, word.key));
  const isStopWord = (key) => index.language.stopWords.has(key);
  const phrases = keys.slice(1).map((key, at) => hitsOfPhrase(index, keys[at], key));
  const ofWords = keys.map((key, at) => {
    if (keys.length > 1 && (UNSPACED_LETTER.test(key) || (isStopWord(key) && !keys.every(isStopWord)))) {
      const titles = index.occurrences.get(key)?.filter((one) => one.passage.kind === "title" && isWholePassage(one)) ?? [];
      return titles.map((title) => ({ ...title, nearness: NEARNESS.same }));
    }
    // "Hivemind" has both words of "hive mind".
    const inCompounds = [...(phrases[at - 1] ?? []), ...(phrases[at] ?? [])].filter((hit) => !hit.isPair && hit.nearness >= NEARNESS.form);
    return [...hitsOfWord(index, key, at === keys.length - 1 && words.at(-1).end === query.length), ...inCompounds];
  });
  const startsIdiom = keys.slice(1).map((key, at) => index.language.alike.has(keys[at] + key));
  return [
    ...ofWords.map((hits, at) => termWith(index, hits, startsIdiom[at - 1] || startsIdiom[at] ? WEIGHT_IN_IDIOM : 1)),
    ...phrases.map((hits) => termWith(index, hits, WEIGHT_OF_PHRASE)),
  ];
}

// How much of a name was typed, from 0 to 1.
function shareOfName(index, name, hits) {
  const lengthOf = (words) => totalOf(words.map((word) => (index.language.stopWords.has(word.key) ? LENGTH_OF_STOP_WORD : 1)));
  const isHit = (word) => hits.some((hit) => hit.passage === name && hit.start <= word.start && word.end <= hit.end);
  return lengthOf(name.words.filter(isHit)) / lengthOf(name.words);
}

// BM25F's term frequency. Each hit counts half as much as the next better, so that many mentions don't outdo a title.
function frequencyOf(index, term, entry, hitsOfRule) {
  const lengthFactor = 1 - EFFECT_OF_LENGTH + (EFFECT_OF_LENGTH * entry.length) / index.usualLength;
  const worths = (term.hits.get(entry) ?? []).map(({ passage, nearness }) => {
    const worth = nearness * FIELD_WEIGHTS[passage.kind];
    if (!NAMES.includes(passage.kind)) return worth / lengthFactor;
    return worth * (LEAST_OF_NAME + (1 - LEAST_OF_NAME) * shareOfName(index, passage, hitsOfRule) ** 2);
  });
  for (let above = entry.parent; above; above = above.parent) {
    const inTitle = term.hits.get(above)?.filter((hit) => hit.passage === above.title) ?? [];
    worths.push(WEIGHT_OF_TITLE_ABOVE * nearestOf(inTitle));
  }
  return totalOf(worths.sort((one, other) => other - one).map((worth, place) => worth / 2 ** place));
}

// Of a term's hits, those that show: a synonym or a part is marked only where the word itself isn't.
function hitsToMark(hits) {
  const visible = hits.filter((hit) => hit.passage.element);
  const least = Math.min(NEARNESS.form, nearestOf(visible));
  return hits.filter((hit) => !hit.passage.element || hit.nearness >= least);
}

function resultFor(index, entry, terms) {
  const ofTerms = terms.map((term) => term.hits.get(entry) ?? []);
  const scores = terms.map((term) => {
    const frequency = frequencyOf(index, term, entry, ofTerms.flat());
    return (term.weight * frequency) / (frequency + SATURATION);
  });
  return { entry, hits: ofTerms.flatMap(hitsToMark), score: totalOf(scores) };
}

// Rules that score alike stay in the order of the page.
function findRules(index, query) {
  const terms = termsOf(index, query);
  const entries = index.entries.filter((entry) => terms.some((term) => term.hits.has(entry)));
  const results = entries.map((entry) => resultFor(index, entry, terms)).sort((one, other) => other.score - one.score);
  return results.filter(({ score }) => score >= LEAST_OF_BEST * results[0].score);
}
