// The first page: start a game, join a set by its code, or choose another way to play.

import { ask } from "../api.js";
import { chosenRules, describeBuiltIn, languageMenu, ruleFields, setFields } from "../choices.js";
import { fill, onSubmit, showView } from "../dom.js";
import { explain, text } from "../language.js";
import { inThisTab, onThisDevice } from "../memory.js";
import { drawScene } from "../pictures/scene.js";

const RULES = ["category", "length", "difficulty", "host", "picture", "lives", "give"];

export async function show(signal) {
  const { languages } = await ask("languages", null, signal);
  const parts = showView("start", text("nav.play"));
  const { choose: form, rules, scene, problem, caution, resume, join } = parts;
  const fields = form.elements;
  const complain = (error) => {
    problem.textContent = explain(error);
  };
  fill(rules, languageMenu(languages), ruleFields(...RULES));
  const last = onThisDevice.get("rules") ?? {};
  setFields(form, { ...last, length: last.length?.join("-") });

  const unfinished = inThisTab.get("unfinished");
  resume.hidden = !unfinished;
  resume.setAttribute("href", unfinished ?? "#play");

  function draw() {
    drawScene(scene, fields.picture.value, Number(fields.lives.value) || 6)(0, "playing");
  }

  async function start() {
    const chosen = { ...chosenRules(form), language: fields.language.value };
    problem.textContent = "";
    const game = await ask("games", chosen, signal);
    onThisDevice.set("rules", chosen);
    location.assign(`#game/${game.id}`);
  }

  async function joinByCode() {
    const code = encodeURIComponent(join.elements.code.value.trim());
    location.assign(`#join/${(await ask(`links/${code}`, null, signal)).id}`);
  }

  fields.picture.addEventListener("change", draw);
  fields.lives.addEventListener("change", draw);
  fields.language.addEventListener("change", () => {
    describeBuiltIn(form, caution, signal).catch(complain);
  });
  onSubmit(form, start, complain);
  onSubmit(join, joinByCode, (error) => {
    const line = error.status === 404 ? text("start.wrongCode") : explain(error);
    parts["join-problem"].textContent = line;
  });

  draw();
  await describeBuiltIn(form, caution, signal, last.category).catch(complain);
}
