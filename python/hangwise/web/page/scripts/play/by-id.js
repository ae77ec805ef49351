// A game that belongs to no set: for one player, two friends or teams. Its id is in the address.

import { ask } from "../api.js";
import { inThisTab } from "../memory.js";
import { GameView } from "./game.js";

export async function show(signal, id) {
  const first = await ask(`games/${encodeURIComponent(id)}`, null, signal);
  function onShown(game) {
    const address = `#game/${game.id}`;
    if (location.hash !== address) history.replaceState(null, "", address);
    const canGoOn = game.status === "playing" || (game.more && game.players.length > 0);
    inThisTab.set("unfinished", canGoOn ? address : null);
  }
  new GameView(signal, first, { onShown });
}
