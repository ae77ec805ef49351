// A pupil in a set: a nickname, each word in turn, and a summary.
// The address stays that of the link, so that passing it on shares nobody's game.

import { ask, untilAnswered, withoutBlanks } from "../api.js";
import { fill, onSubmit, quoted, showView } from "../dom.js";
import { explain, preferredLanguage, say, text, useLanguage } from "../language.js";
import { inThisTab, onThisDevice } from "../memory.js";
import { drawScene } from "../pictures/scene.js";
import { GameView } from "./game.js";
import { showSummary } from "./summary.js";

export async function show(signal, link) {
  const set = await ask(`links/${encodeURIComponent(link)}`, null, signal);
  await useLanguage(preferredLanguage(set.page_language));
  await new Visit(signal, set).open();
}

class Visit {
  #signal;
  #set;
  #memoryKey;
  #name = "";
  // Aborts when one screen of the visit gives way to the next.
  #screen = new AbortController();

  constructor(signal, set) {
    this.#signal = signal;
    this.#set = set;
    this.#memoryKey = `pupil.${set.id}`;
    signal.addEventListener("abort", () => this.#screen.abort());
  }

  /** A reload goes straight on. A new tab asks first, because a class may share its devices. */
  async open() {
    const ofThisTab = inThisTab.get(this.#memoryKey);
    const earlier = ofThisTab ?? onThisDevice.get(this.#memoryKey);
    const orNone = (error) => (error.status === 404 ? null : Promise.reject(error));
    const game = earlier && (await ask(`games/${earlier.game}`, null, this.#signal).catch(orNone));
    this.#name = earlier?.name ?? "";
    if (game && ofThisTab) await this.#resume(game);
    else if (game || this.#set.has_owner) this.#welcome(game);
    else await this.#join("");
  }

  #newScreen() {
    this.#screen.abort();
    this.#screen = new AbortController();
    return this.#screen.signal;
  }

  #welcome(earlierGame) {
    this.#newScreen();
    const { title, picture, rounds, has_owner: hasOwner } = this.#set;
    const parts = showView("join", title ?? text("nav.play"));
    const { root: form, resume, start } = parts;
    const complain = (error) => {
      parts.problem.textContent = explain(error);
    };
    parts.title.textContent = title ?? text("start.title");
    fill(parts.size, say("join.words", { count: rounds }));
    drawScene(parts.scene, picture, 6)(0, "playing");
    parts.naming.hidden = !hasOwner;
    resume.hidden = !earlierGame;
    if (earlierGame) {
      fill(
        resume,
        this.#name ? say("join.goOnAs", { name: quoted(this.#name) }) : text("join.goOn"),
      );
      resume.addEventListener("click", () => this.#resume(earlierGame).catch(complain));
      start.textContent = text("summary.restart");
      start.classList.remove("primary");
    }
    onSubmit(form, () => this.#join(form.elements.player.value.trim()), complain);
  }

  async #join(name) {
    const game = await this.#deal(withoutBlanks({ link: this.#set.id, player: name }));
    this.#name = name;
    this.#play(game);
  }

  #deal(request) {
    return untilAnswered(this.#signal, (attempt) => ask("games", request, attempt));
  }

  async #resume(game) {
    if (game.status !== "playing" && !game.more) await this.#summarise(game);
    else this.#play(game);
  }

  #play(first) {
    new GameView(this.#newScreen(), first, {
      onShown: (game) => this.#remember(game),
      onFinished: (game) => this.#summarise(game),
    });
  }

  #remember(game) {
    for (const memory of [inThisTab, onThisDevice]) {
      memory.set(this.#memoryKey, { game: game.id, name: this.#name });
    }
  }

  async #summarise(game) {
    const fetchSummary = (attempt) => ask(`games/${game.id}/summary`, null, attempt);
    const { words } = await untilAnswered(this.#signal, fetchSummary);
    this.#newScreen();
    this.#remember(game);
    showSummary(words, game, {
      tryAgain: async () => this.#play(await this.#deal({ after: game.id, again: true })),
      restart: () => this.#welcome(null),
    });
  }
}
