// Real folders of the user's disk. The program can use only its own file system, so each open
// folder has a mirror there. The disk's changes are copied in. The program's are repeated on the
// disk step by step, journal and all, so a save that is cut short is undone as on the desktop.

const foldersRoot = "/folders";
/** Larger files are no art, and are left out of the mirror. */
const maxMirroredFileBytes = 64 << 20;
const folderPollMilliseconds = 500;

/** @typedef {{mark: string, bytes: Uint8Array<ArrayBuffer>}} MirroredFile */

/** @param {File} file */
const markOf = (file) => `${file.size} ${file.lastModified}`;

/**
 * Turns the error for something that is not there into `undefined`.
 * @param {unknown} error
 */
function absent(error) {
  if (!(error instanceof DOMException && error.name === "NotFoundError")) {
    throw error;
  }
  return undefined;
}

/**
 * @param {FileSystemFileHandle} handle
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
async function fillFile(handle, bytes) {
  const stream = await handle.createWritable();
  try {
    await stream.write(bytes);
    await stream.close();
  } catch (error) {
    // An open stream keeps its file locked.
    await stream.abort().catch(() => {});
    throw error;
  }
  return handle;
}

/**
 * A new file is empty until it is filled, so it is filled under another name where that can be.
 * @param {FileSystemDirectoryHandle} folder
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
async function createFile(folder, name, bytes) {
  const draftName = ".rexbox-1.tmp";
  const draft = await fillFile(await folder.getFileHandle(draftName, { create: true }), bytes);
  try {
    await draft.move(name);
    return draft;
  } catch {
    await folder.removeEntry(draftName);
    return fillFile(await folder.getFileHandle(name, { create: true }), bytes);
  }
}

class RealFolder {
  /** The disk's files as they were last seen, by their relative paths. */
  files = /** @type {Map<string, MirroredFile>} */ (new Map());

  /**
   * @param {FileSystemDirectoryHandle} handle
   * @param {string} path Where its mirror is.
   */
  constructor(handle, path) {
    this.handle = handle;
    this.path = path;
  }

  /** Lists the disk's files, and reads those that have changed. */
  async scan() {
    const found = /** @type {Map<string, MirroredFile>} */ (new Map());
    const count = countingFiles("Choose a smaller folder, such as the one with the characters");
    for await (const [name, file] of filesOfHandles(this.handle.values())) {
      // Chrome writes to a .crswap file first.
      if (file.size > maxMirroredFileBytes || name.endsWith(".crswap")) {
        continue;
      }
      count(file);
      let known = this.files.get(name);
      if (known?.mark !== markOf(file)) {
        known = { mark: markOf(file), bytes: new Uint8Array(await file.arrayBuffer()) };
        await onGiven(known.bytes);
      }
      found.set(name, known);
    }
    return found;
  }

  /**
   * Brings the mirror up to date with a scan.
   * @param {Map<string, MirroredFile>} found
   * @returns {boolean} Whether anything has changed.
   */
  show(found) {
    const gone = [...this.files.keys()].filter((name) => !found.has(name));
    const fresh = [...found].filter(([name, file]) => this.files.get(name) !== file);
    program.FS.mkdirTree(this.path);
    gone.forEach((name) => removeFile(`${this.path}/${name}`, this.path));
    fresh.forEach(([name, { bytes }]) => writeFile(`${this.path}/${name}`, bytes));
    this.files = found;
    return gone.length + fresh.length > 0;
  }

  /** Takes from the mirror whatever has not reached the disk. */
  revert() {
    const { files } = this;
    filesBelow(this.path).forEach((path) => removeFile(path, this.path));
    this.files = new Map();
    this.show(files);
  }

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer> | undefined} bytes Without them, it is removed.
   */
  async write(name, bytes) {
    const parts = name.split("/");
    const last = parts.pop() ?? "";
    /** @type {FileSystemDirectoryHandle | undefined} */
    let folder = this.handle;
    for (const part of parts) {
      folder = await folder?.getDirectoryHandle(part, { create: Boolean(bytes) }).catch(absent);
    }
    if (!bytes) {
      await folder?.removeEntry(last, { recursive: true }).catch(absent);
      [...this.files.keys()]
        .filter((each) => `${each}/`.startsWith(`${name}/`))
        .forEach((each) => this.files.delete(each));
      return;
    }
    if (!folder) {
      throw new Error("the folder is gone");
    }
    const old = await folder.getFileHandle(last).catch(absent);
    if (old && markOf(await old.getFile()) !== this.files.get(name)?.mark) {
      throw new Error(`another program has just changed ${name}`);
    }
    const written = await (old ? fillFile(old, bytes) : createFile(folder, last, bytes));
    this.files.set(name, { mark: markOf(await written.getFile()), bytes });
  }
}

/** The open folders, and those of earlier visits. The program knows it as `host.folders`. */
class RealFolders {
  #remembered = /** @type {Map<string, FileSystemDirectoryHandle>} */ (new Map());
  #open = /** @type {RealFolder[]} */ ([]);
  /** What the program has done to the mirrors, and the disk has yet to see. */
  #steps =
    /** @type {{folder: RealFolder, name: string, bytes?: Uint8Array<ArrayBuffer>}[]} */ ([]);
  #turn = Promise.resolve();
  #database = openDatabase("rexbox-folders", ["handles"]);

  /** A page in another site's frame is refused the picker. */
  available = "showDirectoryPicker" in window && window.top === window;
  onChanged = () => {};
  /** Called when `readNow` is done. */
  onRead = () => {};
  onWriteFailed = () => {};

