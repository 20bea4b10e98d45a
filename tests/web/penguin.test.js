// The mod of docs/first-mod.md, made from loose files by keyboard alone, shared and played.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import {
  eventually,
  inputTaken,
  keys,
  launch,
  open,
  pick,
  rexbox,
  root,
  scratch,
  urlOf,
  write,
} from "./browser.js";
import { openEditorWindow } from "./window.js";

const browser = await launch();
after(() => browser.close());

const art = (folder) => join(root, "docs/example/penguin", folder);

async function makePenguin(editor) {
  const enter = async (text) => {
    await editor.type(text);
    await editor.keys("Enter");
  };
  const run = async (command) => {
    await editor.keys("Control+k");
    await enter(command);
  };
  const find = async (name) => {
    await editor.keys("Control+f");
    await enter(name);
  };
  const give = (folder) => editor.choose(() => run("import folder"), art(folder));

  await run("new mod");
  await enter("Penguin");
  for (const folder of ["hero", "obstacles"]) {
    await give(folder);
    await editor.keys("Enter", "Enter");
  }
  await find("cactus");
  await editor.keys("Control+Delete", "Control+Delete", "Control+Delete");
  await find("fish");
  await editor.keys("Control+a", "4");
  await find("gull");
  await editor.keys("y", "Shift+ArrowUp", "Shift+ArrowUp", "Shift+ArrowUp");

  await editor.keys("w", "PageDown", "PageDown", "Delete", "PageDown", "Delete", "Delete");
  await give("world");
  await run("colours");
  await editor.type("cfe8fa");
  await editor.keys("Tab", "Tab");
  await enter("f7fbff");
  await run("author");
  await editor.keys("Tab");
  await enter("Rexbox");

  await run("play in the game");
  await editor.titled("Penguin - Rexbox");
  await editor.keys("Escape", "Enter");
  await editor.titled("*Penguin - Rexbox Editor");
  await editor.keys("Control+Shift+e");
  await editor.share();
}

async function checkPenguin(file) {
  const zip = readFileSync(file, "utf8").match(/<script id="pack"[^>]*>([^<]*)/)[1];
  const pack = write("penguin.zip", Buffer.from(zip, "base64"));
  const { trex, obstacles, ...manifest } = JSON.parse(rexbox("show", pack));
  const [fish, gull] = obstacles.types;
  assert.deepEqual(
    obstacles.types.map(({ type }) => type),
    ["FISH", "GULL", "ICE", "SNOWMAN"],
  );
  assert.deepEqual([fish.collisionBoxes[0].kind, gull.yPos], ["pickup", 80]);
  assert.doesNotMatch(
    JSON.stringify([trex, manifest.scenery.layers, manifest.scenery.ground]),
    /classic\//,
  );
  assert.deepEqual([manifest.scenery.sky, manifest.scenery.soil], ["#cfe8fa", "#f7fbff"]);
  assert.equal(manifest.sounds.pickup, "sounds/pickup.wav");
  assert.equal(JSON.parse(rexbox("check", pack, "--json")).fair, true);

  const context = await browser.newContext({ viewport: { width: 640, height: 300 } });
  const game = await open(context, urlOf(file));
  assert.equal(await game.title(), "Penguin by Rexbox");
  await game.keyboard.press("Space");
  await game.waitForSelector("#challenge", { timeout: 90_000 });
  assert.deepEqual(game.errors, []);
  await context.close();
}

test("in the desktop's window", async (context) => {
  const editor = await openEditorWindow((end) => context.after(end));
  const answer = (path) => {
    editor.type(path);
    editor.keys("Enter");
  };
  const page = join(scratch, "shared/index.html");
  await makePenguin({
    ...editor,
    choose: (ask, path) => ask().then(() => answer(path)),
    share: () => answer(join(scratch, "shared")),
  });
  await eventually(() => existsSync(page));
  await checkPenguin(page);
});

test("in the browser", async () => {
  const context = await browser.newContext({ viewport: { width: 1024, height: 576 } });
  // The picker of real folders cannot be driven.
  await context.addInitScript(() => delete window.showDirectoryPicker);
  const page = await open(context, urlOf(join(root, "build/web/editor.html")));
  const file = join(scratch, "downloaded.html");
  await makePenguin({
    keys: (...names) => keys(page, ...names),
    type: (text) => page.keyboard.type(text).then(() => inputTaken(page)),
    titled: (title) => eventually(async () => (await page.title()) === title),
    choose: (ask, path) => pick(page, ask, path),
    async share() {
      const [download] = await Promise.all([page.waitForEvent("download"), keys(page, "Enter")]);
      await download.saveAs(file);
    },
  });
  assert.deepEqual(page.errors, []);
  await context.close();
  await checkPenguin(file);
});
