// The functions that main.cpp imports. The module gets `write(bytes)`, for which no bytes mean the end
// of the input, and it calls `onLine(text)`.
// With threads, Emscripten runs those that have `__proxy` on the thread that loaded the module.
addToLibrary({
  $input: { chunks: [], flag: 0, wake: null },

  $flagInput__deps: ["$input"],
  $flagInput: () => {
    if (!input.flag) return;
    Atomics.store(HEAP32, input.flag >> 2, input.chunks.length > 0 ? 1 : 0);
    Atomics.notify(HEAP32, input.flag >> 2);
    input.wake?.();
  },

  $writeInput__deps: ["$input", "$flagInput"],
  $writeInput__postset: 'Module["write"] = writeInput;',
  $writeInput: (bytes) => {
    input.chunks.push(bytes);
    flagInput();
  },

  sette_listen__proxy: "sync",
  sette_listen__sig: "vp",
  sette_listen__deps: ["$input", "$flagInput", "$writeInput"],
  sette_listen: (flag) => {
    input.flag = flag;
    flagInput();
  },

  sette_read__proxy: "sync",
  sette_read__sig: "ppp",
  sette_read: (buffer, size) => {
    const chunk = input.chunks.shift();
    if (chunk.length > size) input.chunks.unshift(chunk.subarray(size));
    HEAPU8.set(chunk.subarray(0, size), buffer);
    flagInput();
    return Math.min(chunk.length, size);
  },

  sette_write_line__proxy: "sync",
  sette_write_line__sig: "vpp",
  sette_write_line: (text, size) => Module["onLine"](new TextDecoder().decode(HEAPU8.slice(text, text + size))),

  // Lets the event loop turn once. A browser would delay a timer by 4 ms.
  $nextTask: (callback) => {
    if (globalThis.setImmediate) return globalThis.setImmediate(callback);
    nextTask.channel ??= new MessageChannel();
    nextTask.channel.port1.onmessage = callback;
    nextTask.channel.port2.postMessage(0);
  },

  ...(PTHREADS
    ? {
        sette_wait: (flag, milliseconds) => {
          Atomics.wait(HEAP32, flag >> 2, 0, milliseconds);
          return Atomics.load(HEAP32, flag >> 2);
        },
      }
    : {
        sette_wait__async: true,
        sette_wait__deps: ["$input", "$nextTask", "$callUserCallback"],
        sette_wait: (flag, milliseconds) =>
          Asyncify.handleSleep((resume) => {
            if (HEAP32[flag >> 2]) return resume(1);
            const end = () => callUserCallback(() => resume(HEAP32[flag >> 2])); // which notices the end of main
            if (milliseconds === 0) return nextTask(end);
            const timer = setTimeout(() => input.wake(), milliseconds);
            input.wake = () => {
              input.wake = null;
              clearTimeout(timer);
              end();
            };
          }),
      }),
});
