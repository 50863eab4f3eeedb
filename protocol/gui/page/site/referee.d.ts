// Emscripten makes the module, from protocol/gui/browser/.
export default function start(settings: { host: object }): Promise<{ update: (message: object) => any }>;
