// What has changed since the kit was printed, and the button that records a print.
import { download } from "../download.js";
import { listen, savedState } from "../session.js";
import { current } from "./current.js";
import "./markup.js";
import { tell } from "./notices.js";
import { address, postToAnyServer, request, STATUS } from "./requests.js";
import { make, part } from "./widget.js";

/**
 * @typedef {object} Reprints
 * @property {string} summary Empty if no print is recorded.
 * @property {{name: string, note: string, isGone: boolean}[]} pieces Those that differ from the printed ones.
 * @property {boolean} isDownloaded Whether a kit or a reprint has been downloaded since.
 */

const panel = /** @type {HTMLDetailsElement} */ (part("reprints"));
let hasError = false;
let isComparing = false;
let isComparisonWanted = false;

/** @param {Reprints} reprints */
function show({ summary, pieces, isDownloaded }) {
  panel.hidden = !summary && !isDownloaded;
  part("printed-before").hidden = !panel.hidden;
  panel.classList.toggle("is-due", !summary || pieces.length > 0);
  part("reprints-summary").textContent = summary || "Have you printed the kit?";
  const rows = pieces.map(({ name, note }) => make("li", {}, make("span", {}, name), make("span", { className: "note" }, note)));
  part("reprint-pieces").replaceChildren(...rows);
  part("reprints-advice").hidden = pieces.length > 0;
  part("download-changed").hidden = pieces.every(({ isGone }) => isGone);
  part("printed").hidden = !isDownloaded && pieces.length === 0;
}

/** @param {string} reason */
function showUnknown(reason) {
  part("reprints-summary").textContent = reason;
  part("reprint-pieces").replaceChildren();
  part("download-changed").hidden = part("printed").hidden = part("printed-before").hidden = true;
}

/** One request at a time: each waits for typing to pause, and several would take the connections that keys need. */
async function compare() {
  isComparisonWanted = true;
  if (isComparing) return;
  isComparing = true;
  while (isComparisonWanted) {
    isComparisonWanted = false;
    await compareOnce();
  }
  isComparing = false;
}

async function compareOnce() {
  if (hasError) return showUnknown("What to reprint isn’t known until the error is mended");
  const { status, body } = await request(address("/reprints", current.game));
  if (isComparisonWanted || status === STATUS.unreachable) return;
  if (status === STATUS.ok) return show(body);
  panel.hidden = false;
  showUnknown(`What to reprint isn’t known. ${body.message}`);
}

async function recordPrint() {
  try {
    await savedState();
    const { status, body } = await postToAnyServer(address("/printed", current.game), {});
    tell(status === STATUS.ok ? "" : `The print isn’t recorded. ${body.message}`);
    if (status === STATUS.ok) panel.open = false;
  } catch (error) {
    tell(`The print isn’t recorded. ${/** @type {Error} */ (error).message}`);
  }
  await compare();
  part("reprints-summary").focus();
}

part("download-changed").addEventListener("click", () => download(part("download-changed")));
part("printed").addEventListener("click", recordPrint);
part("printed-before").addEventListener("click", recordPrint);
// The details come once the picture is up and typing has paused, so no key waits for this.
listen("details", compare);
listen("state", (/** @type {{shown: object | null}} */ { shown }) => {
  hasError = !shown;
  if (hasError) compare();
});
listen("downloaded", async (/** @type {string} */ file) => {
  if (file !== "kit") return;
  await compare();
  panel.open = true;
});
