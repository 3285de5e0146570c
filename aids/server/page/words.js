// A player's words for the values that game files and flags use.

const WORDS = {
  method: {
    "": "Usual for this aid",
    single: "One side only",
    duplex: "Two-sided printer",
    manual: "Turn the paper by hand",
    "same-page": "Two-sided, one page twice",
    fold: "Fold and glue",
    booklet: "Stapled booklet",
    press: "Print shop",
    screen: "Screen, not paper",
  },
  flip: { long: "Long edge", short: "Short edge" },
  theme: { "": "The game's own" },
  players: { "": "Any" },
  language: { "": "Original" },
};
const LANGUAGES = new Intl.DisplayNames("en", { type: "language" });

function languageName(code) {
  try {
    return LANGUAGES.of(code);
  } catch {
    return code; // a file's name may have a code that the browser refuses
  }
}

/** Aids go by their titles. Those of the last game that could be read stay, as its menu does. */
export function nameAids(titles) {
  WORDS.aid = { ...WORDS.aid, ...titles };
}

export function wordsFor(choice, value) {
  const known = WORDS[choice] ?? {};
  if (Object.hasOwn(known, value)) return known[value];
  if (choice === "language") return languageName(value);
  if (choice === "game") return value; // the name of a file
  return value.charAt(0).toUpperCase() + value.slice(1).replaceAll("-", " ");
}
