// The search box. Its results lie over the page, and are one step of the browser's history.

const RESULTS_AT_A_TIME = 20;

const searchBox = document.getElementById("search");
const searchPanel = document.getElementById("results");
const searchStatus = document.getElementById("status");
const resultList = searchPanel.querySelector("ol");

let searchIndex = null;
let resultsToCome = [];
// Each search so far, by the id in its step of the history: its query, the reader's place, and how far its results were read.
const pastSearches = new Map();
let shownSearch = null;
// Set from when the box is cleared until the browser has gone back.
let clearedSearch = null;

const endOfResults = new IntersectionObserver((seen) => seen.some((one) => one.isIntersecting) && showMoreResults(), {
  root: searchPanel,
  rootMargin: "100%",
});

function showMoreResults() {
  endOfResults.disconnect();
  const items = resultsToCome.splice(0, RESULTS_AT_A_TIME).map(resultElement);
  resultList.append(...items);
  for (const item of items) item.querySelectorAll(".result-table").forEach(showMatchedColumn);
  if (resultsToCome.length) endOfResults.observe(resultList.lastChild);
}

function showResults(search) {
  unmarkOpenedRule();
  searchIndex ??= buildSearchIndex(searchPanel.dataset);
  shownSearch = search;
  resultsToCome = findRules(searchIndex, search.query);
  const count = resultsToCome.length;
  searchStatus.textContent = count ? searchStatus.dataset.results.replace("{}", count) : searchStatus.dataset.nothing;
  document.body.classList.add("searching");
  resultList.replaceChildren();
  do showMoreResults();
  while (resultsToCome.length && resultList.children.length < search.shownCount);
  searchPanel.scrollTop = search.scrollTop;
}

function hideResults() {
  if (!shownSearch) return;
  Object.assign(shownSearch, { scrollTop: searchPanel.scrollTop, shownCount: resultList.children.length });
  shownSearch = null;
  searchBox.value = searchStatus.textContent = "";
  document.body.classList.remove("searching");
  resultsToCome = [];
  endOfResults.disconnect();
}

// A page that was reloaded with its results showing has their step already.
function startSearch() {
  const id = history.state?.search ?? `${performance.timeOrigin}/${pastSearches.size}`;
  const search = { id, place: readersPlace() };
  pastSearches.set(id, search);
  if (history.state?.search) return search;
  history.replaceState({ ...history.state, beforeSearch: search.id }, "");
  history.pushState({ search: search.id }, "");
  return search;
}

function followSearchBox() {
  if (clearedSearch) return;
  if (searchBox.value.trim()) {
    showResults(Object.assign(shownSearch ?? startSearch(), { query: searchBox.value, scrollTop: 0, shownCount: 0 }));
  } else if (shownSearch) {
    clearedSearch = shownSearch;
    hideResults();
    history.back();
  }
}

function followSearchHistory() {
  const left = clearedSearch ?? shownSearch;
  const arrived = pastSearches.get(history.state?.search) ?? history.state?.searchLeft;
  clearedSearch = null;
  hideResults();
  if (arrived) {
    pastSearches.set(arrived.id, arrived);
    searchBox.value = arrived.query;
    showResults(arrived);
  } else if (left && left.id === history.state?.beforeSearch) {
    // The browser restores a distance, which is wrong if the Brief switch or the phone was turned meanwhile.
    requestAnimationFrame(() => returnTo(left.place));
    followSearchBox();
  }
}

function leaveResultsBy(link) {
  const searchLeft = shownSearch;
  hideResults();
  // For Back, should the page be reloaded meanwhile.
  history.replaceState({ ...history.state, searchLeft }, "");
  // A link to where the address already points would replace the results' step, not add one.
  if (link.hash === location.hash) history.pushState(null, "");
}

// With the keyboard up, iOS shows only a part of the window, which need not be its top.
function keepResultsInSight() {
  searchPanel.style.setProperty("--out-of-sight", `${visualViewport.scale === 1 ? visualViewport.offsetTop : 0}px`);
}

searchBox.hidden = false;
searchBox.enterKeyHint = "go";
searchBox.addEventListener("input", followSearchBox);
searchBox.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || !shownSearch) return;
  searchBox.blur();
  resultList.querySelector("a")?.click();
});
addEventListener("popstate", followSearchHistory);
document.addEventListener("click", (event) => {
  const link = event.target.closest('a[href^="#"]');
  if (link && shownSearch) leaveResultsBy(link);
});
document.addEventListener("ruleschange", () => {
  unmarkOpenedRule();
  searchIndex = null;
  if (shownSearch) showResults(shownSearch);
});
visualViewport.addEventListener("resize", keepResultsInSight);
visualViewport.addEventListener("scroll", keepResultsInSight);
