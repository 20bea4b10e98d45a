// The game's page under a finger, and what it keeps between visits.
import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  drop,
  eventually,
  exportPage,
  open,
  phone,
  ready,
  rexbox,
  root,
  scratch,
  serve,
  stored,
  urlOf,
  write,
} from "./browser.js";
import { barsMod, launchForTests } from "./shared.js";

const browser = await launchForTests();

const small = { viewport: { width: 600, height: 300 } };
const sideways = { ...phone, deviceScaleFactor: 1, viewport: { width: 802, height: 293 } };
const bundled = urlOf(join(root, "build/web/index.html"));

const bars = exportPage(barsMod("bars"));

const ended = (page) => page.waitForSelector("#challenge");
const frames = (page) =>
  page.evaluate(
    () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
  );

/** The stored JSON files whose paths match, once there are that many. */
const saved = (page, pattern, count = 1) =>
  eventually(async () => {
    const found = Object.entries(await stored(page, "rexbox")).filter(([path]) =>
      pattern.test(path),
    );
    return found.length >= count && found.map(([, text]) => JSON.parse(text));
  });
const scores = async (page) => (await saved(page, /scores/))[0].scores;

/** Puts a finger on the first point, moves it through the others, and lifts it. */
async function stroke(page, ...points) {
  const session = await page.context().newCDPSession(page);
  for (const [index, [x, y]] of points.entries()) {
    await session.send("Input.dispatchTouchEvent", {
      type: index ? "touchMove" : "touchStart",
      touchPoints: [{ x, y }],
    });
  }
  await frames(page);
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await frames(page);
}

async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await frames(page);
  }
}

test("a phone held sideways scrolls the menu down to Sound", async () => {
  const page = await open(await browser.newContext(sideways), urlOf(bars));
  await page.tap("#menu");
  await frames(page);
  for (let count = 0; count < 3; count++) {
    await stroke(page, [400, 200], [400, 120], [400, 40]);
  }
  await stroke(page, [400, 156]);
  assert.deepEqual(await saved(page, /settings/), [{ format: 1, mute: true }]);
});

test("a swipe down ducks, and does not jump", async () => {
  const page = await open(await browser.newContext(sideways), urlOf(bars));
  await stroke(page, [400, 80], [400, 130]);
  await ended(page);
  const [{ inputs }] = await saved(page, /ghosts/);
  assert.deepEqual(
    inputs.map(([, keys]) => keys),
    ["D", ""],
  );
});

test("the pads cover nothing and are a finger high, from 320 px", async () => {
  const page = await open(await browser.newContext(sideways), urlOf(exportPage("rooftops")));
  for (const [width, height] of [
    [320, 568],
    [390, 760],
    [568, 320],
    [802, 293],
  ]) {
    await page.setViewportSize({ width, height });
    const ids = ["screen", "duck", "attack", "jump", "menu"];
    const boxes = await Promise.all(ids.map((id) => page.locator(`#${id}`).boundingBox()));
    boxes.forEach((box, index) => {
      const where = `${ids[index]} at ${width}`;
      assert.ok(box.x >= 0 && box.x + box.width <= width && box.y + box.height <= height, where);
      assert.ok(box.height >= 44 && box.width >= 44, where);
      for (const other of boxes.slice(0, index)) {
        const apart = (start, length) =>
          box[start] >= other[start] + other[length] || other[start] >= box[start] + box[length];
        assert.ok(apart("x", "width") || apart("y", "height"), where);
      }
    });
  }
});

test("the attack pad attacks", async () => {
  const page = await open(await browser.newContext(sideways), urlOf(exportPage("rooftops")));
  await page.tap("#jump");
  await page.tap("#attack");
  await frames(page);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await press(page, "p");
  await eventually(async () => {
    await page.evaluate(() => dispatchEvent(new Event("blur")));
    await press(page, "p");
    return Object.entries(await stored(page, "rexbox")).some(
      ([path, text]) => /ghosts/.test(path) && /"J?A"/.test(text),
    );
  });
});

test("a record is kept when the page is hidden in mid-run", async () => {
  const page = await open(await browser.newContext(small), urlOf(bars));
  await page.keyboard.down("ArrowDown");
  await press(page, "Enter");
  await page.waitForTimeout(500);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  assert.ok((await scores(page))[0].score > 0);
  assert.equal(await page.isVisible("#challenge"), false);
});

