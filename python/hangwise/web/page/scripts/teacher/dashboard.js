// One set, for its owner: how to join it, how the class is doing, and what can be done with it.

import { ask } from "../api.js";
import { offer } from "../choices.js";
import { fill, showView } from "../dom.js";
import { explain } from "../language.js";
import { onThisDevice } from "../memory.js";
import { forgetSet, openSet } from "../own-sets.js";
import { followResults, showResults } from "./results.js";
import { sizeOf, titleOf } from "./sets.js";
import { chosenLink, hostOf, offerCopy, qrCode, typedAddress } from "./sharing.js";

const ONLY_HERE =
  "This link opens on this computer only. For a class, start hangwise with: serve --bind 0.0.0.0";

export async function show(signal, idOrKey) {
  const set = await openSet(idOrKey, signal);
  history.replaceState(null, "", `#own/${set.id}`);
  const parts = showView("dashboard", titleOf(set));
  const complain = (error) => {
    parts.problem.textContent = error ? explain(error) : "";
  };
  parts.title.textContent = titleOf(set);
  parts.size.textContent = sizeOf(set);
  parts.code.textContent = set.code;
  parts.edit.href = `#set?edit=${set.id}`;
  parts.duplicate.href = `#set?copy=${set.id}`;
  parts.project.href = `#poster/${set.id}`;
  parts.try.href = `#join/${set.id}`;
  parts.teams.href = `#teams/${set.id}`;
  parts.teams.hidden = Boolean(set.secret);
  parts.solve.href = `#solve?list=${set.list}`;
  parts.solve.hidden = !set.list || Boolean(set.secret);
  parts.download.href = `api/sets/${set.key}/results.csv`;
  parts.download.download = `${set.title ?? "results"}.csv`;
  parts.delete.addEventListener("click", () => deleteSet(set, signal).catch(complain));
  offerCopy(parts.copy, parts.address);
  offerCopy(parts["copy-private"], parts.private);
  offerNetworks(parts, set);
  showLink(parts, set);
  followResults(set, signal, (results) => showResults(parts, set, results), complain);
}

function offerNetworks(parts, set) {
  const options = set.addresses.map((link) => [hostOf(link), hostOf(link)]);
  parts.networks.hidden = options.length < 2;
  offer(parts.network, options, hostOf(chosenLink(set)));
  parts.network.addEventListener("change", () => {
    onThisDevice.set("host", parts.network.value);
    showLink(parts, set);
  });
}

function showLink(parts, set) {
  const link = chosenLink(set);
  fill(parts.qr, qrCode(link.qr, "The link as a QR code"));
  parts.typed.textContent = typedAddress(link);
  parts.address.value = link.address;
  parts.private.value = `${link.address.split("#")[0]}#own/${set.key}`;
  parts.reach.textContent = link.local ? ONLY_HERE : "";
}

async function deleteSet(set, signal) {
  if (!confirm(`Delete “${titleOf(set)}”, with its link and all its results?`)) return;
  await ask(`sets/${set.key}`, null, signal, "DELETE");
  forgetSet(set.id);
  location.replace("#sets");
}
