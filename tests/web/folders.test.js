// The editor on a real folder. A picker cannot be driven, so the folder is one of the browser's
// private file system, which has the same interface.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  click,
  control,
  dialogShows,
  eventually,
  keys,
  open,
  ready,
  rexbox,
  root,
  scratch,
  serve,
  titled,
  write,
} from "./browser.js";
import { launchForTests } from "./shared.js";

const browser = await launchForTests();
const url = await serve(join(root, "build/web/editor.html"));

/** Adds `disk`, which reads and writes the folder "game" as another program would. */
function addDisk() {
  const game = async () =>
    (await navigator.storage.getDirectory()).getDirectoryHandle("game", { create: true });
  const listing = async (folder, prefix) => {
    const files = [];
    for await (const [name, handle] of folder) {
      files.push(
        ...(handle.kind === "file"
          ? [[prefix + name, [...new Uint8Array(await (await handle.getFile()).arrayBuffer())]]]
          : await listing(handle, `${prefix}${name}/`)),
      );
    }
    return files;
  };
  window.showDirectoryPicker = game;
  window.disk = {
    files: async () => listing(await game(), ""),
    async write(path, bytes) {
      const parts = path.split("/");
      let folder = await game();
      for (const part of parts.slice(0, -1)) {
        folder = await folder.getDirectoryHandle(part, { create: true });
      }
      const stream = await (
        await folder.getFileHandle(parts.at(-1), { create: true })
      ).createWritable();
      await stream.write(new Uint8Array(bytes));
      await stream.close();
    },
  };
}

const put = (page, path, content) =>
  page.evaluate(
    ([to, bytes]) => window.disk.write(to, bytes),
    [path, [...(Buffer.isBuffer(content) ? content : Buffer.from(JSON.stringify(content)))]],
  );

/** Copies the folder out of the browser, for the commands to read. */
async function copyOfDisk(page) {
  const folder = `disk-${Math.random()}`;
  for (const [path, bytes] of await page.evaluate(() => window.disk.files())) {
    write(`${folder}/${path}`, Buffer.from(bytes));
  }
  return join(scratch, folder);
}
const trexOnDisk = async (page) => JSON.parse(rexbox("show", await copyOfDisk(page))).trex;
const settled = (page) => page.waitForFunction(() => window.rexboxProbe.isStored());

async function openEditor() {
  const context = await browser.newContext({ viewport: { width: 1024, height: 576 } });
  await context.addInitScript(addDisk);
  return open(context, url);
}

/** Opens a mod in the folder, and moves the T-rex's first box from 22 to 23. */
async function editMod() {
  const page = await openEditor();
  await put(page, "pack.json", { format: 1, name: "Mine", extends: "classic" });
  await put(page, "trex.json", {});
  await click(page, "Open a folder");
  await titled(page, "Mine");
  await keys(page, "n", "ArrowRight");
  await titled(page, "*Mine");
  await settled(page);
  return page;
}

test("a save lands in the folder, merged with an edit made a moment before", async () => {
  const page = await editMod();
  await put(page, "trex.json", { gravity: 0.5 });
  await keys(page, "Control+s");
  await titled(page, "Mine");
  await settled(page);
  const trex = await trexOnDisk(page);
  assert.deepEqual([trex.gravity, trex.collisionBoxes.RUNNING[0].x], [0.5, 23]);
  assert.deepEqual(readdirSync(await copyOfDisk(page)).sort(), ["pack.json", "trex.json"]);

  await put(page, "pack.json", { format: 1, name: "Renamed", extends: "classic" });
  await titled(page, "Renamed");
  assert.deepEqual(page.errors, []);
});

test("the folder and its unsaved work come back after a reload and on the next visit", async () => {
  const page = await editMod();
  await page.reload();
  await titled(page, "*Mine");
  await settled(page);
  const next = await open(page.context(), url);
  await page.close();
  await next.reload();
  await ready(next);
  await click(next, "/game");
  await dialogShows(next, "Recover unsaved work?");
  await keys(next, "Enter");
  await titled(next, "*Mine");
});

test("a save that is cut short at any step leaves the pack whole and the edits unsaved", async () => {
  const page = await editMod();
  let cuts = 0;
  for (; ; cuts++) {
    // From this write on, the tab is as good as closed.
    await page.evaluate((allowed) => {
      const { close } = WritableStream.prototype;
      FileSystemWritableFileStream.prototype.close = function () {
        window.isCut = allowed-- <= 0;
        return window.isCut ? new Promise(() => {}) : close.call(this);
      };
    }, cuts);
    await keys(page, "Control+s");
    await titled(page, "Mine");
    await page.waitForFunction(() => window.isCut || window.rexboxProbe.isStored());
    if (!(await page.evaluate(() => window.isCut))) {
      break;
    }
    page.once("dialog", (dialog) => dialog.accept());
    await page.reload();
    await titled(page, "*Mine");
    await settled(page);
    assert.equal((await trexOnDisk(page)).collisionBoxes.RUNNING[0].x, 22);
  }
  assert.ok(cuts >= 4);
  assert.equal((await trexOnDisk(page)).collisionBoxes.RUNNING[0].x, 23);
});

test("a save that the disk refuses says so, and can be made again", async () => {
  const page = await editMod();
  await page.evaluate(() => {
    FileSystemWritableFileStream.prototype.close = () => {
      delete FileSystemWritableFileStream.prototype.close;
      return Promise.reject(new Error("the disk is full"));
    };
  });
  await keys(page, "Control+s");
  assert.match(await page.textContent("#notice span"), /did not reach.*the disk is full/);
  await titled(page, "*Mine");
  await keys(page, "Control+s");
  await titled(page, "Mine");
  await settled(page);
  assert.equal((await trexOnDisk(page)).collisionBoxes.RUNNING[0].x, 23);
});

test("a character in a game's folder follows its art, and is saved in place", async () => {
  const art = (name) => readFileSync(join(root, "assets/classic", name));
  const source = write("made/art/sign.png", art("restart.png"));
  rexbox("import", source, "--into", join(scratch, "made/fighters/sign.hitboxes.json"));
  const page = await openEditor();
  for (const entry of readdirSync(join(scratch, "made"), { recursive: true })) {
    if (/\.(png|json)$/.test(entry)) {
      await put(page, entry, readFileSync(join(scratch, "made", entry)));
    }
  }
  await click(page, "Open a folder");
  await dialogShows(page, "Open from game");
  await click(page, "sign");
  await titled(page, "sign");
  await put(page, "art/sign.png", art("game-over.png"));
  await page.waitForFunction(() => /sign/.test(window.rexboxProbe.notice()));

  const before = readFileSync(join(scratch, "made/fighters/sign.hitboxes.json"), "utf8");
  await keys(page, "n", "ArrowRight", "Control+s");
  await eventually(async () => {
    await settled(page);
    return (
      before !== readFileSync(join(await copyOfDisk(page), "fighters/sign.hitboxes.json"), "utf8")
    );
  });
});

test("a new mod can be made in a real folder", async () => {
  const page = await openEditor();
  await keys(page, "Alt+n");
  await page.keyboard.type("Second Try");
  await click(page, "Choose a folder…");
  await page.waitForSelector("#screen:not([aria-busy])");
  await control(page, "Create");
  await click(page, "Create");
  await titled(page, "Second Try");
  await settled(page);
  assert.equal(
    JSON.parse(readFileSync(join(await copyOfDisk(page), "pack.json"))).name,
    "Second Try",
  );
});
