// A board as rows of tiles, as large as its room allows.

import { fill, html } from "./dom.js";
import { text } from "./language.js";
import { direction, face, isLetter } from "./wording.js";

// In tile widths, and as in letters.css: a tile and a mark with their margins, a gap, and a line.
const TILE_WIDTH = 1.1;
const MARK_WIDTH = 0.5;
const WORD_GAP = 0.8;
const LINE_HEIGHT = 1.42;
// In pixels. A word that would need smaller tiles is broken over two lines.
const SMALLEST_TILE = 20;
// Leaves room for a scroll bar that the new size may bring.
const USABLE_WIDTH = 0.97;

export function isPlayed(cell) {
  return cell === "_" || isLetter(cell);
}

/**
 * The stylesheet gives the room: `--tiles-height` as a share of the window's, and `--largest-tile`
 * in rem. The size that fits is set as `--tile` on the whole view, so that keys can follow it.
 */
export class Tiles {
  #container;
  #wordWidths = [];

  constructor(container, signal) {
    const fit = () => this.#fit();
    this.#container = container;
    addEventListener("resize", fit);
    signal.addEventListener("abort", () => removeEventListener("resize", fit));
  }

  /** `tile(cell, index)` makes the element for a letter or a blank. */
  show(cells, alphabet, tile) {
    let start = 0;
    const words = cells
      .join("")
      .split(" ")
      .map((word) => [...word]);
    const elements = words.map((word) => {
      const made = word.map((cell, at) => (isPlayed(cell) ? tile(cell, start + at) : mark(cell)));
      start += word.length + 1;
      return html("span", { class: "word" }, made);
    });
    this.#wordWidths = words.map((word) =>
      word.reduce((width, cell) => width + (isPlayed(cell) ? TILE_WIDTH : MARK_WIDTH), 0),
    );
    this.#container.dir = direction(alphabet + cells.join(""));
    fill(this.#container, elements);
    this.#fit();
  }

  #fit() {
    const view = this.#container.closest("main > *");
    const style = getComputedStyle(this.#container);
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const width = this.#container.clientWidth * USABLE_WIDTH;
    const height = innerHeight * Number(style.getPropertyValue("--tiles-height"));
    const largest = rem * Number(style.getPropertyValue("--largest-tile"));
    const fits = (size) => lines(this.#wordWidths, width / size) * LINE_HEIGHT * size <= height;
    let size = Math.floor(Math.min(largest, width / Math.max(...this.#wordWidths)));
    while (size > SMALLEST_TILE && !fits(size)) size -= 1;
    view?.style.setProperty("--tile", `${Math.max(size, SMALLEST_TILE)}px`);
  }
}

function lines(wordWidths, lineWidth) {
  let [count, used] = [1, 0];
  for (const width of wordWidths) {
    if (used > 0 && used + width > lineWidth) [count, used] = [count + 1, 0];
    used += width + WORD_GAP;
  }
  return count;
}

export function tileFace(cell, language) {
  return cell !== "_" && html("span", { lang: language }, face(cell, language));
}

/** A board for a screen reader. */
export function spelledOut(pattern, language) {
  const names = { _: text("tile.blank"), " ": text("tile.space") };
  return [...pattern].map((cell) => names[cell] ?? face(cell, language)).join(", ");
}

function mark(cell) {
  return html("span", { class: "mark" }, cell);
}
