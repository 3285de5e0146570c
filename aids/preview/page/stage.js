import { byId, element } from "./dom.js";

const stage = byId("stage");
const GAP = 48;
const WIDEST = 900;
const LARGEST_SCALE = 2.2; // pixels to the point: cards show larger than life
const AT_ONCE = 2; // pictures that load before the old ones go; the rest load when scrolled to
const turned = new Set();

/** For each picture: the page's size, and the faces on it as [face, box, turn]. */
export const layouts = new WeakMap();

function page(shown, kind, number, words) {
  const size = kind === "faces" ? shown.faceSize : shown.paperSize;
  const width = Math.round(Math.min(stage.clientWidth - GAP, WIDEST, size[0] * (kind === "faces" ? LARGEST_SCALE : 1.3)));
  const pixels = Math.min(Math.max(Math.round(width * devicePixelRatio), 16), 3200);
  const height = Math.round((width * size[1]) / size[0]);
  const picture = element("img", { alt: words, width, height, loading: "lazy", draggable: false });
  picture.dataset.address = `/${shown.key}/${kind}/${number}/${pixels}`;
  const onPiece = shown.spreads[number] ?? [[number, [0, 0, ...size], 0]];
  layouts.set(picture, { size, faces: kind === "faces" ? onPiece : shown.sheets[number] });
  return picture;
}

const figure = (pictures, kind, ...caption) =>
  element("figure", {}, element("div", { className: `paper ${kind}` }, ...pictures), element("figcaption", {}, ...caption));

function piece(shown, [front, back], at) {
  const name = `${shown.aid} ${at}`;
  const pictures = [page(shown, "faces", front, `Piece ${at + 1}, front`)];
  if (back === null) return figure(pictures, "", "One-sided");
  pictures.push(page(shown, "faces", back, `Piece ${at + 1}, back`));
  const side = element("span");
  const [frontWord, backWord] = shown.spreads[front] ? ["Outside", "Inside"] : ["Front", "Back"];
  const button = element("button", { id: `turn-${at}` }, "Turn over");
  const made = figure(pictures, "piece", side, button);
  const show = () => {
    made.classList.toggle("turned", turned.has(name));
    side.textContent = turned.has(name) ? backWord : frontWord;
    pictures.forEach((picture, is) => (picture.ariaHidden = String(Boolean(is) !== turned.has(name))));
  };
  button.onclick = () => {
    if (!turned.delete(name)) turned.add(name);
    show();
  };
  show();
  return made;
}

function lightTable(shown) {
  const [kind, word, pairs] = shown.pairs.length ? ["sheets", "Sheet", shown.pairs] : ["faces", "Piece", shown.pieces];
  return pairs.map((pair, at) => {
    const sides = pair.filter((number) => number !== null);
    const pictures = sides.map((number, is) => page(shown, kind, number, `${word} ${at + 1}, ${is ? "back" : "front"}`));
    return figure(pictures, "light", `${word} ${at + 1}${sides.length > 1 ? ", with its back behind it" : " has no back"}`);
  });
}

const VIEWS = {
  pieces: (shown) => shown.pieces.map((one, at) => piece(shown, one, at)),
  sheets: (shown) => shown.sheets.map((_, at) => figure([page(shown, "sheets", at, `Page ${at + 1}`)], "", `Page ${at + 1}`)),
  light: lightTable,
};

/** Swaps the pictures only once those in sight have loaded, so nothing flickers and nothing scrolls. */
export async function draw(shown, view) {
  const figures = VIEWS[view](shown);
  const top = stage.getBoundingClientRect().top;
  const first = Math.max([...stage.children].findIndex((old) => old.getBoundingClientRect().bottom > top), 0);
  const inSight = figures.slice(first).flatMap((one) => [...one.querySelectorAll("img:not([aria-hidden=true])")]);
  await Promise.all(
    inSight.slice(0, AT_ONCE).map((picture) => Object.assign(picture, { loading: "eager", src: picture.dataset.address }).decode()),
  );
  const { scrollTop } = stage;
  const focused = stage.contains(document.activeElement) && document.activeElement.id;
  stage.replaceChildren(...figures);
  stage.scrollTop = scrollTop;
  if (focused) byId(focused)?.focus({ preventScroll: true });
  for (const picture of stage.querySelectorAll("img:not([src])")) picture.src = picture.dataset.address;
}