test("a dropped mod's scores go by the pack, and it offers no link", async () => {
  const page = await open(await browser.newContext(small), bundled);
  const play = async (folder, name) => {
    const zip = rexbox(
      "export",
      barsMod(folder, { name }),
      "--format",
      "zip",
      "-o",
      join(scratch, folder, "out/red.zip"),
      "--force",
    ).trim();
    await drop(page, zip);
    await page.waitForFunction((title) => document.title === title, name);
    await press(page, "Enter");
    await page.waitForTimeout(2500);
    assert.equal(await page.isVisible("#challenge"), false);
  };
  await play("one", "One");
  await play("two", "Two");
  await play("one", "One");
  assert.equal((await scores(page)).length, 2);
});

test("two reskins on one host have their own scores, and keep an earlier release's", async () => {
  const reskin = barsMod("reskin");
  copyFileSync(join(root, "assets/classic/game-over.png"), write("reskin/classic/restart.png", ""));
  const pages = [bars, exportPage(reskin)];
  const url = await serve(...pages);
  const context = await browser.newContext(small);
  for (const index of [0, 1]) {
    const page = await open(context, url + index);
    await press(page, "Enter");
    await ended(page);
    await saved(page, /ghosts/, index + 1);
    await eventually(async () => (await scores(page)).length === index + 1);
  }

  // With the old best in force, a poor run is no record, and so leaves no ghost.
  const page = await open(await browser.newContext(small), url + 0);
  const id = /data-id="(\w+)"/.exec(readFileSync(bars, "utf8"))[1];
  const old = { format: 1, scores: [{ pack: `/page/${id}.zip`, score: 500, seed: 1 }] };
  await page.evaluate(async (text) => {
    const opening = indexedDB.open("rexbox");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const change = opening.result.transaction(["versions", "contents"], "readwrite");
    const path = "/home/.local/share/rexbox/scores.json";
    change.objectStore("versions").put(0.5, path);
    change.objectStore("contents").put(new TextEncoder().encode(text), path);
    await new Promise((resolve) => (change.oncomplete = resolve));
  }, JSON.stringify(old));
  await page.reload();
  await ready(page);
  await press(page, "Enter");
  await ended(page);
  await press(page, "m");
  await saved(page, /settings/);
  assert.deepEqual(await scores(page), old.scores);
});

test("the keyboard reaches a challenge, whose code can be pasted, and leaving ends it", async () => {
  const url = await serve(bars);
  const first = await open(
    await browser.newContext({ ...small, permissions: ["clipboard-read", "clipboard-write"] }),
    url,
  );
  await press(first, "Enter");
  await ended(first);
  await press(first, "Escape", "ArrowUp", "ArrowUp", "Enter");
  await first.waitForSelector("#notice");
  const link = await first.evaluate(() => navigator.clipboard.readText());

  const friend = await open(await browser.newContext(small), url);
  await press(friend, "Escape", "ArrowUp", "Enter");
  await friend.fill("#notice input", link.slice(link.indexOf("#")));
  await press(friend, "Enter", "Enter");
  await ended(friend);
  assert.equal((await scores(friend))[0].seed, (await scores(first))[0].seed);

  const leaver = await open(await browser.newContext(small), link);
  await press(leaver, "Escape", "ArrowDown", "Enter");
  assert.equal(leaver.url(), url);
});

test("the last pack comes back after a reload", async () => {
  const page = await open(await browser.newContext(small), bundled);
  await press(page, "Tab", "ArrowDown", "Enter");
  await saved(page, /settings/);
  const title = await page.title();
  assert.doesNotMatch(title, /Classic/);
  await page.reload();
  await ready(page);
  assert.equal(await page.title(), title);
});

test("it carries on after losing its graphics", async () => {
  const page = await open(await browser.newContext(small), urlOf(bars));
  await press(page, "Escape");
  const before = await page.screenshot();
  await page.evaluate(async () => {
    const canvas = document.getElementById("screen");
    canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
    await new Promise((resolve) => canvas.addEventListener("webglcontextrestored", resolve));
  });
  await eventually(async () => (await page.screenshot()).equals(before));
  assert.equal(await page.isVisible("#failure"), false);
});
