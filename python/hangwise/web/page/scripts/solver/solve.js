// Solve: a board that is typed or tapped, and the advice that follows it.

import { ask, latestOnly } from "../api.js";
import { languageOptions, offer } from "../choices.js";
import { arrowKeys, fill, html, onTyping, quoted, showView } from "../dom.js";
import { Keyboard } from "../keyboard.js";
import { isPlayed, Tiles, tileFace } from "../tiles.js";
import { direction, face, percent, sentence } from "../wording.js";
import { showAnswers, showClue, showDoubt, showVerdict } from "./advice.js";
import { Question } from "./question.js";

const TYPING_PAUSE = 120;
// Each press of the button shows this many times as many answers, up to the server's limit.
const MORE_ANSWERS = 10;
const MOST_ANSWERS = 10_000;
const HOUSE_RULES = ["language", "list", "lives", "given", "free", "crossword"];

export async function show(signal, query) {
  const { languages } = await ask("languages", null, signal);
  new SolveView(signal, new Question(query), languages);
}

class SolveView {
  #parts = showView("solve", "Solve");
  #keyboard = new Keyboard(this.#parts.keyboard, (letter) => this.#press(letter));
  #question;
  #server;
  #tiles;
  // How many answers were asked for; null for the usual few.
  #answers = null;
  #advice = { alphabet: "", letters: [] };
  #cells = [];
  // Either tiles are chosen and wait for a letter, or a letter is held and waits for its tiles.
  #chosen = new Set();
  #held = null;

