// A tap on a rule's link offers to share or copy it.

function setUpSharing(sheet) {
  const said = sheet.querySelector("[role=status]");
  const field = sheet.querySelector("textarea");
  const button = (name) => sheet.querySelector(`[name=${name}]`);
  // The address of a file on this phone leads nowhere on another, so there the rule's words are what is shared.
  const isOnWeb = ["http:", "https:"].includes(location.protocol);
  let offer = null;

  function open(link) {
    const rule = link.closest(".rule");
    const title = `${link.dataset.name} · ${document.title}`;
    offer = { rule, title, url: link.href, text: `${ruleAsText(rule)}\n\n${document.title}` };
    sheet.querySelector("#share-name").textContent = link.dataset.name;
    said.textContent = "";
    field.hidden = true;
    rule.classList.add("offered");
    sheet.showModal();
  }

  async function copy(words) {
    said.textContent = "";
    try {
      await navigator.clipboard.writeText(words);
      field.hidden = true;
    } catch {
      copyFromField(words);
    }
    said.textContent = field.hidden ? said.dataset.copied : said.dataset.byHand;
  }

  // For a page that is denied the clipboard, as one on plain http is. If this fails too, the field stays in view.
  function copyFromField(words) {
    const focused = document.activeElement;
    field.hidden = false;
    field.value = words;
    field.focus();
    field.setSelectionRange(0, words.length);
    if (document.execCommand("copy")) {
      field.hidden = true;
      focused.focus();
    }
  }

  async function share() {
    const { title, url, text } = offer;
    try {
      await navigator.share(isOnWeb ? { title, url } : { title, text });
      sheet.close();
    } catch (error) {
      if (error.name !== "AbortError") await copy(isOnWeb ? url : text);
    }
  }

  button("share").hidden = !navigator.share;
  if (!isOnWeb) button("copy-link").before(button("copy-text"));
  button("share").addEventListener("click", share);
  button("copy-link").addEventListener("click", () => copy(offer.url));
  button("copy-text").addEventListener("click", () => copy(offer.text));
  button("close").addEventListener("click", () => sheet.close());
  // The sheet's own box is covered by what it holds, so only its backdrop is ever the target.
  sheet.addEventListener("click", (event) => {
    if (event.target === sheet) sheet.close();
  });
  sheet.addEventListener("close", () => {
    for (const rule of document.querySelectorAll(".offered")) rule.classList.toggle("offered", sheet.open && rule === offer.rule);
  });
  document.addEventListener("click", (event) => {
    const link = event.target.closest(".rule-link");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    open(link);
  });
}

setUpSharing(document.getElementById("share"));
