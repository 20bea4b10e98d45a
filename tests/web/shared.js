// What the tests of the pages start from.
import { dirname } from "node:path";
import { after, afterEach } from "node:test";
import { launch, write } from "./browser.js";

/** A browser for one file of tests, whose pages are closed after each test. */
export async function launchForTests() {
  const browser = await launch();
  after(() => browser.close());
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
  return browser;
}

/** A mod in which a bar soon ends the run of a T-rex that does not duck. */
export function barsMod(folder, manifest = {}) {
  write(`${folder}/obstacles.json`, {
    remove: ["CACTUS_SMALL", "CACTUS_LARGE", "PTERODACTYL"],
    types: [{ type: "BAR", width: 20, height: 105, yPos: 0, collisionBoxes: [[0, 0, 20, 105]] }],
  });
  const rules = { clearTime: 0, speed: 12 };
  return dirname(
    write(`${folder}/pack.json`, {
      format: 1,
      name: "Bars",
      extends: "classic",
      rules,
      ...manifest,
    }),
  );
}
