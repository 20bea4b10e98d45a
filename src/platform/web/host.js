// Loads the program, runs its frames, and does for it what src/platform/web/*.cpp asks.

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} text */
function fromBase64(text) {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) {
    bytes[index] = binary.charCodeAt(index);
  }
  return bytes;
}

/**
 * An error's message, as the end of a sentence.
 * @param {unknown} error
 */
function messageOf(error) {
  return String(error instanceof Error ? error.message : error).replace(/\.?$/, ".");
}

/**
 * Shows a message until it is closed.
 * @param {string} message
 * @param {object} [more]
 * @param {string} [more.text] Adds a field that holds this, to copy or to fill in.
 * @param {string} [more.button]
 * @param {(text: string) => void} [more.then] Runs within the press of the button.
 */
function showNotice(message, { text, button = "OK", then } = {}) {
  closeNotice();
  const notice = Object.assign(document.createElement("div"), { id: "notice", role: "status" });
  const field = Object.assign(document.createElement("input"), { value: text, readOnly: !then });
  const accept = () => {
    closeNotice();
    host.canvas.focus();
    then?.(field.value);
  };
  field.onkeydown = (event) => {
    if (event.key === "Enter" || event.key === "Escape") {
      event.preventDefault();
      event.stopPropagation();
      field.value = event.key === "Enter" ? field.value : "";
      accept();
    }
  };
  notice.append(
    Object.assign(document.createElement("span"), { textContent: message }),
    Object.assign(document.createElement("button"), { textContent: button, onclick: accept }),
  );
  document.body.append(notice);
  if (text !== undefined) {
    notice.append(field);
    field.focus();
    field.select();
  }
}

function closeNotice() {
  document.getElementById("notice")?.remove();
}

const host = {
  canvas: /** @type {HTMLCanvasElement} */ (element("screen")),
  /** @type {RexboxEvent[]} */
  events: [],
  /** When the next frame is needed if nothing happens. */
  due: 0,
  /** @type {string | null} */
  failure: null,
  clipboard: "",
  hasGraphics: true,
  storageWarning: "",
  /** What the game's menu can ask of its page. @type {Record<string, () => void>} */
  actions: {},
  /** The editor's real folders. @type {RealFolders | undefined} */
  folders: undefined,

  wake() {
    host.due = 0;
  },

  redraw() {
    host.events.push({ type: eventTypes.none });
  },

  /** @param {string} message */
  fail(message) {
    host.failure ??= message[0].toUpperCase() + message.slice(1).replace(/\.?$/, ".");
    Object.assign(element("failure"), { hidden: false, textContent: host.failure });
  },

  /**
   * @param {string} text
   * @returns {Promise<boolean>} Whether the browser allowed it.
   */
  async copy(text) {
    host.clipboard = text;
    try {
      await navigator.clipboard.writeText(text);
      return true;
    } catch {
      return false;
    }
  },

  /** @param {boolean} on */
  setFullScreen(on) {
    const request = on
      ? document.documentElement.requestFullscreen?.()
      : document.exitFullscreen?.();
    request?.catch(() => on && showNotice("The browser did not allow the full screen."));
  },

  /**
   * @param {number} character
   * @param {number} em
   */
  drawGlyph(character, em) {
    const [width, height] = [3 * em, 2 * em];
    const [penX, penY] = [em, Math.round(1.4 * em)];
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const pen = /** @type {CanvasRenderingContext2D} */ (
      canvas.getContext("2d", { willReadFrequently: true })
    );
    const text = String.fromCodePoint(character);
    pen.font = `500 ${em}px system-ui, sans-serif`;
    pen.fillText(text, penX, penY);
    const size = pen.measureText(text);
    const x = -Math.ceil(size.actualBoundingBoxLeft) - 1;
    const y = -Math.ceil(size.actualBoundingBoxAscent) - 1;
    const across = Math.max(1, Math.ceil(size.actualBoundingBoxRight) + 1 - x);
    const down = Math.max(1, Math.ceil(size.actualBoundingBoxDescent) + 1 - y);
    const alphas = pen
      .getImageData(penX + x, penY + y, across, down)
      .data.filter((_, at) => at % 4 === 3);
    return { x, y, width: across, height: down, advance: size.width, alphas };
  },

  /** @type {(key: string, bytes: Uint8Array) => void} */
  play: (key, bytes) => void playSound(key, bytes),
  setMusic,
  playMusic,
  /** @type {(name: string, bytes: Uint8Array) => void} */
  download: (name, bytes) => download(name, bytes),
  /** @type {(accept: string, several: boolean) => void} */
  pick: (accept, several) => pickFiles(accept, several),
};

