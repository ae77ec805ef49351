// All that the solver is asked, as the fields hold it: its undo, its address and its request.

import { withoutBlanks } from "../api.js";

const BOARD = { pattern: "", missed: "", clue: "", given: "" };
const SETTINGS = { free: "", crossword: "", lives: "", language: "", list: "" };
// What the tiles show until there is a board.
const FIRST_BOARD = "_____";

export class Question {
  fields = { ...BOARD, ...SETTINGS };
  #past = [];
  #typingIn = null;

  constructor(query) {
    const given = new URLSearchParams(query);
    for (const name of Object.keys(this.fields)) this.fields[name] = given.get(name) ?? "";
  }

  change(fields) {
    this.#typingIn = null;
    if (Object.entries(fields).every(([name, value]) => this.fields[name] === value)) return;
    this.#past.push(this.fields);
    this.fields = { ...this.fields, ...fields };
  }

  /** A run of typing in one field is undone as one step. */
  type(name, value) {
    if (this.#typingIn === name) this.fields = { ...this.fields, [name]: value };
    else this.change({ [name]: value });
    this.#typingIn = name;
  }

  clear() {
    this.change(BOARD);
  }

  undo() {
    this.#typingIn = null;
    this.fields = this.#past.pop() ?? this.fields;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  isMissed(letter) {
    return this.missedWithout(letter) !== this.fields.missed;
  }

  missedWithout(letter) {
    const lower = (typed) => typed.toLocaleLowerCase(this.fields.language === "tr" ? "tr" : "en");
    return [...this.fields.missed].filter((typed) => lower(typed) !== letter).join("");
  }

  get address() {
    const query = new URLSearchParams(withoutBlanks(this.fields)).toString();
    return query ? `#solve?${query}` : "#solve";
  }

  get request() {
    const { pattern, lives, crossword } = this.fields;
    return {
      ...withoutBlanks({ ...this.fields, crossword: Boolean(crossword) }),
      pattern: pattern.trim() ? pattern : FIRST_BOARD,
      lives: lives ? Number(lives) : undefined,
      details: true,
    };
  }
}
