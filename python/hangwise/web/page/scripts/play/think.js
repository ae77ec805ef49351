// "Think of a word, and I'll guess it": the solver asks, and the visitor answers.

import { ask, untilAnswered } from "../api.js";
import { languageMenu } from "../choices.js";
import { arrowKeys, fill, html, onSubmit, quoted, showView } from "../dom.js";
import { explain, say, text } from "../language.js";
import { inThisTab, onThisDevice } from "../memory.js";
import { drawScene } from "../pictures/scene.js";
import { Tiles, tileFace } from "../tiles.js";
import { face } from "../wording.js";
import { showLives } from "./lives.js";

const LIVES = 6;
const FIRST_PATTERN = "______";
const LONGEST_PATTERN = 40;
// From this chance on, the solver risks a life on the whole word.
const SURE_ENOUGH = 0.9;

export async function show(signal) {
  const { languages } = await ask("languages", null, signal);
  new ThinkView(signal, languages);
}

class ThinkView {
  #parts = showView("think", text("start.think"));
  #signal;
  #tiles;
  #paint;
  // Every board so far, each `{language, pattern, missed, denied, confirmed}`. `confirmed` has the
  // words that were suggested as mistakes, and were none.
  #boards = inThisTab.get("think") ?? [];
  #alphabet = "";
  // While the visitor places a letter: the letter, and the board with it so far.
  #placing = null;

  constructor(signal, languages) {
    const { tiles, words, scene, undo, telling, problem } = this.#parts;
    this.#signal = signal;
    this.#tiles = new Tiles(tiles, signal);
    this.#paint = drawScene(scene, onThisDevice.get("rules")?.picture, LIVES);
    fill(words, languageMenu(languages));
    arrowKeys(tiles);
    tiles.addEventListener("click", ({ target }) => {
      const tile = target.closest("button");
      if (tile) this.#toggle(Number(tile.value));
    });
    undo.addEventListener("click", () => this.#undo());
    onSubmit(
      telling,
      () => this.#hear(telling.elements.word.value),
      (error) => fill(problem, explain(error, "friends.badSecret")),
    );
    if (this.#boards.length > 0) this.#think();
    else this.#chooseLength(FIRST_PATTERN);
  }

  get #board() {
    return this.#boards[this.#boards.length - 1];
  }

  #setBoards(boards) {
    this.#boards = boards;
    inThisTab.set("think", boards);
  }

