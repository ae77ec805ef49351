// The letters of an alphabet as keys. A key's state shows in its shape as well as its colour.

import { arrowKeys, fill, html } from "./dom.js";
import { direction, face } from "./wording.js";

/** As many keys in each row as there can be, with rows of equal length. */
function perRow(count, most) {
  return Math.ceil(count / Math.ceil(count / most));
}

export class Keyboard {
  #container;
  #keys = new Map();
  #layout;

  constructor(container, press) {
    this.#container = container;
    arrowKeys(container);
    container.addEventListener("click", (event) => {
      const key = event.target.closest("button");
      if (key && key.getAttribute("aria-disabled") !== "true") press(key.value, event);
    });
  }

  /** `describe(letter)` gives a key's `state`, `spoken`, `disabled`, `note` and `chance`. */
  show(alphabet, language, describe) {
    if (this.#layout !== `${language} ${alphabet}`) this.#lay(alphabet, language);
    for (const [letter, key] of this.#keys) {
      const { state, spoken, disabled, note, chance } = describe(letter);
      const name = [face(letter, language), note, spoken].filter(Boolean).join(", ");
      key.className = `key ${state ?? ""}`;
      key.setAttribute("aria-label", name);
      key.setAttribute("aria-disabled", Boolean(disabled));
      key.style.setProperty("--chance", chance ?? 0);
      key.lastChild.textContent = note ?? "";
    }
  }

  #lay(alphabet, language) {
    const letters = [...alphabet];
    this.#layout = `${language} ${alphabet}`;
    this.#keys.clear();
    for (const letter of letters) {
      const attributes = { type: "button", value: letter, tabindex: this.#keys.size ? -1 : 0 };
      const label = html("span", { lang: language }, face(letter, language));
      this.#keys.set(letter, html("button", attributes, label, html("small", { dir: "ltr" })));
    }
    const { style } = this.#container;
    style.setProperty("--wide-row", perRow(letters.length, letters.length > 36 ? 14 : 11));
    style.setProperty("--narrow-row", perRow(letters.length, letters.length > 28 ? 8 : 7));
    this.#container.dir = direction(alphabet);
    fill(this.#container, [...this.#keys.values()]);
  }
}
