// The editor's side of the server's routes.
import { choices, noteEdit } from "../session.js";

export const STATUS = { unreachable: 0, ok: 200, forbidden: 403, notFound: 404, conflict: 409, serverError: 500 };

const LARGEST_UPLOAD_MB = 10;

const tokenIn = (page) => page.querySelector('meta[name="token"]')?.content;
let token = tokenIn(document);

/** The page's choices, but for `game`: typing goes to the game that it was meant for, whichever is shown by then. */
export function address(route, game, parameters = {}) {
  return `${route}?${new URLSearchParams({ ...Object.fromEntries(choices), game, ...parameters })}`;
}

/** Never throws: gives {status, body}, where the body of a failure has a `message`. */
export async function request(target, options = {}) {
  try {
    const response = await fetch(target, options);
    const isJson = response.headers.get("Content-Type")?.includes("json");
    return { status: response.status, body: isJson ? await response.json() : { message: await response.text() } };
  } catch {
    const message = "The editor has stopped. Start it again, and this page will carry on.";
    return { status: STATUS.unreachable, body: { message } };
  }
}

export function post(target, body) {
  noteEdit();
  const headers = { "Content-Type": "application/json", "X-Token": token };
  return request(target, { method: "POST", headers, body: JSON.stringify(body) });
}

/** As `post`, and again if the server was started anew: a request with the wrong token was turned away unread. */
export async function postToAnyServer(target, body) {
  const answer = await post(target, body);
  return answer.status === STATUS.forbidden && (await renewToken()) ? post(target, body) : answer;
}

/** Copies a picture, a font or a spreadsheet beside the game. The body of a success has the `file` for the game to name. */
export async function upload(game, file) {
  if (file.size > LARGEST_UPLOAD_MB * 2 ** 20) {
    return { status: null, body: { message: `“${file.name}” is too large: the limit is ${LARGEST_UPLOAD_MB} MB.` } };
  }
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.addEventListener("loadend", resolve);
    reader.readAsDataURL(file);
  });
  if (reader.error) return { status: null, body: { message: `“${file.name}” can’t be read.` } };
  const base64 = reader.result.split(";base64,")[1] ?? "";
  return postToAnyServer(address("/upload", game), { name: file.name, base64 });
}

/** A server that was started again has a new token. Says whether there was one. */
export async function renewToken() {
  const { status, body } = await request("/", { cache: "no-store" });
  if (status !== STATUS.ok) return false;
  const fresh = tokenIn(new DOMParser().parseFromString(body.message, "text/html"));
  if (!fresh || fresh === token) return false;
  token = fresh;
  return true;
}
