import { outline } from "./inspector.js";

export function select(path, { cell = null, reveal = false } = {}) {
  outline(path, cell, reveal);
}
