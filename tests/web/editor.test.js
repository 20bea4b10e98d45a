import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import {
  drop,
  eventually,
  frames,
  launch,
  open,
  rexbox,
  root,
  scratch,
  serve,
  stored,
  urlOf,
  write,
} from "./browser.js";

const browser = await launch();
after(() => browser.close());
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));

const editorFile = join(root, "build/web/editor.html");
const editor = urlOf(editorFile);
const newContext = () => browser.newContext({ viewport: { width: 1024, height: 576 } });
const zip = join(root, "tests/fixtures/zips/finder.zip");

const titled = (page, name) =>
  page.waitForFunction((title) => document.title === title, `${name} - Rexbox Editor`);
const files = (page) => stored(page, "rexbox-editor");
const storedFile = (page, pattern, content = /./) =>
  eventually(async () =>
    Object.entries(await files(page)).find(
      ([path, text]) => pattern.test(path) && content.test(text),
    ),
  );

async function keys(page, ...names) {
  for (const name of names) {
    await page.keyboard.press(name);
    await frames(page);
  }
}

async function pick(page, open, ...paths) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), open()]);
  await chooser.setFiles(paths);
}

async function share(page, format) {
  await keys(page, "Control+Shift+E");
  if (format === "zip") {
    await page.mouse.click(640, 250, { delay: 30 });
    await frames(page);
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
  await frames(second);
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
  await frames(second);
  await second.mouse.click(200, 436, { delay: 30 });
  await titled(second, "Zipped");

  await keys(second, "n", "n", "ArrowDown");
  await keys(first, "n", "ArrowRight", "Control+s");
  await storedFile(first, /zipped.trex.json$/, /23/);
  await frames(second, 30);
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
  await frames(second);
  await second.mouse.click(200, 436, { delay: 30 });
  await titled(second, "Zipped");
  await keys(second, "n", "ArrowLeft");
  await storedFile(second, /recovery.json$/);
  await frames(second, 90);

  await keys(first, "n", "ArrowRight", "Control+s");
  await storedFile(first, /zipped.trex.json$/, /23/);
  await keys(second, "Control+s");
  await storedFile(second, /zipped-\w+.trex.json$/, /21/);
  await storedFile(second, /zipped.trex.json$/, /23/);
  assert.match(await second.textContent("#notice"), /Another tab/);
});

test("a folder opens by drop or picker, from a file or a host", async () => {
  write("folder/pack.json", { format: 1, name: "Folder", extends: "classic" });
  const folder = join(scratch, "folder");
  for (const url of [editor, await serve(editorFile)]) {
    const page = await open(await newContext(), url);
    await drop(page, folder);
    await titled(page, "Folder");
    await keys(page, "Alt+w");
    await pick(page, () => page.mouse.click(470, 150, { delay: 30 }), folder);
    await storedFile(page, /folder-2.pack.json$/);
    await page.close();
  }
});

test("art comes by drop or picker, and goes out in the zip", async () => {
  const page = await open(await newContext(), editor);
  await frames(page);
  await drop(page, join(root, "assets/classic/restart.png"));
  await titled(page, "Classic");
  await keys(page, "Shift", "Enter");
  await titled(page, "*Classic");
  await pick(page, () => keys(page, "Alt+t"), join(root, "assets/classic/clouds.png"));
  await frames(page, 20);
  await keys(page, "Enter");
  const shared = await share(page, "zip");
  const types = JSON.parse(rexbox("show", shared)).obstacles.types.map(({ type }) => type);
  assert.deepEqual(types.slice(3), ["RESTART", "CLOUDS"]);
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
    // Read, import, and close the report.
    for (const key of ["Shift", "Enter", "Enter"]) {
      await page.waitForTimeout(300);
      await frames(page, 10);
      await keys(page, key);
    }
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
