import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  click,
  control,
  dialogShows,
  drop,
  eventually,
  keys,
  open,
  pick,
  rexbox,
  root,
  scratch,
  serve,
  stored,
  titled,
  urlOf,
  write,
} from "./browser.js";
import { launchForTests } from "./shared.js";

const browser = await launchForTests();

const editorFile = join(root, "build/web/editor.html");
const editor = urlOf(editorFile);
const newContext = () => browser.newContext({ viewport: { width: 1024, height: 576 } });
const zip = join(root, "tests/fixtures/zips/finder.zip");

const files = (page) => stored(page, "rexbox-editor");
const storedFile = (page, pattern, content = /./) =>
  eventually(async () =>
    Object.entries(await files(page)).find(
      ([path, text]) => pattern.test(path) && content.test(text),
    ),
  );

async function share(page, format) {
  await keys(page, "Control+Shift+E");
  await page.waitForFunction(() => /^(Share|Name your mod)/.test(window.rexboxProbe.dialog()));
  if ((await page.evaluate(() => window.rexboxProbe.dialog())) === "Name your mod") {
    await keys(page, "Enter");
  }
  if (format === "zip") {
    await click(page, "format", 0.75);
  }
  const [download] = await Promise.all([page.waitForEvent("download"), keys(page, "Enter")]);
  const file = join(scratch, `${Math.random()}`, download.suggestedFilename());
  await download.saveAs(file);
  return file;
}

/** Of the T-rex's first box, which is at 22 in classic. */
const headX = (pack) => JSON.parse(rexbox("show", pack)).trex.collisionBoxes.RUNNING[0].x;

test("edit, reload, download and play", async () => {
  const context = await newContext();
  const page = await open(context, editor);
  await pick(page, () => keys(page, "Control+o"), zip);
  await titled(page, "Zipped");
  await keys(page, "n", "ArrowRight", "ArrowRight");
  await titled(page, "*Zipped");
  await storedFile(page, /recovery.*part$/, /24/);
  await page.reload();
  await titled(page, "*Zipped");

  const shared = await share(page, "zip");
  assert.equal(headX(shared), 24);
  const again = rexbox(
    "export",
    shared,
    "--format",
    "zip",
    "-o",
    join(scratch, "again.zip"),
  ).trim();
  assert.deepEqual(readFileSync(again), readFileSync(shared));

  const game = await open(context, urlOf(await share(page, "page")));
  assert.equal(await game.title(), "Zipped");
  const replay = { format: 1, pack: "classic", seed: 3, ticks: 600, inputs: [] };
  assert.equal(
    await game.evaluate((run) => window.rexbox.trace(run), replay),
    rexbox("replay", write("idle.json", replay), "--pack", shared, "--trace"),
  );
  await game.keyboard.press("Space");
  await game.waitForSelector("#challenge");
  assert.deepEqual([page.errors, game.errors, page.requests], [[], [], [editor, editor]]);
});

test("unsaved work outlasts its tab, and is not taken from a tab that is open", async () => {
  const context = await newContext();
  const first = await open(context, editor);
  await drop(first, zip);
  await titled(first, "Zipped");
  await keys(first, "n", "ArrowRight");
  await storedFile(first, /recovery.json$/);
  const second = await open(context, editor);
  await control(second, "New mod");
  assert.equal(await second.title(), "Rexbox Editor");
  await first.close();
  await second.reload();
  await titled(second, "*Zipped");
  assert.equal(headX(await share(second, "zip")), 23);
});

test("two tabs that edit one pack keep both edits", async () => {
  const context = await newContext();
  const first = await open(context, editor);
  await drop(first, zip);
  await storedFile(first, /zipped.pack.json$/);
  const second = await open(context, editor);
  await click(second, "packs/zipped");
  await titled(second, "Zipped");

  await keys(second, "n", "n", "ArrowDown");
  await keys(first, "n", "ArrowRight", "Control+s");
  await storedFile(first, /zipped.trex.json$/, /23/);
  await second.waitForFunction(() => window.rexboxProbe.notice().includes("merged"));
  await keys(second, "Control+s");
  await titled(second, "Zipped");
  await eventually(async () => {
    const boxes = JSON.parse(rexbox("show", await share(first, "zip"))).trex.collisionBoxes.RUNNING;
    return boxes[0].x === 23 && boxes[1].y === 19;
  });
});

