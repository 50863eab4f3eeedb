// Sette's answer to `uci`, which the package holds so that the page can start before any engine has.
export const HANDSHAKE: string[];
