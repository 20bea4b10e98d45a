// The pages' size, start-up and smoothness. `./run bench web` runs this.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { click, exportPage, inputTaken, launch, open, root, urlOf, write } from "./browser.js";

const launches = 9;
const viewport = { width: 1280, height: 720 };
const editor = join(root, "build/web/editor.html");
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const kilobytes = (bytes) => Math.round(gzipSync(bytes).length / 1000);

const empty = write(
  "empty.html",
  `<canvas></canvas><script>
    const gl = document.querySelector("canvas").getContext("webgl2");
    gl.clear(gl.COLOR_BUFFER_BIT);
    window.rexbox = { ready: true };
  </script>`,
);

/** From the start of navigation until a frame has been drawn, in a browser with nothing cached. */
async function timeToPlay(url) {
  const browser = await launch();
  const page = await browser.newPage({ viewport });
  // A browser is busy with itself for a while after it starts.
  await page.waitForTimeout(1500);
  // Chromium reports its own game as a failure to load.
  await page.goto(url, { waitUntil: "commit" }).catch(() => page.waitForEvent("load"));
  const time = await page.waitForFunction(async () => {
    while (
      !(await (window.rexbox?.ready.then?.(() => true) ??
        window.rexbox ??
        document.querySelector(".runner-canvas")))
    ) {
      await new Promise((resolve) => setTimeout(resolve));
    }
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    return performance.now();
  });
  const result = { time: await time.jsonValue(), text: await page.content() };
  await browser.close();
  return result;
}

/** The time that each frame's script takes while a box is dragged beside the fairness plot. */
async function dragFrames() {
  const browser = await launch();
  const page = await open(await browser.newContext({ viewport }), urlOf(editor));
  await click(page, "classic");
  await page.waitForFunction(() => document.title.startsWith("Classic"));
  await page.keyboard.press("Control+2");
  await inputTaken(page);
  // The plot's first results would count as part of the drag.
  await page.waitForTimeout(1000);
  await page.mouse.move(640, 170);
  await page.mouse.down();
  await page.evaluate(() => {
    const request = window.requestAnimationFrame;
    const gl = WebGL2RenderingContext.prototype;
    const { getParameter } = gl;
    let start = 0;
    // Reading its state waits for the renderer, whose time is not the page's.
    gl.getParameter = function (name) {
      const before = performance.now();
      const value = getParameter.call(this, name);
      start += performance.now() - before;
      return value;
    };
    window.times = [];
    window.requestAnimationFrame = (callback) =>
      request((time) => {
        start = performance.now();
        callback(time);
        window.times.push(performance.now() - start);
      });
  });
  for (let step = 0; step < 200; step++) {
    await page.mouse.move(640 + 60 * Math.sin(step / 10), 170);
  }
  const times = await page.evaluate(() => window.times);
  await page.mouse.up();
  await page.waitForFunction(() => document.title.startsWith("*"));
  await browser.close();
  return times.filter((time) => time > 0.5);
}

const files = {
  "An empty WebGL page": empty,
  "chrome://dino": null,
  "Classic as a page": exportPage("classic"),
  "The editor": editor,
};
const runs = Object.fromEntries(Object.keys(files).map((name) => [name, []]));
// In turn, so that a slow spell of the machine falls on all alike.
for (let round = 0; round < launches; round++) {
  for (const [name, file] of Object.entries(files)) {
    runs[name].push(await timeToPlay(file ? urlOf(file) : name));
  }
}
const rows = {};
for (const [name, file] of Object.entries(files)) {
  rows[name] = {
    "kB gzipped": kilobytes(file ? readFileSync(file) : runs[name][0].text),
    "ms to play": Math.round(median(runs[name].map(({ time }) => time))),
  };
}
console.table(rows);
const times = await dragFrames();
console.log(
  `A frame of a drag: median ${median(times).toFixed(1)} ms, longest ${Math.max(...times).toFixed(1)} ms`,
);