/** @type {RexboxModule} */
let program;

/** @param {Record<string, string>} environment */
async function loadProgram(environment) {
  if (typeof DecompressionStream === "undefined" || typeof WebAssembly === "undefined") {
    throw new Error(
      "This browser is too old for this page. Try a recent Firefox, Chrome or Safari",
    );
  }
  const packed = new Blob([fromBase64(element("wasm").textContent ?? "")]);
  const wasmBinary = await new Response(
    packed.stream().pipeThrough(new DecompressionStream("gzip")),
  ).arrayBuffer();
  const variables = { HOME: "/home", REXBOX_SHARE_DIR: "/share", ...environment };
  program = await new Promise((resolve, reject) =>
    createModule({
      host,
      instantiateWasm: (imports, done) =>
        void instantiateWithPausing(wasmBinary, imports).then(done).catch(reject),
      preRun: [({ ENV }) => Object.assign(ENV, variables)],
    }).then(resolve, reject),
  );
  for (const file of document.querySelectorAll("script[data-file]")) {
    writeFile(file.getAttribute("data-file") ?? "", fromBase64(file.textContent ?? ""));
  }
}

function fitCanvas() {
  const { canvas } = host;
  const width = Math.max(1, Math.round(canvas.clientWidth * devicePixelRatio));
  const height = Math.max(1, Math.round(canvas.clientHeight * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) {
    Object.assign(canvas, { width, height });
    host.redraw();
  }
}

/** A browser may take the graphics away, as a phone does when it is short of memory. */
function followGraphics() {
  const control = host.canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context");
  host.canvas.addEventListener("webglcontextlost", (event) => {
    // This tells the browser that the page can start afresh.
    event.preventDefault();
    host.hasGraphics = false;
    host.events.push({ type: eventTypes.blur });
    setTimeout(() => host.hasGraphics || control?.restoreContext(), 1000);
  });
  host.canvas.addEventListener("webglcontextrestored", () => {
    host.hasGraphics = true;
    host.events.push({ type: eventTypes.newGraphics });
  });
}

/**
 * Draws the first frame and keeps them coming. Throws if the program could not start.
 * @param {() => void} afterFrame
 */
function runFrames(afterFrame) {
  const frame = () => {
    fitCanvas();
    const now = performance.now();
    if (host.failure || !host.hasGraphics || (host.events.length === 0 && now < host.due)) {
      return;
    }
    try {
      // The frame itself may wake the program.
      host.due = Infinity;
      const idle = program.frame(host.events.splice(0));
      host.due = Math.min(host.due, now + 1000 * idle);
      afterFrame();
    } catch (error) {
      host.fail(`Something went wrong (${error}). Reload the page to carry on`);
    }
  };
  const loop = () => {
    pollGamepads();
    frame();
    requestAnimationFrame(loop);
  };
  listenForInput(frame);
  followGraphics();
  loop();
  if (host.failure) {
    throw new Error(host.failure);
  }
  host.canvas.focus();
}

/**
 * Shows the failure of a page's start, and passes it on.
 * @param {Promise<void>} starting
 */
function reported(starting) {
  starting.catch((error) => host.fail(error?.message || String(error)));
  return starting;
}
