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
 * Gives a function that throws once it has been shown more files than a page can hold.
 * @param {string} remedy
 */
function countingFiles(remedy) {
  let [bytes, count] = [0, 0];
  return (/** @type {File} */ file) => {
    if ((bytes += file.size) > maxGivenBytes || ++count > maxGivenFiles) {
      throw new Error(
        `it is more than ${maxGivenBytes >> 20} MB or ${maxGivenFiles} files. ${remedy}`,
      );
    }
  };
}

/**
 * The program names art after its folder, which the browser does not tell. So several files get one
 * that is named by what their names begin with.
 * @param {string[]} names
 */
function folderNameFor(names) {
  let start = names[0].replace(/\..*/, "");
  while (!names.every((name) => name.startsWith(start))) {
    start = start.slice(0, -1);
  }
  start = start.replace(/[\d\s_(.-]+$/, "");
  return start.length > 1 ? start : "Unnamed";
}

/**
 * Copies files into the program's file system, unless they are in an open folder already.
 * @param {[string, File][]} files
 * @returns {Promise<string[]>} The paths of the outermost files and folders.
 */
async function placeFiles(files) {
  let paths = files.map(([name, file]) => host.folders?.pathOf(name, file) ?? "");
  if (paths.includes("")) {
    const tops = [...new Set(files.map(([name]) => name.split("/")[0]))];
    // The date keeps a path that a document has recorded from meaning other art on a later visit.
    const own = `/given/${Date.now().toString(36)}${++timesGiven}`;
    const folder = tops.length > 1 ? `${own}/${folderNameFor(tops)}` : own;
    paths = files.map(([name]) => `${folder}/${name}`);
    for (const [index, [, file]] of files.entries()) {
      const content = new Uint8Array(await file.arrayBuffer());
      writeFile(paths[index], content);
      await onGiven(content);
    }
  }
  const tops = files.map(
    ([name], index) => paths[index].slice(0, -name.length) + name.split("/")[0],
  );
  return [...new Set(tops)];
}

/**
 * @param {number} type The event to send.
 * @param {Iterable<[string, File]> | AsyncIterable<[string, File]>} files With their relative paths.
 */
async function takeFiles(type, files) {
  host.canvas.ariaBusy = "true";
  try {
    const count = countingFiles("Choose only the pack or the art");
    const all = [];
    for await (const each of files) {
      count(each[1]);
      all.push(each);
    }
    if (all.length > 0) {
      host.events.push({ type, paths: await placeFiles(all) });
    }
  } catch (error) {
    showNotice(`That could not be read: ${messageOf(error)}`);
  } finally {
    host.canvas.ariaBusy = null;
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
 * Lists files through Chrome's newer interface, which also works on a file:// page. Of hidden
 * folders it enters only the journal of a save.
 * @param {AsyncIterable<FileSystemHandle> | Promise<FileSystemHandle>[]} handles
 * @returns {AsyncGenerator<[string, File]>}
 */
async function* filesOfHandles(handles, prefix = "") {
  for await (const handle of handles) {
    if (handle instanceof FileSystemFileHandle) {
      yield [prefix + handle.name, await handle.getFile()];
    } else if (
      handle instanceof FileSystemDirectoryHandle &&
      !/^(node_modules$|\.(?!rexbox-saving$))/.test(handle.name)
    ) {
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
  if (accept === "" && host.folders?.available) {
    host.folders.pick();
    return;
  }
  // Safari forgets a picker that is not in the document.
  document.getElementById("picker")?.remove();
  const picker = Object.assign(document.createElement("input"), {
    id: "picker",
    type: "file",
    accept,
    hidden: true,
  });
  document.body.append(picker);
  picker.webkitdirectory = accept === "";
  picker.multiple = several;
  picker.onchange = () => takeFiles(eventTypes.picked, namedFiles(picker.files));
  try {
    // The program asks a moment after the gesture, by when Safari ignores click().
    picker.showPicker();
  } catch {
    showNotice("The browser wants one more press.", {
      button: "Choose",
      then: () => picker.click(),
    });
  }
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
