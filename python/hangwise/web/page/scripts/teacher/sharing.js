// A set's link: the address to give to a class, its QR code, and copying it.

import { svg } from "../dom.js";
import { onThisDevice } from "../memory.js";

// The margin that a scanner needs, in modules.
const QUIET_ZONE = 4;

export function hostOf(link) {
  return new URL(link.address).host;
}

/** The page's address without `http://`, as a pupil would type it. */
export function typedAddress(link) {
  const { protocol, host, pathname } = new URL(link.address);
  return `${protocol === "https:" ? "https://" : ""}${host}${pathname.replace(/\/$/, "")}`;
}

/** The link on the network that the teacher chose, or else on the likeliest. */
export function chosenLink(set) {
  return set.addresses.find((link) => hostOf(link) === onThisDevice.get("host")) ?? set;
}

export function qrCode(rows, label) {
  const squares = rows.flatMap((row, y) =>
    [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const size = rows.length + 2 * QUIET_ZONE;
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`;
  const attributes = { class: "qr", viewBox, role: "img", "aria-label": label };
  return svg("svg", attributes, svg("path", { d: squares.join("") }));
}

export function offerCopy(button, field) {
  button.addEventListener("click", async () => {
    button.textContent = (await copyField(field)) ? "Copied" : "Copy it by hand";
  });
}

/** The clipboard API is only for secure pages, and a class's address is plain HTTP. */
async function copyField(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.select();
    return document.execCommand("copy");
  }
}
