// Makes one HTML file from a page's template, Emscripten's output and our scripts.
// Usage: assemble_page.mjs OUTPUT OUTPUT-WITHOUT-MODS MOD:MOD... TEMPLATE MODULE.js SCRIPT...
import { mkdirSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { gzipSync } from "node:zlib";

const [output, bareOutput, mods, template, ...scripts] = process.argv.slice(2);

/** @param {string | URL} file */
const text = (file) => readFileSync(file, "utf8");
/** @param {string} path */
const ours = (path) => new URL(`../${path}`, import.meta.url);

/**
 * @param {string} path
 * @param {string} place Where it goes in the page's file system.
 * @returns {string}
 */
function asElements(path, place) {
  return statSync(path).isDirectory()
    ? readdirSync(path)
        .sort()
        .map((name) => asElements(`${path}/${name}`, `${place}/${name}`))
        .join("")
    : `<script type="application/octet-stream" data-file="${place}">${readFileSync(path).toString("base64")}</script>\n`;
}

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

/**
 * @param {string} file
 * @param {string[]} folders
 */
function writePage(file, folders) {
  parts.mods = folders.map((mod) => asElements(mod, `/share/data/${basename(mod)}`)).join("");
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(
    `${file}.tmp`,
    text(template).replace(/@(\w+)@/g, (_, name) => parts[name]),
  );
  renameSync(`${file}.tmp`, file);
}

writePage(bareOutput, []);
writePage(output, mods.split(":"));
