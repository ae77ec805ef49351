// Builds elements. A string child is always text, so nobody's words are ever read as markup.

import { translate } from "./language.js";

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("--")) node.style.setProperty(name, value);
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  fill(node, children);
  return node;
}

/** Replaces a node's children. Those that are `false`, `null` or empty are left out. */
export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter(Boolean));
}

export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Text for screen readers alone. */
export function spoken(text) {
  return html("span", { class: "spoken" }, text);
}

/** Somebody's words inside a sentence, where their direction must not disturb the rest. */
export function quoted(text, language) {
  return html("bdi", { lang: language }, text);
}

export function table(headings, rows) {
  const cells = (tag, row) => row.map((cell) => html(tag, {}, cell));
  const body = rows.map((row) => html("tr", {}, cells("td", row)));
  const head = html("thead", {}, html("tr", {}, cells("th", headings)));
  return html("table", {}, head, html("tbody", {}, body));
}

/** A box that scrolls its content, also from the keyboard. */
export function scroller(label, content) {
  return html("section", { class: "scroller", tabindex: 0, "aria-label": label }, content);
}

/** Runs `action` for a form, once at a time, and hands any error to `complain`. */
export function onSubmit(form, action, complain) {
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.classList.contains("busy")) return;
    form.classList.add("busy");
    await action().catch(complain);
    form.classList.remove("busy");
  });
}

/** Puts a template on the page, and returns its elements by id, with the first as `root`. */
export function showView(name, title) {
  const view = document.getElementById(`${name}-view`).content.cloneNode(true);
  translate(view);
  const parts = { root: view.firstElementChild };
  for (const node of view.querySelectorAll("[id]")) parts[node.id] = node;
  const main = document.querySelector("main");
  const isFirst = !main.firstElementChild;
  main.replaceChildren(view);
  document.title = `${title} · hangwise`;
  if (!isFirst) main.querySelector("h1").focus({ preventScroll: true });
  scrollTo(0, 0);
  return parts;
}

/** Makes a group of buttons one stop for Tab, with the arrow keys moving inside it. */
export function arrowKeys(group) {
  const buttons = () => [...group.querySelectorAll("button")];
  group.addEventListener("focusin", ({ target }) => {
    for (const button of buttons()) button.tabIndex = button === target ? 0 : -1;
  });
  group.addEventListener("keydown", (event) => {
    const all = buttons();
    const at = all.indexOf(event.target);
    const right = group.dir === "rtl" ? -1 : 1;
    const across = all.filter((button) => button.offsetTop === all[0].offsetTop).length;
    const steps = { ArrowRight: right, ArrowLeft: -right, ArrowDown: across, ArrowUp: -across };
    const next = { Home: 0, End: all.length - 1 }[event.key] ?? at + steps[event.key];
    if (Number.isNaN(next) || event.altKey) return;
    event.preventDefault();
    all[next]?.focus();
  });
}

/** Calls back with each letter typed outside a field, until `signal` aborts. */
export function onTyping(signal, callback) {
  const listener = (event) => {
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    if (isShortcut || event.repeat || event.target.closest("input, select, textarea")) return;
    if (/^[\p{L}\p{M}]$/u.test(event.key)) callback(event.key, event.target);
  };
  document.addEventListener("keydown", listener, { signal });
}