test("when two tabs save unaware of each other, both versions are kept", async () => {
  const context = await newContext();
  await context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
  const first = await open(context, editor);
  await drop(first, zip);
  await storedFile(first, /zipped.pack.json$/);
  const second = await open(context, editor);
  await click(second, "packs/zipped");
  await titled(second, "Zipped");
  await keys(second, "n", "ArrowLeft");
  await storedFile(second, /recovery.json$/);
  await second.waitForFunction(() => window.rexboxProbe.isStored());

  await keys(first, "n", "ArrowRight", "Control+s");
  await storedFile(first, /zipped.trex.json$/, /23/);
  await keys(second, "Control+s");
  await storedFile(second, /zipped-\w+.trex.json$/, /21/);
  await storedFile(second, /zipped.trex.json$/, /23/);
  assert.match(await second.textContent("#notice"), /Another tab/);
});

test("a pack that another tab removes counts as unsaved, and is saved again whole", async () => {
  const context = await newContext();
  const first = await open(context, editor);
  await drop(first, join(root, "data/moon"));
  await storedFile(first, /packs.moon.*png$/);
  await first.waitForFunction(() => window.rexboxProbe.isStored());
  const ownFiles = async () =>
    Object.keys(await files(first)).filter((path) => /packs.moon.*(json|png|wav|ogg)$/.test(path));
  const before = await ownFiles();

  const second = await open(context, editor);
  await click(second, "Rename, duplicate, zip or remove");
  await click(second, "Remove…");
  await click(second, "Remove");
  await titled(first, "*Moon Cat");
  await keys(first, "Control+s");
  await titled(first, "Moon Cat");
  await eventually(async () => (await ownFiles()).length === before.length);
});

test("without real folders, a copy opens by drop or picker, from a file or a host", async () => {
  write("folder/pack.json", { format: 1, name: "Folder", extends: "classic" });
  const folder = join(scratch, "folder");
  for (const url of [editor, await serve(editorFile)]) {
    const context = await newContext();
    await context.addInitScript(() => delete window.showDirectoryPicker);
    const page = await open(context, url);
    await drop(page, folder);
    await titled(page, "Folder");
    await keys(page, "Alt+w");
    await pick(page, () => click(page, "Open a folder"), folder);
    await storedFile(page, /folder-2.pack.json$/);
    await page.close();
  }
});

test("art comes by drop or picker, and goes out in the zip", async () => {
  const page = await open(await newContext(), editor);
  await drop(page, join(root, "assets/classic/restart.png"));
  await titled(page, "Classic");
  await keys(page, "Shift", "Enter");
  await titled(page, "*Classic");
  await pick(page, () => keys(page, "Alt+t"), join(root, "assets/classic/clouds.png"));
  await keys(page, "Enter");
  const shared = await share(page, "zip");
  assert.match(shared, /my-mod.zip$/i);
  const types = JSON.parse(rexbox("show", shared)).obstacles.types.map(({ type }) => type);
  assert.deepEqual(types.slice(3), ["RESTART", "CLOUDS"]);
});

test("loose frames are named after their files", async () => {
  const page = await open(await newContext(), editor);
  const picture = readFileSync(join(root, "assets/classic/restart.png"));
  await click(page, "New character");
  await drop(page, write("loose/wasp_1.png", picture), write("loose/wasp_2.png", picture));
  await control(page, "Take none");
  await keys(page, "Enter");
  await titled(page, "*wasp");
});

test("the library renames and downloads, and its characters can be sparred against", async () => {
  const page = await open(await newContext(), editor);
  await drop(page, join(root, "data/characters"));
  await storedFile(page, /characters.*hitboxes.json$/);
  await keys(page, "Alt+w");
  await click(page, "Rename, duplicate, zip or remove");
  await click(page, "Rename…");
  await page.keyboard.type("Rival");
  await keys(page, "Enter");
  await click(page, "Rename, duplicate, zip or remove");
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Download")]);
  assert.match(download.suggestedFilename(), /^rival.zip$/i);
  await click(page, "fighter");
  await keys(page, "Control+k");
  await page.keyboard.type("spar against");
  await keys(page, "Enter");
  await click(page, "Rival");
  assert.deepEqual(page.errors, []);
});

