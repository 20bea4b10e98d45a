// The desktop's editor in a real window, on a display of its own.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { eventually, root, scratch } from "./browser.js";

const keyNames = { Control: "ctrl", Enter: "Return", ArrowUp: "Up", PageDown: "Next" };

/** Returns the value for DISPLAY. */
export async function openDisplay(onEnd) {
  const server = spawn("Xvfb", [
    "-displayfd",
    "1",
    "-screen",
    "0",
    "1280x720x24",
    "-noreset",
    "-nolisten",
    "tcp",
  ]);
  onEnd(() => server.kill());
  const [number] = await once(server.stdout, "data");
  return `:${number}`.trim();
}

/** Takes keys by the names that a page's keyboard has for them. */
export async function openEditorWindow(onEnd) {
  const env = {
    ...process.env,
    DISPLAY: await openDisplay(onEnd),
    ALSOFT_DRIVERS: "null",
    REXBOX_FILE_DIALOG: "own",
    XDG_DATA_HOME: scratch,
    XDG_CONFIG_HOME: scratch,
    XDG_STATE_HOME: scratch,
  };
  delete env.WAYLAND_DISPLAY;
  const editor = spawn(join(root, "build/bin/rexbox-editor"), {
    env,
    cwd: scratch,
    stdio: "inherit",
  });
  onEnd(() => editor.kill("SIGKILL"));
  const xdotool = (...words) => execFileSync("xdotool", words, { env, encoding: "utf8" }).trim();
  const window = xdotool("search", "--sync", "--onlyvisible", "--pid", `${editor.pid}`);
  xdotool("windowfocus", "--sync", window);
  return {
    keys: (...keys) =>
      xdotool("key", ...keys.map((key) => key.replace(/\w+/g, (name) => keyNames[name] ?? name))),
    type: (text) => xdotool("type", "--delay", "0", text),
    titled: (title) => eventually(() => xdotool("getwindowname", window) === title),
  };
}
