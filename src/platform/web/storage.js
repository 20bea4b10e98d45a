// Keeps the program's /home in IndexedDB. Tabs share it as programs share a disk: each writes only
// the files that it changed, and takes in the others' changes.

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @param {string} name
 * @param {string[]} stores
 * @returns {Promise<IDBDatabase | null>} Null if the browser refuses storage.
 */
async function openDatabase(name, stores) {
  try {
    const opening = indexedDB.open(name, 1);
    opening.onupgradeneeded = () =>
      stores.forEach((store) => opening.result.createObjectStore(store));
    return await resultOf(opening);
  } catch {
    return null;
  }
}

/** @param {string} path */
function stampOf(path) {
  if (!program.FS.analyzePath(path).exists) {
    return undefined;
  }
  const { ino, size, mtime } = program.FS.stat(path);
  return `${ino} ${size} ${mtime.getTime()}`;
}

/**
 * Removes a file, and the folders that this leaves empty.
 * @param {string} path
 * @param {string} top The folder that stays.
 */
function removeFile(path, top = "/home") {
  const { FS } = program;
  FS.unlink(path);
  while ((path = path.slice(0, path.lastIndexOf("/"))) !== top && FS.readdir(path).length === 2) {
    FS.rmdir(path);
  }
}

class Home {
  /** What each file was, here and in the database, when the two last agreed. */
  #known = /** @type {Map<string, {stamp: string | undefined, version: number}>} */ (new Map());
  #database;
  /** @type {BroadcastChannel | undefined} */
  #others;
  #turn = Promise.resolve();
  #pending = 0;
  #started = false;

  /** Whether the last attempt to store failed, or none can be made. */
  refused = false;
  /** Called when storing begins to fail, with whether that is for lack of room. */
  onRefused = /** @type {(isFull: boolean) => void} */ (() => {});
  /** While this is false, changes wait. */
  mayStore = () => true;
  /** Called when other tabs' changes have come in. */
  onChanged = () => {};
  /** Called with the files that both tabs changed, before the other tab's versions replace them. */
  onClash = /** @type {(paths: string[]) => void} */ (() => {});

  /** @param {string} name */
  constructor(name) {
    this.#database = openDatabase(name, ["versions", "contents"]);
    try {
      this.#others = new BroadcastChannel(name);
      this.#others.onmessage = () => this.#started && this.sync();
    } catch {
      // Firefox refuses this along with storage.
    }
  }

  /**
   * Brings the files in and keeps them stored. Some browsers never answer, which must not stop the page.
   * @param {number} patience In ms.
   */
  async start(patience) {
    await Promise.race([this.sync(), new Promise((resolve) => setTimeout(resolve, patience))]);
    this.#started = true;
    addEventListener("focus", () => this.sync());
    document.addEventListener("visibilitychange", () => this.sync());
    setInterval(() => this.#pending === 0 && this.#changedHere().length > 0 && this.sync(), 250);
  }

  /** Whether closing the tab now would lose something. */
  get behind() {
    return this.#changedHere().length > 0;
  }

  sync() {
    this.#pending++;
    return (this.#turn = this.#turn
      .then(() => this.#exchange())
      .then(
        () => void (this.refused = false),
        (error) => {
          if (!this.refused) {
            this.refused = true;
            this.onRefused(error?.name === "QuotaExceededError");
          }
        },
      )
      .finally(() => this.#pending--));
  }

  #changedHere() {
    const paths = new Set([...filesBelow("/home"), ...this.#known.keys()]);
    return [...paths].filter((path) => stampOf(path) !== this.#known.get(path)?.stamp);
  }

  async #exchange() {
    const database = await this.#database;
    if (!database) {
      throw new Error("there is no storage");
    }
    const transaction = database.transaction(["versions", "contents"], "readwrite");
    const [versions, contents] = [
      transaction.objectStore("versions"),
      transaction.objectStore("contents"),
    ];
    const done = new Promise((resolve, reject) =>
      Object.assign(transaction, { oncomplete: resolve, onabort: () => reject(transaction.error) }),
    );
    const [paths, numbers] = await Promise.all([
      resultOf(versions.getAllKeys()),
      resultOf(versions.getAll()),
    ]);
    const stored = new Map(paths.map((path, index) => [String(path), Number(numbers[index])]));
    const theirs = [...new Set([...stored.keys(), ...this.#known.keys()])].filter(
      (path) => stored.get(path) !== this.#known.get(path)?.version,
    );
    const mine = this.#changedHere().filter((path) => this.mayStore() && !theirs.includes(path));
    // A version is the file's date, and a fraction that tells it from another of the same instant.
    const sent = mine.map((path) => ({
      path,
      stamp: stampOf(path),
      version: Date.now() + Math.random(),
    }));
    for (const { path, stamp, version } of sent) {
      if (stamp) {
        versions.put(version, path);
        contents.put(program.FS.readFile(path), path);
      } else {
        versions.delete(path);
        contents.delete(path);
      }
    }
    const [received] = await Promise.all([
      Promise.all(theirs.map((path) => resultOf(contents.get(path)))),
      done,
    ]);
    sent.forEach(({ path, stamp, version }) => this.#remember(path, stamp, version));
    if (sent.length > 0) {
      this.#others?.postMessage(null);
    }
    this.#takeIn(theirs, received, stored);
  }

  /**
   * @param {string[]} paths
   * @param {(Uint8Array | undefined)[]} contents
   * @param {Map<string, number>} versions
   */
  #takeIn(paths, contents, versions) {
    const changed = this.#changedHere();
    this.onClash(paths.filter((path) => changed.includes(path)));
    paths.forEach((path, index) => {
      if (contents[index]) {
        writeFile(path, contents[index]);
        const date = Math.floor(versions.get(path) ?? 0);
        program.FS.utime(path, date, date);
      } else if (stampOf(path)) {
        removeFile(path);
      }
      this.#remember(path, stampOf(path), versions.get(path) ?? 0);
    });
    if (paths.length > 0) {
      this.onChanged();
    }
  }

  /**
   * @param {string} path
   * @param {string | undefined} stamp
   * @param {number} version
   */
  #remember(path, stamp, version) {
    if (stamp) {
      this.#known.set(path, { stamp, version });
    } else {
      this.#known.delete(path);
    }
  }
}
