// What the browser remembers. Where storage is switched off or full, it lasts until a reload.

function memory(storage) {
  const unsaved = new Map();
  return {
    get(key) {
      if (unsaved.has(key)) return unsaved.get(key);
      try {
        return JSON.parse(globalThis[storage].getItem(`hangwise.${key}`));
      } catch {
        return null;
      }
    },
    /** A value of null forgets the key. */
    set(key, value) {
      try {
        if (value === null) globalThis[storage].removeItem(`hangwise.${key}`);
        else globalThis[storage].setItem(`hangwise.${key}`, JSON.stringify(value));
        unsaved.delete(key);
      } catch {
        unsaved.set(key, value);
      }
    },
  };
}

export const onThisDevice = memory("localStorage");
export const inThisTab = memory("sessionStorage");
