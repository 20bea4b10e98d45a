// The page around the editor: it keeps each tab's work, and keeps tabs from undoing each other's.

/** Each pack and each character has a folder in one of these. */
const workFolders = ["packs", "characters"].map((name) => `/home/.local/share/rexbox/${name}`);
/** Each tab has a state folder here, so that none is offered the unsaved work of one that is open. */
const tabsFolder = "/home/tabs";
const tabId = Math.random().toString(36).slice(2);

/**
 * What a reload keeps. A browser that refuses storage throws.
 * @param {string} key
 * @param {string} [value]
 */
function tabMemory(key, value) {
  try {
    const old = sessionStorage.getItem(`rexbox-${key}`);
    if (value !== undefined && value !== old) {
      sessionStorage.setItem(`rexbox-${key}`, value);
    }
    return old ?? "";
  } catch {
    return "";
  }
}

/**
 * Takes a tab's lock for as long as this tab lives.
 * @param {string} id
 * @param {LockOptions} options
 * @returns {Promise<boolean>} False if that tab is still open.
 */
function claimTab(id, options) {
  return new Promise((resolve) => {
    if (!navigator.locks) {
      resolve(true);
      return;
    }
    navigator.locks
      .request(`rexbox-tab-${id}`, options, (lock) => {
        resolve(lock !== null);
        return lock && new Promise(() => {});
      })
      .catch((error) => resolve(error.name === "SecurityError"));
  });
}

/**
 * Takes over the unsaved work of tabs that were closed or reloaded. A tab that had a document open
 * takes only its own, because another tab that seems closed may be reloading too.
 */
async function adoptClosedTabs() {
  const previous = tabMemory("tab", tabId);
  await claimTab(tabId, {});
  const ids = new Set(filesBelow(tabsFolder).map((path) => path.split("/")[3]));
  const hadDocument = tabMemory("folder") !== "";
  for (const id of ids) {
    if (hadDocument && id !== previous) {
      continue;
    }
    // The page that this one replaces may take a moment to let go.
    if (
      await claimTab(
        id,
        id === previous ? { signal: AbortSignal.timeout(1000) } : { ifAvailable: true },
      )
    ) {
      for (const path of filesBelow(`${tabsFolder}/${id}`)) {
        writeFile(path.replace(id, tabId), program.FS.readFile(path));
        removeFile(path);
      }
    }
  }
}

/**
 * Two tabs saved the same thing in the same instant, so this one's version gets a folder of its own.
 * @param {string[]} paths
 */
function keepOwnVersions(paths) {
  for (const parent of workFolders) {
    const inside = paths.filter((path) => path.startsWith(`${parent}/`));
    for (const name of new Set(inside.map((path) => path.slice(parent.length + 1).split("/")[0]))) {
      const [folder, copy] = [`${parent}/${name}`, `${name}-${Date.now().toString(36)}`];
      for (const path of filesBelow(folder)) {
        writeFile(`${parent}/${copy}${path.slice(folder.length)}`, program.FS.readFile(path));
      }
      showNotice(
        `Another tab saved ${name} at the same moment. This tab's version is kept as ${copy}.`,
      );
    }
  }
}

/** Asks the browser not to clear its storage. Firefox asks the user, so this waits for some work. */
async function askToKeepStorage() {
  const isKept = await navigator.storage?.persist?.().catch(() => false);
  if (!isKept) {
    host.storageWarning ||=
      "This browser has not promised to keep what is stored in it, so download what matters.";
  }
}

/** @param {boolean} isFull */
function warnOfStorage(isFull) {
  host.storageWarning = isFull
    ? "This browser's storage is full, so your latest work is not being kept. Download it, or remove something from the start screen."
    : "This browser is not keeping your work. Use Share or Export to download a zip before you close the tab.";
  showNotice(host.storageWarning);
}

async function startEditor() {
  const home = new Home("rexbox-editor");
  const folders = (host.folders = new RealFolders());
  home.onClash = keepOwnVersions;
  home.onRefused = warnOfStorage;
  // The stored copy of unsaved work must outlast a save that has not reached the disk yet.
  home.mayStore = () => !folders.behind;
  await loadProgram({ XDG_STATE_HOME: `${tabsFolder}/${tabId}` });
  await home.start(10_000);
  await adoptClosedTabs();
  decodeWebpsAsTheyCome();
  await folders.start(tabMemory("folder"));
  const editor = new program.EditorPage(tabMemory("folder"), tabMemory("recovery"));
  const waking = (/** @type {() => void} */ action) => () => {
    action();
    host.redraw();
  };
  home.onChanged = folders.onChanged = waking(() => editor.refresh());
  folders.onRead = waking(() => editor.filesAreFresh());
  folders.onWriteFailed = waking(() => editor.saveFailed());
  let hasAsked = false;
  const keepAnyWork = () => {
    if (!hasAsked && workFolders.some((folder) => program.FS.analyzePath(folder).exists)) {
      hasAsked = true;
      askToKeepStorage();
    }
  };
  keepAnyWork();
  // All but the browser's own: its address bar and its tools.
  claimsShortcut = (event) =>
    !/^(KeyL|Tab|F\d+)$/.test(event.code) && !(event.shiftKey && /^Key[IJR]$/.test(event.code));
  let copies = 0;
  runFrames(() => {
    tabMemory("folder", editor.folder());
    tabMemory("recovery", editor.recovery());
    if (copies !== editor.copies()) {
      copies = editor.copies();
      keepAnyWork();
      home.sync();
    }
  });
  addEventListener("beforeunload", (event) => {
    const hasWork = editor.folder() !== "" || workFolders.flatMap(filesBelow).length > 0;
    if (folders.behind || (home.behind && hasWork)) {
      home.sync();
      event.preventDefault();
    }
  });
  // For tests, which cannot see into the canvas.
  const probe = {
    hasTakenInput: () => host.events.length === 0,
    isStored: () => !home.behind && !folders.behind,
    dialog: () => editor.dialog(),
    notice: () => editor.notice(),
    control: program.EditorPage.control,
  };
  Object.assign(window, { rexboxProbe: probe });
}

function openEditorPage() {
  Object.assign(window, { rexbox: { ready: reported(startEditor()) } });
}
