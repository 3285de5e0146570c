// What the other scripts share: the reader's place on the page, and choices that outlast a reload.

// The first rule whose own words show, and how far below the top of the window it starts. Null above the first section.
function readersPlace() {
  if (document.querySelector("main").getBoundingClientRect().top > 0) return null;
  for (const rule of document.querySelectorAll("main .rule, #changes")) {
    const own = rule.querySelector(":scope > .own") ?? rule;
    if (own.getBoundingClientRect().bottom > 0) return { id: rule.id, top: rule.getBoundingClientRect().top };
  }
  return null;
}

function returnTo(place) {
  const rule = place && document.getElementById(place.id);
  if (rule) scrollBy(0, rule.getBoundingClientRect().top - place.top);
}

// A browser may refuse storage to a file. The choice then lasts only as long as the page.
function remember(choice, value) {
  try {
    localStorage.setItem(`${document.title}/${choice}`, value);
  } catch {}
}

function recall(choice) {
  try {
    return localStorage.getItem(`${document.title}/${choice}`);
  } catch {
    return null;
  }
}
