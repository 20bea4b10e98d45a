import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import {
  drop,
  eventually,
  exportPage,
  open,
  phone,
  ready,
  rexbox,
  root,
  serve,
  stored,
  urlOf,
  write,
} from "./browser.js";
import { barsMod, launchForTests } from "./shared.js";

const browser = await launchForTests();

const small = { viewport: { width: 600, height: 300 } };
const classic = exportPage("classic");
const reference = join(root, "tests/fixtures/reference");

const bars = exportPage(barsMod("bars"));

const ended = (page) => page.waitForSelector("#challenge");
const notice = (page) => page.locator("#notice span").textContent();

async function savedFile(page, pattern) {
  const found = await eventually(async () =>
    Object.entries(await stored(page, "rexbox")).find(([path]) => pattern.test(path)),
  );
  return JSON.parse(found[1]);
}

async function stillRunningAfter(page, milliseconds) {
  await page.waitForTimeout(milliseconds);
  assert.equal(await page.isVisible("#challenge"), false);
}

test("the reference runs give the reference traces", async () => {
  const context = await browser.newContext(small);
  const pages = {
    classic: await open(context, urlOf(classic)),
    low: await open(context, urlOf(exportPage(join(reference, "packs/low-gravity")))),
  };
  const runs = readdirSync(join(reference, "runs")).filter((name) => name.endsWith(".replay.json"));
  assert.equal(runs.length, 6);
  for (const name of runs) {
    const text = (ending) =>
      readFileSync(join(reference, "runs", name.replace(".replay.json", ending)), "utf8");
    const page = name.startsWith("low-gravity") ? pages.low : pages.classic;
    const trace = await page.evaluate(
      (replay) => window.rexbox.trace(replay),
      JSON.parse(text(".replay.json")),
    );
    assert.ok(trace === text(".trace.txt"), name);
  }
  await assert.rejects(
    pages.classic.evaluate(() => window.rexbox.trace({ format: 1, seed: "x" })),
    /replay/,
  );
});

test("each bundled mod plays as it does on the desktop", async () => {
  const context = await browser.newContext(small);
  for (const pack of ["jungle", "moon", "candy", "ember"]) {
    const file = write(
      `${pack}.replay.json`,
      rexbox("solve", pack, "--seed", "5", "--ticks", pack === "ember" ? "20000" : "4000"),
    );
    const page = await open(context, urlOf(exportPage(pack)));
    const trace = await page.evaluate(
      (replay) => window.rexbox.trace(replay),
      JSON.parse(readFileSync(file, "utf8")),
    );
    assert.ok(trace === rexbox("replay", file, "--trace"), pack);
    await page.close();
  }
});

test("a mod of a bundled mod brings its music along, which loops and pauses", async () => {
  const folder = dirname(
    write("tuneful/pack.json", { format: 1, name: "Tuneful", extends: "ember" }),
  );
  const context = await browser.newContext(small);
  await context.addInitScript(() => {
    const play = HTMLMediaElement.prototype.play;
    HTMLMediaElement.prototype.play = function () {
      window.music = this;
      return play.call(this);
    };
  });
  const page = await open(context, urlOf(exportPage(folder)));
  await page.keyboard.press("Enter");
  await page.waitForFunction(() => window.music?.currentTime > 0.1 && window.music.loop);
  await page.keyboard.press("p");
  await page.waitForFunction(() => window.music.paused);
  assert.deepEqual(page.errors, []);
  await page.close();
});

test("a page is small, and asks for nothing but itself", async () => {
  assert.ok(gzipSync(readFileSync(classic)).length < 1e6);
  const url = await serve(bars);
  const page = await open(await browser.newContext(small), url);
  await page.keyboard.press("Enter");
  await ended(page);
  assert.deepEqual([page.requests, page.errors], [[url], []]);
});

test("a pack's text stays text", async () => {
  const text = `</title></script><!-- /pack --><img src=x onerror="window.broken=1"> & 'é' $& {0} @wasm@`;
  write("text/pack.json", {
    format: 1,
    name: text,
    author: text,
    description: text,
    extends: "classic",
  });
  const page = await open(await browser.newContext(small), urlOf(exportPage("text")));
  assert.equal(await page.title(), `${text} by ${text}`);
  assert.equal(await page.textContent("h1"), text);
  assert.equal(await page.getAttribute("meta[name=description]", "content"), text);
  assert.equal(await page.locator("img").count(), 1);
  assert.equal(
    await page
      .locator("#picture")
      .evaluate(async (image) => (await image.decode(), image.naturalWidth)),
    128,
  );
  assert.deepEqual(page.errors, []);
});

test("a finger jumps and ducks, with sound from the first touch", async () => {
  const context = await browser.newContext({ ...phone, deviceScaleFactor: 1 });
  await context.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      window.heard = this.context.state === "running" && this.buffer.duration > 0;
      start.call(this);
    };
  });
  const page = await open(context, urlOf(bars));
  const session = await context.newCDPSession(page);
  const touch = async (...ids) => {
    const boxes = await Promise.all(ids.map((id) => page.locator(id).boundingBox()));
    const touchPoints = boxes.map(({ x, y }, id) => ({ x: x + 40, y: y + 20, id }));
    await session.send("Input.dispatchTouchEvent", {
      type: ids.length ? "touchStart" : "touchEnd",
      touchPoints,
    });
  };
  await page.tap("#screen");
  await ended(page);
  assert.equal(await page.evaluate(() => window.heard), true);
  assert.deepEqual((await savedFile(page, /ghosts/)).inputs[0], [1, "J"]);
  const standing = (await savedFile(page, /scores/)).scores[0].score;

  await touch("#duck");
  await page.keyboard.press("Enter");
  await page.waitForSelector("#challenge", { state: "hidden" });
  await stillRunningAfter(page, 3000);
  await touch();
  await ended(page);
  await eventually(async () => (await savedFile(page, /scores/)).scores[0].score > standing);

  for (const size of [phone.viewport, { width: 760, height: 340 }]) {
    await page.setViewportSize(size);
    for (const id of ["#screen", "#duck", "#jump", "#challenge", "#menu"]) {
      const { x, y, width, height } = await page.locator(id).boundingBox();
      assert.ok(
        x >= 0 && y >= 0 && x + width <= size.width && y + height <= size.height && height >= 40,
        id,
      );
    }
  }
});

