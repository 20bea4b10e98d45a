// Makes one HTML file from a page's template, Emscripten's output and our scripts.
// Usage: assemble_page.mjs OUTPUT TEMPLATE MODULE.js SCRIPT...
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { gzipSync } from "node:zlib";

const [output, template, ...scripts] = process.argv.slice(2);

/** @param {string | URL} file */
const text = (file) => readFileSync(file, "utf8");
/** @param {string} path */
const ours = (path) => new URL(`../${path}`, import.meta.url);

const wasm = readFileSync(scripts[0].replace(/\.js$/, ".wasm"));

/** @type {Record<string, string>} */
const parts = {
  notices: text(ours("src/platform/web/notices.txt")),
  style: text(ours("src/platform/web/page.css")),
  icon: readFileSync(ours("assets/icon.png")).toString("base64"),
  wasm: gzipSync(wasm, { level: 9 }).toString("base64"),
  // Scripts are joined in one scope. In HTML, a "<" before these would end or confuse the element.
  script: scripts
    .map(text)
    .join("\n")
    .replace(/<(?=\/script|!--)/gi, "\\x3C"),
};

mkdirSync(dirname(output), { recursive: true });
writeFileSync(
  `${output}.tmp`,
  text(template).replace(/@(\w+)@/g, (_, name) => parts[name]),
);
renameSync(`${output}.tmp`, output);
