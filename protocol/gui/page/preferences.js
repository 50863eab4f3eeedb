// Preferences in localStorage. The page also works where the browser forbids storage.

/**
 * @template T
 * @param {string} name
 * @param {T} fallback
 * @returns {T}
 */
export function loadPreference(name, fallback) {
  try {
    return JSON.parse(localStorage.getItem(`sette.${name}`) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function savePreference(name, value) {
  try {
    localStorage.setItem(`sette.${name}`, JSON.stringify(value));
  } catch {
    // Storage is switched off, and nothing depends on it.
  }
}