  constructor(signal, question, languages) {
    const { root: form, house } = this.#parts;
    this.#question = question;
    this.#tiles = new Tiles(this.#parts.tiles, signal);
    this.#server = latestOnly("suggest", {
      signal,
      reply: (advice) => this.#answered({ ...advice, ...advice.details }),
      failure: (error) => this.#settle(sentence(error.message)),
    });
    const own = question.fields.list ? [["", "Your list"]] : [];
    offer(form.elements.language, [...own, ...languageOptions(languages)]);
    form.elements.language.disabled = own.length > 0;
    house.open = HOUSE_RULES.some((name) => question.fields[name]);
    this.#listen(signal);
    this.#changed();
  }

  #listen(signal) {
    const { root: form, tiles } = this.#parts;
    const actions = {
      undo: () => this.#step(() => this.#question.undo()),
      restart: () => this.#step(() => this.#question.clear()),
      shorter: () => this.#reshape(this.#cells.slice(0, Math.max(1, this.#cells.length - 1))),
      longer: () => this.#reshape([...this.#cells, "_"]),
      another: () => this.#reshape([...this.#cells, " ", "_"]),
      erase: () => this.#put("_"),
      done: () => this.#finishPlacing(),
      hit: () => this.#hold(this.#advice.letter),
      correct: () => this.#correct(this.#advice.summary.mistake.board),
      more: () => this.#askForMore(),
      miss: () => this.#toggleMissed(this.#advice.letter),
    };
    for (const [id, action] of Object.entries(actions)) {
      this.#parts[id].addEventListener("click", action);
    }
    form.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("input", ({ target }) => {
      const value = target.type === "checkbox" ? target.checked && "yes" : target.value;
      this.#letGo();
      this.#question.type(target.name, value || "");
      this.#changed(TYPING_PAUSE);
    });
    arrowKeys(tiles);
    tiles.addEventListener("click", ({ target }) => {
      const tile = target.closest("button");
      if (tile) this.#tap(Number(tile.value));
    });
    tiles.addEventListener("keydown", ({ key, target }) => {
      if (key === "Backspace" || key === "Delete") this.#put("_", [Number(target.value)]);
      if (key === "Escape") this.#finishPlacing();
    });
    onTyping(signal, (typed, target) => {
      const letter = typed.toLocaleLowerCase(this.#advice.language ?? "en");
      if (target.matches(".tile") && !this.#chosen.size) this.#put(letter, [Number(target.value)]);
      else this.#press(letter);
    });
  }

  // Changing the board

  #letGo() {
    this.#chosen.clear();
    this.#held = null;
  }

  #step(change) {
    this.#letGo();
    change();
    this.#changed();
  }

  #reshape(cells) {
    this.#cells = [...cells.join("").trimEnd()];
    this.#step(() => this.#question.change({ pattern: this.#cells.join("") }));
  }

  #tap(index) {
    if (this.#held) {
      this.#write(this.#cells[index] === this.#held ? "_" : this.#held, [index]);
      this.#changed();
    } else {
      if (!this.#chosen.delete(index)) this.#chosen.add(index);
      this.#showBoard();
    }
  }

  #press(letter) {
    if (this.#chosen.size) this.#put(letter);
    else this.#toggleMissed(letter);
  }

  #put(cell, places = [...this.#chosen]) {
    this.#step(() => this.#write(cell, places));
  }

  #write(cell, places) {
    this.#cells = this.#cells.map((old, index) => (places.includes(index) ? cell : old));
    const missed = this.#question.missedWithout(cell);
    this.#question.change({ pattern: this.#cells.join(""), missed });
  }

  #toggleMissed(letter) {
    const question = this.#question;
    const was = question.isMissed(letter);
    const missed = was ? question.missedWithout(letter) : question.fields.missed + letter;
    this.#step(() => question.change({ missed }));
  }

  #correct({ pattern, missed }) {
    this.#step(() => this.#question.change({ pattern, missed }));
    this.#parts.undo.focus();
  }

  #hold(letter) {
    if (this.#chosen.size) {
      this.#put(letter);
      return;
    }
    this.#held = letter;
    this.#showBoard();
    this.#parts.tiles.querySelector(".blank")?.focus();
  }

  #finishPlacing() {
    this.#letGo();
    this.#showBoard();
    this.#parts.hit.focus();
  }

  // Showing it

  #changed(delay = 0) {
    const { root: form, undo } = this.#parts;
    const { fields } = this.#question;
    for (const [name, value] of Object.entries(fields)) {
      const field = form.elements[name];
      if (field?.type === "checkbox") field.checked = Boolean(value);
      else if (field && field.value !== value) field.value = value;
    }
    if (!fields.list) form.elements.language.value ||= "en";
    undo.setAttribute("aria-disabled", !this.#question.canUndo);
    form.classList.add("busy");
    this.#showBoard();
    this.#answers = null;
    this.#server.send(this.#question.request, delay);
    // Last, because Safari throws when the address changes very often.
    history.replaceState(null, "", this.#question.address);
  }

  #askForMore() {
    this.#answers = Math.min(MOST_ANSWERS, (this.#answers ?? 10) * MORE_ANSWERS);
    this.#server.send({ ...this.#question.request, answers: this.#answers });
  }

  #answered(advice) {
    const { verdict, answers, more } = this.#parts;
    const chances = this.#answers ? advice.chances : advice.summary.chances;
    const isAll = chances.length >= advice.count - advice.hidden || chances.length < this.#answers;
    this.#advice = advice;
    this.#cells = [...advice.tiles];
    showClue(this.#parts.understood, advice, this.#question.fields.clue);
    showDoubt(this.#parts, advice);
    showVerdict(verdict, advice);
    showAnswers(answers, advice, chances);
    answers.classList.toggle("long", Boolean(this.#answers));
    more.hidden = isAll || this.#answers === MOST_ANSWERS;
    this.#settle("");
  }

  #settle(line) {
    const { root: form, problem, verdict, house } = this.#parts;
    form.classList.remove("busy");
    form.classList.toggle("unreadable", Boolean(line));
    problem.textContent = line;
    this.#parts.doubt.hidden ||= Boolean(line);
    if (line)
      fill(verdict, html("p", { class: "quiet" }, "Advice follows once that is put right."));
    // With no keys yet, the missed letters can be changed only there.
    house.open ||= !this.#advice.alphabet;
    this.#showBoard();
  }

  #showBoard() {
    const { root: form, erase, done, prompt, outcome, problem } = this.#parts;
    const { alphabet, language, letter, status } = this.#advice;
    const held = this.#held && html("b", {}, quoted(face(this.#held, language), language));
    form.elements.pattern.dir = direction(alphabet + this.#question.fields.pattern);
    erase.hidden = this.#chosen.size === 0;
    done.hidden = !held;
    form.classList.toggle("choosing", this.#chosen.size > 0);
    form.classList.toggle("placing", Boolean(held));
    outcome.hidden = !letter || status !== "playing" || Boolean(held || problem.textContent);
    if (held) fill(prompt, "Tap each tile that holds ", held, ", then Done.");
    else if (this.#chosen.size) fill(prompt, "Now tap the letter that goes there.");
    else fill(prompt, "Tap a letter that missed, or a tile to fill.");
    this.#showTiles();
    this.#showKeys();
  }

  #showTiles() {
    const { tiles } = this.#parts;
    const { alphabet, language } = this.#advice;
    const hadFocus = tiles.contains(document.activeElement);
    const wasAt = Number(tiles.querySelector("[tabindex='0']")?.value);
    const at = isPlayed(this.#cells[wasAt] ?? " ") ? wasAt : this.#cells.findIndex(isPlayed);
    let count = 0;
    this.#tiles.show(this.#cells, alphabet, (cell, index) => {
      count += 1;
      const attributes = {
        type: "button",
        class: cell === "_" ? "tile blank" : "tile",
        value: index,
        tabindex: index === at ? 0 : -1,
        "aria-pressed": String(this.#chosen.has(index)),
        "aria-label": `Tile ${count}: ${cell === "_" ? "blank" : face(cell, language)}`,
      };
      return html("button", attributes, tileFace(cell, language));
    });
    if (hadFocus) tiles.querySelector("[tabindex='0']")?.focus();
  }

  #showKeys() {
    const { alphabet, language, letters, letter: best, pattern } = this.#advice;
    const chances = new Map(letters.map((odds) => [odds.letter, odds.hit]));
    const disabled = this.#chosen.size === 0;
    this.#keyboard.show(alphabet, language, (letter) => {
      if (this.#question.isMissed(letter)) return { state: "miss", spoken: "missed" };
      const chance = chances.get(letter);
      if (chance !== undefined) {
        const mark = letter === best && { state: "advised", spoken: "the best guess" };
        return { chance, note: percent(chance), ...mark };
      }
      if (pattern.includes(letter)) return { state: "hit", spoken: "on the board", disabled };
      return this.#advice.free?.includes(letter) ? { note: "free", disabled } : {};
    });
  }
}
