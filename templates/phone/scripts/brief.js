// The Brief switch is plain CSS. This keeps the reader's place as it turns, which not all browsers do, and remembers it.

function setUpBriefSwitch(briefSwitch) {
  // Until the reader scrolls, every turn goes by the same place, so that turning it back undoes the move.
  let lastTurn = null;

  // By the time of a click the box has changed, but the page has not been laid out anew.
  function placeBeforeTurn() {
    briefSwitch.checked = !briefSwitch.checked;
    const place = lastTurn?.scrollY === scrollY ? lastTurn.place : readersPlace();
    briefSwitch.checked = !briefSwitch.checked;
    return place;
  }

  briefSwitch.checked = recall("brief") === true;
  briefSwitch.addEventListener("click", () => {
    remember("brief", briefSwitch.checked);
    const place = placeBeforeTurn();
    returnTo(place);
    lastTurn = { place, scrollY };
  });
}

if (document.getElementById("brief")) setUpBriefSwitch(document.getElementById("brief"));
