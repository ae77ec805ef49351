// Numbers, letters and the server's lines, as people read them.

const RIGHT_TO_LEFT = /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;

export function direction(text) {
  return RIGHT_TO_LEFT.test(text) ? "rtl" : "ltr";
}

export function isLetter(character) {
  return /[\p{L}\p{M}]/u.test(character);
}

/** Whether a letter is in an alphabet, or near it in Unicode, as its other forms are. */
export function isOfScript(letter, alphabet) {
  const block = (each) => each.toLowerCase().normalize("NFD").codePointAt(0) >> 7;
  return [...alphabet].some((each) => block(each) === block(letter));
}

/** A letter as a tile shows it: its capital, unless that could be taken for another letter's. */
export function face(letter, language) {
  if (/\p{M}/u.test(letter)) return `◌${letter}`;
  if (/\p{sc=Georgian}/u.test(letter)) return letter;
  const locale = language ?? "en";
  const capital = letter.toLocaleUpperCase(locale);
  return letter === "ς" || capital.toLocaleLowerCase(locale) === letter ? capital : letter;
}

/** A chance that is never rounded to certainty or to nothing. */
export function percent(chance) {
  if (chance > 1e-12 && chance < 0.005) return "<1%";
  if (chance >= 0.995 && chance < 1 - 1e-12) return ">99%";
  return `${Math.round(chance * 100)}%`;
}

export function counted(count, one, many = `${one}s`) {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function sentence(line) {
  return capitalised(line) + (/[.?!]$/.test(line) ? "" : ".");
}
