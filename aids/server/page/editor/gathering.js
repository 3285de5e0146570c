// What a player drops, chooses or pastes on the start screen, and its way to the server.
import { postToAnyServer, STATUS } from "./requests.js";

/** @typedef {{name: string, file: Blob}} Brought its name has "/" after each folder */
/** @typedef {{documentSuffixes: string[], pictureSuffixes: string[], mostBytes: number, mostFiles: number}} Accepted */

const MEGABYTE = 2 ** 20;
/** In base64 it is well within what one request may have. */
const BYTES_IN_REQUEST = 8 * MEGABYTE;
const WITH_PICTURES_INSIDE = [".docx", ".pdf"];
/** Notes in a folder that Obsidian has opened may name a picture anywhere in it. */
const SIGN_OF_VAULT = /(^|\/)\.obsidian\/app\.json$/;
/** Hidden files and folders, and the lock files of Word and Excel. */
const UNSEEN = /(^|\/)(\.|~\$)/;
const LONGEST_PASTED_NAME = 40;

/** @type {(brought: Brought, suffixes: string[]) => boolean} */
const endsIn = ({ name }, suffixes) => suffixes.some((suffix) => name.toLowerCase().endsWith(suffix));

/** Nobody sees the lines of pasted HTML. @param {string} remark */
export const withoutLines = (remark) => remark.replace(/: lines? \d[\d, ]*(and \d+ more)?$/, "");

/** Without the folder that they all lie in. @param {Brought[]} files */
function withoutTopFolder(files) {
  const top = files[0]?.name.match(/^[^/]*\//)?.[0];
  if (!top || !files.every(({ name }) => name.startsWith(top))) return files;
  return files.map(({ name, file }) => ({ name: name.slice(top.length), file }));
}

/** @param {Iterable<File>} files */
export const chosenFiles = (files) => withoutTopFolder([...files].map((file) => ({ name: file.webkitRelativePath || file.name, file })));

/** @type {(entry: FileSystemEntry) => Promise<Brought[]>} */
async function filesUnder(entry) {
  if (entry.isFile) {
    /** @type {File} */
    const file = await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
    return [{ name: entry.fullPath.slice(1), file }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const files = [];
  // A folder gives its entries a hundred at a time.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!entries.length) return files;
    const seen = entries.filter(({ name }) => !UNSEEN.test(name) || name === ".obsidian");
    files.push(...(await Promise.all(seen.map(filesUnder))).flat());
  }
}

/** Of a drop or a paste, during its event. Text is a file that is named after its first line. @param {DataTransfer} transfer */
export async function transferredFiles(transfer) {
  const [html, text] = [transfer.getData("text/html"), transfer.getData("text/plain")];
  // Beside its words, a word processor offers a picture of them.
  if (text.trim() && (html || !transfer.files.length)) {
    const stem = text.trim().split("\n")[0].match(/[\p{L}\p{M}\p{N}]+/gu)?.join(" ").slice(0, LONGEST_PASTED_NAME).trim();
    // The byte-order mark outranks any encoding that the HTML states.
    return [{ name: `${stem || "Pasted"}.${html ? "html" : "txt"}`, file: new Blob(["\ufeff", html || text]) }];
  }
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.length) return chosenFiles(transfer.files);
  return withoutTopFolder((await Promise.all(entries.map(filesUnder))).flat());
}

/**
 * Those that a game could start from, the outermost first. With none, a lone other file is tried, to learn why it won't do.
 * @type {(files: Brought[], accepted: Accepted) => Brought[]}
 */
export function documentsAmong(files, { documentSuffixes, pictureSuffixes }) {
  const others = files.filter((one) => !UNSEEN.test(one.name) && !endsIn(one, pictureSuffixes));
  const documents = others.length === 1 ? others : others.filter((one) => endsIn(one, documentSuffixes));
  const depth = (/** @type {Brought} */ { name }) => name.split("/").length;
  return documents.sort((one, other) => depth(one) - depth(other) || one.name.localeCompare(other.name));
}

/** The pictures that the document could name. @type {(document: Brought, files: Brought[], accepted: Accepted) => Brought[]} */
export function picturesFor(document, files, { pictureSuffixes }) {
  if (endsIn(document, WITH_PICTURES_INSIDE)) return [];
  return files.filter((one) => endsIn(one, pictureSuffixes) && !UNSEEN.test(one.name));
}

/** @type {(name: string, blob: Blob) => Promise<string>} */
function base64Of(name, blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(new Error(`“${name}” can’t be read. Choose it again.`));
    reader.readAsDataURL(blob);
  });
}

/** The pieces of each request. @param {Brought[]} files */
function inRequests(files) {
  /** @type {{name: string, blob: Blob, isContinuation: boolean}[][]} */
  const requests = [];
  let room = -1;
  for (const { name, file } of files) {
    for (let start = 0; start === 0 || start < file.size; start += BYTES_IN_REQUEST) {
      const blob = file.slice(start, start + BYTES_IN_REQUEST);
      if (blob.size > room) {
        requests.push([]);
        room = BYTES_IN_REQUEST;
      }
      requests[requests.length - 1].push({ name, blob, isContinuation: start > 0 });
      room -= blob.size;
    }
  }
  return requests;
}

/**
 * Sends the document with its pictures, and resolves to the id of their batch. Throws with words for the player.
 * @type {(document: Brought, files: Brought[], accepted: Accepted, onProgress: (share: number) => void) => Promise<string>}
 */
export async function gather(document, files, accepted, onProgress) {
  const pictures = picturesFor(document, files, accepted);
  const signs = pictures.length ? files.filter(({ name }) => SIGN_OF_VAULT.test(name)) : [];
  const needed = [document, ...pictures, ...signs];
  const { mostBytes, mostFiles } = accepted;
  if (needed.length > mostFiles || needed.reduce((sum, { file }) => sum + file.size, 0) > mostBytes) {
    throw new Error(`That is too much: the limit is ${mostBytes / MEGABYTE} MB, in ${mostFiles} files. Choose only the document and its pictures.`);
  }
  const requests = inRequests(needed);
  let batch = "";
  for (const [index, parts] of requests.entries()) {
    onProgress(index / requests.length);
    const pieces = [];
    for (const { name, blob, isContinuation } of parts) pieces.push({ name, isContinuation, base64: await base64Of(name, blob) });
    const { status, body } = await postToAnyServer("/gather", { batch, pieces });
    if (status !== STATUS.ok) throw new Error(body.message);
    batch = body.batch;
  }
  return batch;
}
