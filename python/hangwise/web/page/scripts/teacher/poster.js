// How to join a set, large enough for a class to read and scan from the wall.

import { fill, showView } from "../dom.js";
import { offerFullScreen } from "../fullscreen.js";
import { preferredLanguage, say, text, useLanguage } from "../language.js";
import { openSet } from "../own-sets.js";
import { followResults } from "./results.js";
import { chosenLink, qrCode, typedAddress } from "./sharing.js";

export async function show(signal, id) {
  const set = await openSet(id, signal);
  await useLanguage(preferredLanguage(set.page_language ?? set.language));
  const parts = showView("poster", set.title ?? text("poster.scan"));
  const link = chosenLink(set);
  parts.title.textContent = set.title ?? text("start.title");
  parts.address.textContent = typedAddress(link);
  parts.code.textContent = set.code;
  parts.back.href = `#own/${set.id}`;
  fill(parts.qr, qrCode(link.qr, text("poster.scan")));
  offerFullScreen(parts["full-screen"]);
  followResults(set, signal, ({ players }) => {
    fill(parts.joined, players.length > 0 && say("poster.joined", { joined: players.length }));
  });
}
