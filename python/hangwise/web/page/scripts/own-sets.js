// The sets that this browser remembers, each as `{id, key, code, title, count, isSecret}`.
// The page's addresses hold a set's id and not its key, since a class may see the address bar.

import { ask } from "./api.js";
import { onThisDevice } from "./memory.js";

export function ownSets() {
  return onThisDevice.get("sets") ?? [];
}

export function rememberSet({ id, key, code, title, count, secret }) {
  const others = ownSets().filter((set) => set.id !== id);
  onThisDevice.set("sets", [{ id, key, code, title, count, isSecret: Boolean(secret) }, ...others]);
}

export function forgetSet(id) {
  const others = ownSets().filter((set) => set.id !== id);
  onThisDevice.set("sets", others);
}

/** Fetches a set by its key, or by its id if it is remembered, and remembers it from then on. */
export async function openSet(idOrKey, signal) {
  const key = ownSets().find((set) => set.id === idOrKey)?.key ?? idOrKey;
  const set = await ask(`sets/${encodeURIComponent(key)}`, null, signal);
  rememberSet(set);
  return set;
}
