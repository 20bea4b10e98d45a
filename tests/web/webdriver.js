// Firefox and WebKitGTK through WebDriver, on a display of their own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { eventually, scratch } from "./browser.js";
import { openDisplay } from "./window.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  server.close();
  return port;
}

/** Nothing but this machine is reached: all else goes to a proxy that is not there. */
const proxy = {
  proxyType: "manual",
  httpProxy: "127.0.0.1:9",
  sslProxy: "127.0.0.1:9",
  noProxy: ["localhost", "127.0.0.1"],
};

export const engines = {
  Firefox: {
    driver: process.env.GECKODRIVER ?? "geckodriver",
    capabilities: (refusesStorage) => ({
      "moz:firefoxOptions": {
        binary: "/usr/bin/firefox-esr",
        prefs: {
          "webgl.force-enabled": true,
          "network.cookie.cookieBehavior": refusesStorage ? 2 : 1,
        },
      },
    }),
  },
  WebKit: {
    driver: "WebKitWebDriver",
    capabilities: () => ({}),
  },
};

const keyCodes = { Enter: "\uE007", Control: "\uE009", Alt: "\uE00A", ArrowRight: "\uE014" };

export async function startBrowser(engine, onEnd, refusesStorage = false) {
  const port = await freePort();
  const home = mkdtempSync(join(scratch, "home-"));
  const env = { ...process.env, HOME: home };
  const ends = [];
  onEnd(async () => {
    for (const end of ends.reverse()) {
      await end();
    }
  });
  env.DISPLAY = await openDisplay((end) => ends.push(end));
  const driver = spawn(engine.driver, [`--port=${port}`], { env, stdio: "ignore" });
  ends.push(() => driver.kill());

  let base = `http://127.0.0.1:${port}`;
  const ask = async (method, path, body) => {
    const response = await fetch(base + path, {
      method,
      headers: { "content-type": "application/json" },
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) {
      throw new Error(`${path}: ${value.error}: ${value.message}`);
    }
    return value;
  };
  await eventually(() => ask("GET", "/status").catch(() => null));
  const alwaysMatch = {
    ...engine.capabilities(refusesStorage),
    proxy,
    timeouts: { script: 120_000 },
  };
  base += `/session/${(await ask("POST", "/session", { capabilities: { alwaysMatch } })).sessionId}`;
  ends.push(() => ask("DELETE", "").catch(() => {}));

  const run = (script) => ask("POST", "/execute/sync", { script: `return ${script}`, args: [] });
  const find = async (value) =>
    Object.values(await ask("POST", "/element", { using: "css selector", value }))[0];
  return {
    run,
    until: (script) => eventually(() => run(script)),
    go: (url) => ask("POST", "/url", { url }),
    enterFrame: () => ask("POST", "/frame", { id: 0 }),
    click: async (selector) => ask("POST", `/element/${await find(selector)}/click`, {}),
    choose: async (file) => ask("POST", `/element/${await find("#picker")}/value`, { text: file }),
    async press(...chord) {
      const values = chord.map((key) => keyCodes[key] ?? key);
      const actions = [
        ...values.map((value) => ({ type: "keyDown", value })),
        ...values.reverse().map((value) => ({ type: "keyUp", value })),
      ];
      await ask("POST", "/actions", { actions: [{ type: "key", id: "keys", actions }] });
    },
  };
}
