// The list of changes opens and closes by links alone. With this, closing it is a step back and leaves no trace in the history.

function setUpChanges(list) {
  const isOpen = () => location.hash === "#changes";
  let wasOpenedOnThisPage = false;
  let scrolledTo = 0;

  function close() {
    const focusButton = () => document.querySelector(".open-changes").focus({ preventScroll: true });
    addEventListener("hashchange", focusButton, { once: true });
    scrolledTo = 0;
    if (wasOpenedOnThisPage) history.back();
    else location.replace("#bar");
  }

  document.addEventListener("click", (event) => {
    if (event.target.closest('a[href="#changes"]') && !isOpen()) wasOpenedOnThisPage = true;
    if (event.target.closest("#changes a")) scrolledTo = list.scrollTop;
    if (event.target.closest(".close-changes")) {
      event.preventDefault();
      close();
    }
  });
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && isOpen() && !event.target.closest("input[type=search]")) close();
  });
  addEventListener("hashchange", () => {
    if (isOpen()) list.scrollTop = scrolledTo;
  });
}

if (document.getElementById("changes")) setUpChanges(document.getElementById("changes"));
