export const byId = (id) => document.getElementById(id);

/** Children that are strings become text, so that no word of a game is ever read as HTML. */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Options as [value, words]. An unchanged list is left alone, in case it is open. */
export function fill(select, options, value) {
  const listed = JSON.stringify(options);
  if (select.dataset.listed !== listed) select.replaceChildren(...options.map(([one, words]) => new Option(words, one)));
  select.dataset.listed = listed;
  select.value = value;
}
