// The bar: its menu of sections, and its place when a keyboard is up.

// The menu that needs no script leaves steps in the history, so its list moves to one that doesn't.
function setUpMenu() {
  const sectionsMenu = document.querySelector("nav details");
  const list = document.getElementById("sections");
  list.removeAttribute("id");
  sectionsMenu.append(list);
  sectionsMenu.hidden = false;
  document.querySelector(".plain-menu").remove();

  document.addEventListener("click", (event) => {
    if (!event.target.closest("summary")) sectionsMenu.open = false;
  });
  document.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !sectionsMenu.open) return;
    sectionsMenu.open = false;
    sectionsMenu.querySelector("summary").focus();
  });
}

// On iOS the keyboard covers the foot of the window instead of shortening it. Only the visual viewport tells.
function keepBarAboveKeyboard() {
  const bar = document.getElementById("bar");
  const { height, offsetTop, scale } = visualViewport;
  const coveredHeight = document.documentElement.clientHeight - height * scale;
  const isKeyboardUp = coveredHeight > bar.offsetHeight / 2;
  bar.classList.toggle("above-keyboard", isKeyboardUp);
  document.documentElement.style.setProperty("--visible-top", isKeyboardUp ? `${offsetTop}px` : "");
  document.documentElement.style.setProperty("--visible-height", isKeyboardUp ? `${height}px` : "");
}

for (const standIn of document.querySelectorAll(".without-script")) standIn.remove();
setUpMenu();
visualViewport.addEventListener("resize", keepBarAboveKeyboard);
visualViewport.addEventListener("scroll", keepBarAboveKeyboard);
