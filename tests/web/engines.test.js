// The main job of each page in the two engines that the other tests do not use.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { exportPage, rexbox, root, serve, write } from "./browser.js";
import { engines, startBrowser } from "./webdriver.js";

const game = await serve(exportPage("classic"));
const editor = await serve(join(root, "build/web/editor.html"));
const replay = write("run.json", rexbox("solve", "classic", "--seed", "5", "--ticks", "2000"));
/** To a browser, "localhost" is another site than 127.0.0.1. */
const framed = async (url, sandbox = "") =>
  (
    await serve(
      write(
        `frame-${Math.random()}.html`,
        `<iframe ${sandbox} width="1040" height="590" src="${url}"></iframe>`,
      ),
    )
  ).replace("127.0.0.1", "localhost");

const notice = "document.querySelector('#notice span')?.textContent ?? ''";

async function start(browser, url, isFramed) {
  await browser.go(url);
  if (isFramed) {
    await browser.enterFrame();
  }
  await browser.until("Boolean(window.rexbox)");
  await browser.run("window.rexbox.ready");
}

async function play(browser) {
  assert.ok(
    (await browser.run(`window.rexbox.trace(${readFileSync(replay)})`)) ===
      rexbox("replay", replay, "--trace"),
  );
  await browser.click("#screen");
  await browser.until("!document.getElementById('challenge').hidden");
}

/** Opens a zip through the picker, moves a box, and saves. */
async function edit(browser) {
  const titled = (name) => browser.until(`document.title === "${name} - Rexbox Editor"`);
  await browser.run("document.getElementById('screen').focus()");
  await browser.press("Control", "o");
  await browser.until("Boolean(document.getElementById('picker'))");
  await browser.choose(join(root, "tests/fixtures/zips/finder.zip"));
  await titled("Zipped");
  await browser.press("n");
  await browser.press("ArrowRight");
  await titled("*Zipped");
  await browser.press("Control", "s");
  await titled("Zipped");
}

for (const [name, engine] of Object.entries(engines)) {
  test(`${name} plays, edits and keeps the work`, async (context) => {
    const browser = await startBrowser(engine, (end) => context.after(end));
    await start(browser, game);
    await play(browser);
    await start(browser, editor);
    await edit(browser);
    await browser.until("window.rexboxProbe.isStored()");
    await start(browser, editor);
    await browser.until("document.title === 'Zipped - Rexbox Editor'");
  });

  test(`${name} plays and edits in another site's frame`, async (context) => {
    const browser = await startBrowser(engine, (end) => context.after(end));
    await start(browser, await framed(game), true);
    await play(browser);
    await start(browser, await framed(editor), true);
    await edit(browser);
  });

  // WebKitGTK has no setting for this, but a sandboxed frame is refused storage in any browser.
  test(`${name} says when it is refused storage, and still works`, async (context) => {
    const browser = await startBrowser(engine, (end) => context.after(end), true);
    const isFramed = name === "WebKit";
    const place = (url) => (isFramed ? framed(url, 'sandbox="allow-scripts"') : url);
    await start(browser, await place(game), isFramed);
    await browser.until(`/not keep your scores/.test(${notice})`);
    await play(browser);
    await start(browser, await place(editor), isFramed);
    await browser.until(`/not keeping your work/.test(${notice})`);
    await edit(browser);
  });
}
