// Emscripten makes the module.
export default function start(listener: import("./module.js").ModuleListener): Promise<import("./module.js").Module>;