test("Option on a Mac's Firefox makes a shortcut, and an MP3 is a sound", async () => {
  const page = await open(await newContext(), editor);
  await page.evaluate(() => {
    for (const type of ["keydown", "keyup"]) {
      const option = { code: "KeyN", key: "Dead", altKey: true, modifierAltGraph: true };
      document.body.dispatchEvent(new KeyboardEvent(type, { ...option, bubbles: true }));
    }
  });
  await dialogShows(page, "New mod");
  await keys(page, "Escape");
  write("mp3/jump.mp3", "ID3");
  write("mp3/pack.json", {
    format: 1,
    name: "Mp3",
    extends: "classic",
    sounds: { jump: "jump.mp3" },
  });
  await drop(page, join(scratch, "mp3"));
  await titled(page, "Mp3");
  assert.match(await share(page, "zip"), /zip$/);
});

test("a full storage is said to be full", async () => {
  const page = await open(await newContext(), editor);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await drop(page, zip);
  assert.match(await page.textContent("#notice span"), /storage is full/);
});

test("it draws again after losing its graphics", async () => {
  const page = await open(await newContext(), editor);
  await drop(page, zip);
  await titled(page, "Zipped");
  // The list and the canvas, without the status bar, which changes by itself.
  const picture = () => page.screenshot({ clip: { x: 0, y: 40, width: 700, height: 320 } });
  let before = await picture();
  await eventually(async () => before.equals((before = await picture())));
  await page.evaluate(async () => {
    const canvas = document.getElementById("screen");
    canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
    await new Promise((resolve) => canvas.addEventListener("webglcontextrestored", resolve));
  });
  await eventually(async () => (await picture()).equals(before));
  assert.equal(await page.isVisible("#failure"), false);
  await page.close();
});

test("frames, WebP and XML are imported as on the desktop", async () => {
  const page = await open(await newContext(), editor);
  const sample = (name) => join(root, "tests/fixtures/import", name);
  for (const names of [
    ["numbered-frames"],
    ["binary/dots.webp"],
    ["binary/halves.jpg"],
    ["other-formats/post.xml", "other-formats/post.png"],
  ]) {
    await drop(page, ...names.map(sample));
    await keys(page, "Enter", "Enter");
  }
  const types = JSON.parse(rexbox("show", await share(page, "zip"))).obstacles.types.slice(3);
  assert.deepEqual(
    types.map(({ type }) => type),
    ["NUMBERED_FRAMES_RUN", "DOTS", "HALVES", "POST"],
  );
  assert.deepEqual(
    types[1].sprite.frames.map(({ duration }) => duration),
    [50, 200, 100, 70],
  );
});

test("a long import leaves the page alive, and can be cancelled", async () => {
  const page = await open(await newContext(), editor);
  const sheet = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 1536, height: 1536 });
    for (let blot = 0, random = 1; blot < 8192; blot++) {
      const next = () => (random = (random * 48271) % 2147483647) % 34;
      const cell = blot % 1024;
      canvas
        .getContext("2d")
        .fillRect(48 * (cell % 32) + next(), 48 * (cell >> 5) + next(), 12, 12);
    }
    return canvas.toDataURL().split(",")[1];
  });
  await drop(page, write("blots 48x48.png", Buffer.from(sheet, "base64")));
  await keys(page, "Enter");
  // Were the fit to hold the page, this dialog would be over before anyone could see it.
  await dialogShows(page, "Fitting boxes");
  await keys(page, "Escape", "Escape", "n", "ArrowRight");
  await titled(page, "*Classic");
  const shared = await share(page, "zip");
  assert.equal(JSON.parse(rexbox("show", shared)).obstacles.types.length, 3);
  assert.deepEqual([headX(shared), page.errors], [23, []]);
});