  /** @param {string} lastPath The document that this tab had open before it was reloaded. */
  async start(lastPath) {
    const store = this.available && (await this.#handles());
    if (store) {
      const [paths, handles] = await Promise.all([
        resultOf(store.getAllKeys()),
        resultOf(store.getAll()),
      ]);
      this.#remembered = new Map(paths.map((path, index) => [String(path), handles[index]]));
    }
    for (const [path, handle] of this.#remembered) {
      if (
        `${lastPath}/`.startsWith(`${path}/`) &&
        (await handle.queryPermission({ mode: "readwrite" })) === "granted"
      ) {
        await this.#mount(handle, path).catch(() => {});
      }
    }
    this.#poll();
  }

  /** Whether a change is still on its way to the disk. */
  get behind() {
    return this.#steps.length > 0;
  }

  /** @param {string} path */
  holds(path) {
    return this.#folderOf(path) !== undefined;
  }

  closed() {
    return [...this.#remembered.keys()].filter((path) => !this.holds(path));
  }

  pick() {
    this.#give(async () => {
      const handle = await showDirectoryPicker({ mode: "readwrite" });
      for (const folder of this.#open) {
        const inside = await folder.handle.resolve(handle);
        if (inside) {
          await this.#read();
          const path = [folder.path, ...inside].join("/");
          program.FS.mkdirTree(path);
          return path;
        }
      }
      for (const [path, known] of this.#remembered) {
        if (await known.isSameEntry(handle)) {
          return this.#mount(handle, path);
        }
      }
      return this.#mount(handle, `${foldersRoot}/${Date.now().toString(36)}/${handle.name}`);
    });
  }

  /** @param {string} path */
  reopen(path) {
    this.#give(async () => {
      const handle = this.#remembered.get(path);
      if (!handle || (await handle.requestPermission({ mode: "readwrite" })) !== "granted") {
        throw new Error("the browser was not allowed to edit it");
      }
      return this.#mount(handle, path);
    });
  }

  /** @param {string} path */
  async forget(path) {
    this.#remembered.delete(path);
    (await this.#handles())?.delete(path);
  }

  /**
   * Where a file that the user has picked or dropped is, if that is in an open folder.
   * @param {string} name Its path within what was given.
   * @param {File} file
   */
  pathOf(name, file) {
    return this.#open
      .flatMap(({ path, files }) =>
        [...files].filter(([, { mark }]) => mark === markOf(file)).map(([own]) => `${path}/${own}`),
      )
      .find((path) => path.endsWith(`/${name}`));
  }

  /** @param {string} path A file that the program has just written, or anything that it removed. */
  noteChange(path) {
    const folder = this.#folderOf(path);
    if (folder && path !== folder.path) {
      const bytes = stampOf(path) ? program.FS.readFile(path) : undefined;
      if (this.#steps.push({ folder, name: path.slice(folder.path.length + 1), bytes }) === 1) {
        this.#turn = this.#turn.then(() => this.#writeSteps());
      }
    }
  }

  async readNow() {
    await this.#read();
    this.onRead();
  }

  /** @param {string} path */
  #folderOf(path) {
    return this.#open.find((folder) => `${path}/`.startsWith(`${folder.path}/`));
  }

  async #handles() {
    return (await this.#database)?.transaction("handles", "readwrite").objectStore("handles");
  }

  /** @param {() => Promise<string>} open Gives the path to hand to the program. */
  async #give(open) {
    host.canvas.ariaBusy = "true";
    try {
      host.events.push({ type: eventTypes.picked, paths: [await open()] });
    } catch (error) {
      if (!(error instanceof DOMException && error.name === "AbortError")) {
        showNotice(`The folder could not be opened: ${messageOf(error)}`);
      }
    } finally {
      host.canvas.ariaBusy = null;
    }
  }

  /**
   * @param {FileSystemDirectoryHandle} handle
   * @param {string} path
   */
  async #mount(handle, path) {
    const folder = new RealFolder(handle, path);
    folder.show(await folder.scan());
    this.#open.push(folder);
    this.#remembered.set(path, handle);
    (await this.#handles())?.put(handle, path);
    this.onChanged();
    return path;
  }

  /** A large folder takes longer to look through, and is looked at less often. */
  async #poll() {
    const began = performance.now();
    if (!document.hidden) {
      await this.#read();
    }
    const wait = Math.max(folderPollMilliseconds, 4 * (performance.now() - began));
    setTimeout(() => this.#poll(), wait);
  }

  #read() {
    return (this.#turn = this.#turn.then(async () => {
      for (const folder of this.#open) {
        // A scan fails if a file changes under it, and the next one sees the outcome.
        const found = await folder.scan().catch(() => null);
        if (found && !this.behind && folder.show(found)) {
          this.onChanged();
        }
      }
    }));
  }

  async #writeSteps() {
    for (; this.behind; this.#steps.shift()) {
      const { folder, name, bytes } = this.#steps[0];
      try {
        await folder.write(name, bytes);
      } catch (error) {
        new Set(this.#steps.splice(0).map((step) => step.folder)).forEach((each) => each.revert());
        this.onWriteFailed();
        showNotice(
          `That did not reach the folder ${folder.handle.name}: ${messageOf(error)} Your edits are still here. Try again, or save them elsewhere.`,
        );
        return;
      }
    }
    host.redraw();
  }
}
