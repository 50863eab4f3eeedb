// Small things that this browser remembers, if it may.

/**
 * @template T
 * @param {string} name
 * @param {T} usual
 * @returns {T}
 */
export function recall(name, usual) {
  try {
    return JSON.parse(localStorage.getItem(`sette.${name}`) ?? "null") ?? usual;
  } catch {
    return usual;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(`sette.${name}`, JSON.stringify(value));
  } catch {
    // Storage is switched off, and nothing depends on it.
  }
}
