// A page from a file has no threads, so long jobs take turns with the browser, each on a stack of
// its own. The other half is in src/base/tasks/web/pausing.cpp.

const jobStackBytes = 2 << 20;

/**
 * Starts the program, with the functions that pausing.cpp imports.
 * @param {ArrayBuffer} wasm
 * @param {WebAssembly.Imports} imports
 */
async function instantiateWithPausing(wasm, imports) {
  const { Suspending, promising } = WebAssembly;
  /** @type {number[]} */
  const spareStacks = [];

  /** @param {number} body */
  function start(body) {
    const stack = spareStacks.pop() ?? calls.malloc(jobStackBytes);
    if (stack === 0) {
      throw new Error("out of memory");
    }
    const caller = calls.emscripten_stack_get_current();
    calls._emscripten_stack_restore((stack + jobStackBytes) & ~15);
    promising?.(calls.runBody)(body).then(
      () => {
        calls._emscripten_stack_restore(idleStack);
        spareStacks.push(stack);
      },
      (error) => host.fail(`Something went wrong (${error}). Reload the page to carry on`),
    );
    calls._emscripten_stack_restore(caller);
  }

  async function pause() {
    const own = calls.emscripten_stack_get_current();
    calls._emscripten_stack_restore(idleStack);
    // Unlike a timer, a message is never held back.
    await new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(port1.close());
      port2.postMessage(null);
    });
    calls._emscripten_stack_restore(own);
  }

  if (Suspending) {
    // An older Emscripten has other names for these.
    const pageCanPause = () => idleStack !== undefined && "_emscripten_stack_restore" in calls;
    const waitForTurn = new Suspending(pause);
    Object.assign(imports.env, { pageCanPause, startOnOwnStack: start, waitForTurn });
  }
  const { instance } = await WebAssembly.instantiate(wasm, imports);
  const calls = /** @type {Record<string, (...numbers: number[]) => number>} */ (instance.exports);
  const idleStack = calls.emscripten_stack_get_current?.();
  return instance;
}
