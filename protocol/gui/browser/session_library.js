// Joins main.cpp to JavaScript. The module gets `update(message)`, and calls the functions of its `host`.
addToLibrary({
  $updateGui__deps: ["$stringToNewUTF8", "$UTF8ToString", "sette_update", "free"],
  $updateGui__postset: 'Module["update"] = updateGui;',
  $updateGui: (message) => {
    const text = stringToNewUTF8(JSON.stringify(message));
    try {
      return JSON.parse(UTF8ToString(_sette_update(text)));
    } finally {
      _free(text);
    }
  },

  sette_call_host__deps: ["$updateGui"],
  sette_call_host: (name, list) => {
    const result = Module["host"][UTF8ToString(name)](...JSON.parse(UTF8ToString(list)));
    return stringToNewUTF8(JSON.stringify(result ?? null));
  },
});
