// Files in and out. What the user gives is copied into the program's own file system.

const maxGivenBytes = 512 << 20;
const maxGivenFiles = 20_000;
let timesGiven = 0;
/** Sees each file before the program does. */
let onGiven = /** @type {(bytes: Uint8Array<ArrayBuffer>) => Promise<void>} */ (async () => {});

/**
 * @param {string} path
 * @param {Uint8Array} bytes
 */
function writeFile(path, bytes) {
  program.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  program.FS.writeFile(path, bytes);
}

/**
 * Every file below a folder.
 * @param {string} path
 * @returns {string[]}
 */
function filesBelow(path) {
  const { FS } = program;
  if (!FS.analyzePath(path).exists) {
    return [];
  }
  return FS.isDir(FS.stat(path).mode)
    ? FS.readdir(path).flatMap((name) =>
        name === "." || name === ".." ? [] : filesBelow(`${path}/${name}`),
      )
    : [path];
}

/**
 * @param {number} type The event to send.
 * @param {Iterable<[string, File]> | AsyncIterable<[string, File]>} files With their relative paths.
 */
async function takeFiles(type, files) {
  const folder = `/given/${++timesGiven}`;
  const paths = new Set();
  let [bytes, count] = [0, 0];
  host.canvas.ariaBusy = "true";
  try {
    for await (const [path, file] of files) {
      if ((bytes += file.size) > maxGivenBytes || ++count > maxGivenFiles) {
        throw new Error(
          `it is more than ${maxGivenBytes >> 20} MB or ${maxGivenFiles} files. Choose only the pack or the art`,
        );
      }
      const content = new Uint8Array(await file.arrayBuffer());
      writeFile(`${folder}/${path}`, content);
      await onGiven(content);
      paths.add(`${folder}/${path.split("/")[0]}`);
    }
  } catch (error) {
    filesBelow(folder).forEach((path) => program.FS.unlink(path));
    showNotice(`That could not be read: ${error instanceof Error ? error.message : error}`);
    return;
  } finally {
    host.canvas.ariaBusy = null;
  }
  if (paths.size > 0) {
    host.events.push({ type, paths: [...paths] });
  }
}

/**
 * @param {FileSystemEntry[]} entries
 * @returns {AsyncGenerator<[string, File]>}
 */
async function* filesIn(entries) {
  for (const entry of entries.filter(({ name }) => !name.startsWith("."))) {
    if (entry.isFile) {
      const file = /** @type {FileSystemFileEntry} */ (entry);
      yield [
        entry.fullPath.slice(1),
        await new Promise((resolve, reject) => file.file(resolve, reject)),
      ];
      continue;
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    /** @returns {Promise<FileSystemEntry[]>} */
    const more = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    for (let batch = await more(); batch.length > 0; batch = await more()) {
      yield* filesIn(batch);
    }
  }
}

/**
 * Lists dropped files through Chrome's newer interface, which also works on a file:// page.
 * @param {AsyncIterable<FileSystemHandle> | Promise<FileSystemHandle>[]} handles
 * @returns {AsyncGenerator<[string, File]>}
 */
async function* filesOfHandles(handles, prefix = "") {
  for await (const handle of handles) {
    if (handle instanceof FileSystemFileHandle) {
      yield [prefix + handle.name, await handle.getFile()];
    } else if (handle instanceof FileSystemDirectoryHandle && !handle.name.startsWith(".")) {
      yield* filesOfHandles(handle.values(), `${prefix}${handle.name}/`);
    }
  }
}

/**
 * @param {FileList | null | undefined} list
 * @returns {[string, File][]}
 */
function namedFiles(list) {
  return [...(list ?? [])]
    .filter((file) => !file.webkitRelativePath.includes("/."))
    .map((file) => [file.webkitRelativePath || file.name, file]);
}

function listenForDrops() {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const items = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === "file");
    const entries = items.map((item) => item.webkitGetAsEntry()).filter((each) => each !== null);
    if (!entries.some((entry) => entry.isDirectory)) {
      takeFiles(eventTypes.drop, namedFiles(event.dataTransfer?.files));
    } else if (
      location.protocol === "file:" &&
      "getAsFileSystemHandle" in DataTransferItem.prototype
    ) {
      takeFiles(eventTypes.drop, filesOfHandles(items.map((item) => item.getAsFileSystemHandle())));
    } else {
      takeFiles(eventTypes.drop, filesIn(entries));
    }
  });
}

/**
 * @param {string} accept Endings with commas between, or nothing for a folder.
 * @param {boolean} several
 */
function pickFiles(accept, several) {
  const picker = Object.assign(document.createElement("input"), { type: "file", accept });
  picker.webkitdirectory = accept === "";
  picker.multiple = several;
  picker.onchange = () => takeFiles(eventTypes.picked, namedFiles(picker.files));
  picker.click();
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes.slice()], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
