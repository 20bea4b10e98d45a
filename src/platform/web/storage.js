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
 */
function removeFile(path) {
  const { FS } = program;
  FS.unlink(path);
  while (
    (path = path.slice(0, path.lastIndexOf("/"))) !== "/home" &&
    FS.readdir(path).length === 2
  ) {
    FS.rmdir(path);
  }
}

class Home {
  /** What each file was, here and in the database, when the two last agreed. */
  #known = /** @type {Map<string, {stamp: string | undefined, version: number}>} */ (new Map());
  #database;
  #others;
  #turn = Promise.resolve();
  #pending = 0;

  /** Whether the last attempt to store failed, or none can be made. */
  refused = false;
  onRefused = () => {};
  /** Called when other tabs' changes have come in. */
  onChanged = () => {};
  /** Called with the files that both tabs changed, before the other tab's versions replace them. */
  onClash = /** @type {(paths: string[]) => void} */ (() => {});

  /** @param {string} name */
  constructor(name) {
    this.#database = new Promise((resolve, reject) => {
      const opening = indexedDB.open(name, 1);
      opening.onupgradeneeded = () =>
        ["versions", "contents"].forEach((store) => opening.result.createObjectStore(store));
      resultOf(opening).then(resolve, reject);
    }).catch(() => null);
    this.#others = new BroadcastChannel(name);
  }

  /**
   * Brings the files in and keeps them stored. Some browsers never answer, which must not stop the page.
   * @param {number} patience In ms.
   */
  async start(patience) {
    await Promise.race([this.sync(), new Promise((resolve) => setTimeout(resolve, patience))]);
    this.#others.onmessage = () => this.sync();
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
        () => {
          if (!this.refused) {
            this.refused = true;
            this.onRefused();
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
    const database = /** @type {IDBDatabase | null} */ (await this.#database);
    if (!database) {
      throw new Error("there is no storage");
    }
    const transaction = database.transaction(["versions", "contents"], "readwrite");
    const [versions, contents] = [
      transaction.objectStore("versions"),
      transaction.objectStore("contents"),
    ];
    const done = new Promise((resolve, reject) =>
      Object.assign(transaction, { oncomplete: resolve, onabort: reject }),
    );
    const [paths, numbers] = await Promise.all([
      resultOf(versions.getAllKeys()),
      resultOf(versions.getAll()),
    ]);
    const stored = new Map(paths.map((path, index) => [String(path), Number(numbers[index])]));
    const theirs = [...new Set([...stored.keys(), ...this.#known.keys()])].filter(
      (path) => stored.get(path) !== this.#known.get(path)?.version,
    );
    const mine = this.#changedHere().filter((path) => !theirs.includes(path));
    const sent = mine.map((path) => ({ path, stamp: stampOf(path), version: Math.random() }));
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
      this.#others.postMessage(null);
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
