// Real Chromium, and the programs and pages of this checkout.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const scratch = mkdtempSync(join(tmpdir(), "rexbox-web-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export const urlOf = (file) => pathToFileURL(file).href;
export const phone = {
  viewport: { width: 390, height: 760 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

export function rexbox(...words) {
  const program = process.env.REXBOX ?? join(root, "build/bin/rexbox");
  const env = { ...process.env, XDG_DATA_HOME: scratch };
  return execFileSync(program, words, { cwd: scratch, env, encoding: "utf8", maxBuffer: 1 << 28 });
}

export function write(path, content) {
  const file = join(scratch, path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content.constructor === Object ? JSON.stringify(content) : content);
  return file;
}

/** Returns the page's file. */
export function exportPage(pack) {
  return rexbox(
    "export",
    pack,
    "--format",
    "web",
    "-o",
    mkdtempSync(join(scratch, "page-")),
  ).trim();
}

export function launch(...flags) {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
    args: [
      ...[
        "--use-angle=swiftshader",
        "--enable-unsafe-swiftshader",
        "--disable-background-networking",
      ],
      ...["--disable-component-update", "--disable-sync", "--disable-quic", ...flags],
    ],
  });
}

/** Opens a page and waits for it. `page.requests` and `page.errors` list what it asked for and threw. */
export async function open(context, url) {
  const page = Object.assign(await context.newPage(), { requests: [], errors: [] });
  // Sharing checks the pack first, which takes 20 s in a page that was built without optimisation.
  page.setDefaultTimeout(180_000);
  page.on(
    "request",
    (request) => /^(data|blob):/.test(request.url()) || page.requests.push(request.url()),
  );
  page.on("pageerror", (error) => page.errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && page.errors.push(message.text()));
  // Listening takes a moment to start, which a picker must not fall into.
  page.on("filechooser", () => {});
  await page.goto(url);
  await ready(page);
  return page;
}

export const ready = (page) => page.evaluate(() => window.rexbox.ready);

/** Waits until the editor has handled the events that it was sent. Other pages have no probe. */
export const inputTaken = (page) =>
  page.waitForFunction(() => window.rexboxProbe?.hasTakenInput() ?? true);

export const titled = (page, name) =>
  page.waitForFunction((title) => document.title === title, `${name} - Rexbox Editor`);

export const dialogShows = (page, title) =>
  page.waitForFunction((wanted) => window.rexboxProbe.dialog() === wanted, title);

/** The edges of the editor's first control whose id ends so, once there is one. */
export const control = (page, id) =>
  eventually(async () => {
    const edges = await page.evaluate((wanted) => window.rexboxProbe.control(wanted), id);
    return edges.length > 0 && edges;
  });

/** `across` goes from 0 at the control's left edge to 1 at its right. */
export async function click(page, id, across = 0.5) {
  const [left, top, right, bottom] = await control(page, id);
  await page.mouse.click(left + across * (right - left), (top + bottom) / 2);
  await inputTaken(page);
}

/** A static host on this machine. It has the files as /0, /1 and so on, and the first as /. */
export async function serve(...files) {
  const server = createServer(({ url }, response) =>
    response
      .setHeader("content-type", "text/html")
      .end(readFileSync(files[Number(url.slice(1))] ?? files[0])),
  );
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref();
  return `http://127.0.0.1:${server.address().port}/`;
}

/** Drops files on the page, as from a file manager. */
export async function drop(page, ...files) {
  const session = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", {
      type,
      x: 300,
      y: 200,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  }
  await filesAreRead(page);
}

/** The text of each file that pages have stored, by its path. */
export const stored = (page, database) =>
  page.evaluate(async (name) => {
    const result = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const store = (await result(indexedDB.open(name)))
      .transaction("contents")
      .objectStore("contents");
    const [paths, contents] = await Promise.all([
      result(store.getAllKeys()),
      result(store.getAll()),
    ]);
    return Object.fromEntries(
      paths.map((path, index) => [path, new TextDecoder().decode(contents[index])]),
    );
  }, database);

/** Polls until the condition gives something, and returns that. */
export async function eventually(condition) {
  for (
    const end = Date.now() + 60_000;
    Date.now() < end;
    await new Promise((resolve) => setTimeout(resolve, 50))
  ) {
    const value = await condition();
    if (value) {
      return value;
    }
  }
  throw new Error(`never true: ${condition}`);
}

async function filesAreRead(page) {
  await page.waitForSelector("#screen:not([aria-busy])");
  await inputTaken(page);
}

export async function keys(page, ...names) {
  for (const name of names) {
    await page.keyboard.press(name);
    await inputTaken(page);
  }
}

export async function pick(page, open, ...paths) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), open()]);
  await chooser.setFiles(paths);
  await filesAreRead(page);
}