  #answer(changes) {
    this.#setBoards([...this.#boards, { ...this.#board, ...changes }]);
    this.#think();
  }

  #undo() {
    const { pattern } = this.#board;
    if (!this.#placing) this.#setBoards(this.#boards.slice(0, -1));
    if (this.#boards.length > 0) this.#think();
    else this.#chooseLength(pattern);
  }

  #restart() {
    this.#setBoards([]);
    this.#chooseLength(FIRST_PATTERN);
  }

  // The conversation

  #chooseLength(pattern, focused = 0) {
    const reshape = (changed, button) => () => {
      const isFine = changed.length > 0 && changed.length <= LONGEST_PATTERN;
      this.#chooseLength(isFine ? changed : pattern, button);
    };
    const language = () => this.#parts.words.querySelector("select").value;
    const start = () =>
      this.#answer({ language: language(), pattern, missed: "", denied: [], confirmed: [] });
    this.#showLives(LIVES, "playing");
    this.#showTiles(pattern);
    const buttons = [
      [text("think.ready"), start],
      [text("think.shorter"), reshape(pattern.slice(0, -1).trimEnd(), 1)],
      [text("think.longer"), reshape(`${pattern}_`, 2)],
      [text("think.another"), reshape(`${pattern} _`, 3)],
    ];
    const sizes = pattern.split(" ").map((word) => word.length);
    this.#ask(say("think.length", { sizes: sizes.join(" + ") }), buttons, focused);
  }

  async #think() {
    const { confirmed, ...board } = this.#board;
    const current = this.#board;
    this.#placing = null;
    this.#showTiles(board.pattern);
    this.#ask(text("think.thinking"), []);
    try {
      const advice = await this.#suggest({ ...board, lives: LIVES });
      if (current === this.#board) this.#respond(advice, confirmed);
    } catch (error) {
      this.#ask(explain(error), [[text("think.again"), () => this.#restart()]]);
    }
  }

  #suggest(question) {
    const request = { ...question, details: true };
    return untilAnswered(this.#signal, (attempt) => ask("suggest", request, attempt));
  }

  #respond(advice, confirmed) {
    const { status, lives_left: left, alphabet, summary } = advice.details;
    const [word, chance] = summary.chances[0] ?? [];
    const { mistake } = summary;
    this.#alphabet = alphabet;
    this.#showLives(left, status);
    if (status === "won") this.#claim(advice.pattern);
    else if (mistake && !confirmed.includes(mistake.word)) this.#doubt(mistake);
    else if (status === "lost" || !advice.letter) this.#ownUp();
    else if (chance >= SURE_ENOUGH) this.#guessWord(word);
    else this.#guessLetter(advice.letter);
  }

  #guessLetter(letter) {
    this.#ask(say("think.letter", { letter: this.#named(letter) }), [
      [text("think.yes"), () => this.#place(letter, this.#board.pattern)],
      [text("think.no"), () => this.#answer({ missed: this.#board.missed + letter })],
    ]);
  }

  #place(letter, pattern) {
    const done = () => {
      if (pattern === this.#board.pattern) this.#guessLetter(letter);
      else this.#answer({ pattern });
    };
    this.#placing = { letter, pattern };
    this.#ask(
      say("think.where", { letter: this.#named(letter) }),
      [[text("think.done"), done]],
      -1,
    );
    this.#showTiles(pattern);
  }

  #toggle(index) {
    if (!this.#placing) return;
    const { letter, pattern } = this.#placing;
    const cells = [...pattern];
    cells[index] = cells[index] === letter ? "_" : letter;
    this.#place(letter, cells.join(""));
    this.#parts.tiles.querySelector(`[value="${index}"]`).focus();
  }

  #guessWord(word) {
    this.#ask(say("think.word", { word: this.#quoted(word) }), [
      [text("think.yes"), () => this.#claim(word)],
      [text("think.no"), () => this.#answer({ denied: [...this.#board.denied, word] })],
    ]);
  }

  #doubt({ kind, word, letter, board }) {
    const insist = () => this.#answer({ confirmed: [...this.#board.confirmed, word] });
    const values = { word: this.#quoted(word), letter: letter && this.#named(letter) };
    if (kind === "answer") {
      const correct = () => this.#answer({ pattern: board.pattern, missed: board.missed });
      this.#ask(say("think.doubt", values), [
        [text("think.correct"), correct],
        [text("think.insist"), insist],
      ]);
    } else {
      this.#ask(say("think.misspelt", values), [
        [text("think.yes"), () => this.#claim(word)],
        [text("think.no"), insist],
      ]);
    }
  }

  #claim(word) {
    const { missed, denied } = this.#board;
    this.#showLives(Math.max(0, LIVES - [...missed, ...denied].length), "won");
    this.#showTiles(word);
    this.#end(say("think.won", { word: this.#quoted(word) }));
  }

  #ownUp() {
    this.#end(text("think.lost"), -1);
    this.#parts.telling.hidden = false;
    this.#parts.telling.elements.word.focus();
  }

  /** The server reads the word as a board, which gives its letters as they are played. */
  async #hear(typed) {
    const { pattern: played } = await this.#suggest({
      language: this.#board.language,
      pattern: typed,
    });
    const [cells, letters] = [[...this.#board.pattern], [...played]];
    const asked = [...this.#board.missed, ...cells.filter((cell) => !"_ ".includes(cell))];
    const wasAnsweredWrongly = (letter) =>
      cells.some((cell, index) => (cell === letter) !== (letters[index] === letter));
    const wrong = asked.find(wasAnsweredWrongly);
    const values = { word: this.#quoted(typed), letter: wrong && this.#named(wrong) };
    if (letters.length !== cells.length) this.#end(say("think.miscounted", values));
    else this.#end(say(wrong ? "think.slip" : "think.fair", values));
  }

  #end(line, focused) {
    this.#ask(line, [[text("think.again"), () => this.#restart()]], focused);
  }

  // The screen

  /** `answers` are `[label, action]`, with the likeliest first. One of them gets the focus. */
  #ask(question, answers, focused = 0) {
    const parts = this.#parts;
    const buttons = answers.map(([label, action], index) => {
      const button = html("button", { type: "button", class: "button large" }, label);
      button.classList.toggle("primary", index === 0);
      button.addEventListener("click", action);
      return button;
    });
    fill(parts.question, question);
    fill(parts.answers, buttons);
    parts.answers.classList.toggle("many", buttons.length > 2);
    fill(parts.problem);
    parts.telling.hidden = true;
    parts.words.hidden = this.#boards.length > 0;
    parts.undo.hidden = this.#boards.length === 0;
    const wrong = [...(this.#board?.missed ?? ""), ...(this.#board?.denied ?? [])];
    const struck = wrong.map((guess) => html("s", {}, this.#named(guess)));
    fill(parts.denied, wrong.length > 0 && [`${text("game.not")} `, struck]);
    buttons[focused]?.focus({ preventScroll: true });
  }

  #showLives(left, status) {
    showLives(this.#parts.lives, LIVES, left);
    this.#paint(LIVES - left, status);
  }

  #showTiles(pattern) {
    const { tiles } = this.#parts;
    const language = this.#board?.language;
    const open = this.#placing ? [...this.#board.pattern] : [];
    let number = 0;
    tiles.classList.toggle("placing", Boolean(this.#placing));
    this.#tiles.show([...pattern], this.#alphabet, (cell, index) => {
      number += 1;
      const look = { class: cell === "_" ? "tile blank" : "tile", "data-number": number };
      if (open[index] !== "_") return html("span", look, tileFace(cell, language));
      const button = { type: "button", value: index, "aria-label": `${number}` };
      const attributes = { ...look, ...button, "aria-pressed": String(cell !== "_") };
      return html("button", attributes, tileFace(cell, language));
    });
    tiles.querySelector("button")?.focus({ preventScroll: true });
  }

  #quoted(word) {
    return quoted(word, this.#board.language);
  }

  #named(guess) {
    if ([...guess].length > 1) return this.#quoted(guess);
    return html("span", { class: "letter" }, face(guess, this.#board.language));
  }
}