test("a broken pack is fixed, checked and made fair, with or without pausing", async () => {
  write("wall/pack.json", { format: 1, name: "Wall", extends: "classic" });
  write(
    "wall/obstacles.json",
    `{"remove": ["CACTUS_SMALL", "CACTUS_LARGE", "PTERODACTYL"] "types": [
      {"type": "WALL", "width": 20, "height": 140, "yPos": 0, "collisionBoxes": [[0, 0, 20, 140]]}]}`,
  );
  for (const pauses of [true, false]) {
    const context = await newContext();
    if (!pauses) {
      await context.addInitScript(() => delete WebAssembly.Suspending);
    }
    const page = await open(context, await serve(editorFile));
    await drop(page, join(scratch, "wall"));
    await dialogShows(page, "Fix wall");
    await keys(page, ",", "Control+s");
    await titled(page, "Wall");
    await keys(page, "Control+3");
    if (!pauses) {
      await click(page, "Check fairness");
    }
    await click(page, "##remedy");
    await titled(page, "*Wall");
    assert.equal(JSON.parse(rexbox("check", await share(page, "zip"), "--json")).fair, true);
    assert.deepEqual(page.errors, []);
    await context.close();
  }
});

test("without storage it says so, and still edits and shares", async () => {
  const context = await newContext();
  await context.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("refused", "SecurityError");
    };
  });
  const page = await open(context, editor);
  assert.match(await page.textContent("#notice"), /not keeping your work/);
  await drop(page, zip);
  await titled(page, "Zipped");
  assert.equal(headX(await share(page, "zip")), 22);
});

test("a character is made from art, outlives a reload, is saved and goes to an engine", async () => {
  const page = await open(await newContext(), editor);
  await keys(page, "Control+k", ..."character", "Enter");
  await titled(page, "New character");
  await drop(page, join(root, "tests/fixtures/import/binary/imp.aseprite"));
  await eventually(async () => {
    await keys(page, "Enter");
    return (await page.title()).startsWith("*imp");
  });
  await keys(page, "Escape", "Shift+P");
  await storedFile(page, /recovery.*part$/, /"point"/);
  await page.reload();
  await titled(page, "*imp");
  await keys(page, "Control+s", "Enter");
  await storedFile(page, /characters\/imp\/imp\.hitboxes\.json$/, /"point"/);
  await page.reload();
  await titled(page, "imp");

  await keys(page, "Control+e");
  // LÖVE is the second of the formats.
  await click(page, "format", 0.21);
  const [download] = await Promise.all([page.waitForEvent("download"), keys(page, "Enter")]);
  const file = join(scratch, download.suggestedFilename());
  await download.saveAs(file);
  assert.ok(JSON.parse(rexbox("show", file)).animations[0].frames[0].points.point);
  assert.ok(readFileSync(file).includes("rexbox.lua"));
  assert.deepEqual(page.errors, []);
});

/** Makes a character that has never been saved, and waits until the browser has stored it. */
async function unsavedCharacter(page, art, name) {
  await keys(page, "Control+k", ..."character", "Enter");
  await titled(page, "New character");
  await drop(page, join(root, "tests/fixtures/import/binary", art));
  await eventually(async () => {
    await keys(page, "Enter");
    return (await page.title()).startsWith(`*${name}`);
  });
  await keys(page, "Escape");
  await storedFile(page, /recovery.json$/, new RegExp(`"name": *"${name}"`));
}

const isStored = (page) => page.waitForFunction(() => window.rexboxProbe?.isStored());

test("two characters that were never saved each return to their own tab", async () => {
  const context = await newContext();
  const first = await open(context, editor);
  await unsavedCharacter(first, "imp.aseprite", "imp");
  const second = await open(context, editor);
  await unsavedCharacter(second, "dots.webp", "dots");
  await Promise.all([first, second].map(isStored));

  await Promise.all([first.reload(), second.reload()]);
  await titled(first, "*imp");
  await titled(second, "*dots");
  await Promise.all([first, second].map(isStored));

  await first.close();
  await second.reload();
  await titled(second, "*dots");
  await titled(await open(context, editor), "*imp");
});

test("a character that is dropped with its image is kept in the browser", async () => {
  const page = await open(await newContext(), editor);
  const knight = join(root, "tests/fixtures/formats/1/character/knight");
  await drop(page, `${knight}.png`, `${knight}.hitboxes.json`);
  await titled(page, "Knight");
  await storedFile(page, /characters\/knight\/knight\.png$/);
});