test("a gamepad plays", async () => {
  const context = await browser.newContext(small);
  await context.addInitScript(() => {
    window.down = [];
    navigator.getGamepads = () => [
      null,
      {
        index: 1,
        axes: [0, 0],
        buttons: [0, 1, 2].map((at) => ({ pressed: window.down.includes(at) })),
      },
    ];
  });
  const page = await open(context, urlOf(bars));
  await page.evaluate(() => (window.down = [1, 2]));
  await stillRunningAfter(page, 2500);
  await page.evaluate(() => (window.down = []));
  await ended(page);
  assert.deepEqual((await savedFile(page, /ghosts/)).inputs[0], [1, "D"]);
});

test("a hidden page pauses", async () => {
  const page = await open(await browser.newContext(small), urlOf(bars));
  await page.keyboard.press("Enter");
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await stillRunningAfter(page, 2000);
  await page.keyboard.press("p");
  await ended(page);
});

test("the full screen comes by button or key", async () => {
  const page = await open(await browser.newContext(small), urlOf(bars));
  await page.evaluate(() => {
    window.changes = [];
    addEventListener("fullscreenchange", () => {
      window.changes.push(Boolean(document.fullscreenElement));
      // The key comes before the game has drawn a frame in the full screen.
      for (const type of window.changes.length === 1 ? ["keydown", "keyup"] : []) {
        document.body.dispatchEvent(
          new KeyboardEvent(type, { code: "KeyF", key: "f", bubbles: true }),
        );
      }
    });
  });
  await page.click("#full");
  await page.waitForFunction(() => window.changes.length >= 2);
  assert.deepEqual(await page.evaluate(() => window.changes), [true, false]);
});

test("a challenge link brings the seed and the ghost", async () => {
  const url = await serve(bars);
  const first = await open(
    await browser.newContext({ ...small, permissions: ["clipboard-read", "clipboard-write"] }),
    url,
  );
  await first.keyboard.press("Space");
  await ended(first);
  await first.click("#challenge");
  assert.match(await notice(first), /Link copied/);
  const link = await first.evaluate(() => navigator.clipboard.readText());

  const friend = await open(await browser.newContext(small), link);
  const plain = await open(await browser.newContext(small), url);
  assert.equal(await friend.isVisible("#notice"), false);
  assert.notDeepEqual(await friend.screenshot(), await plain.screenshot());
  await friend.keyboard.press("Enter");
  await ended(friend);
  assert.equal(
    (await savedFile(friend, /scores/)).scores[0].seed,
    (await savedFile(first, /scores/)).scores[0].seed,
  );

  for (const [bad, message] of [
    [link.slice(0, -3), /damaged/],
    [`${link}%E0<b>`, /damaged/],
    [link + "A".repeat(20_000), /too long/],
    [link.replace(url, urlOf(classic)), /another pack/],
  ]) {
    await plain.goto("about:blank");
    await plain.goto(bad);
    assert.match(await notice(plain), message);
  }
  assert.deepEqual(plain.errors, []);
});

test("scores and settings outlast a reload", async () => {
  const page = await open(await browser.newContext(small), urlOf(bars));
  await page.keyboard.press("m");
  await page.keyboard.press("Enter");
  await ended(page);
  await savedFile(page, /scores/);
  assert.equal((await savedFile(page, /settings/)).mute, true);
  await page.reload();
  await ready(page);
  await page.keyboard.press("m");
  await eventually(async () => (await savedFile(page, /settings/)).mute === false);
  assert.equal((await savedFile(page, /scores/)).scores.length, 1);
});

test("it plays in a frame that is refused storage and the clipboard", async () => {
  const outer = write(
    "frame.html",
    `<iframe sandbox="allow-scripts" width="580" height="280" src="${await serve(bars)}"></iframe>`,
  );
  const page = await (await browser.newContext(small)).newPage();
  await page.goto(await serve(outer));
  const frame = page.frames()[1];
  await ready(frame);
  await frame.click("#screen");
  await frame.click("#challenge");
  assert.match(await frame.inputValue("#notice input"), /#race=./);
});

test("without WebGL 2 it says so", async () => {
  const page = await (await browser.newContext(small)).newPage();
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(urlOf(classic));
  await assert.rejects(ready(page), /WebGL 2/);
  assert.match(await page.locator("#failure:visible").textContent(), /needs WebGL 2/);
});

test("the bundled game takes a dropped zip", async () => {
  const page = await open(
    await browser.newContext(small),
    urlOf(join(root, "build/web/index.html")),
  );
  assert.equal(await page.title(), "Classic by Rexbox");
  await drop(page, join(root, "tests/fixtures/zips/finder.zip"));
  await page.waitForFunction(() => document.title === "Zipped");
});
