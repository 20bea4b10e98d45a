// Lints and type-checks the GDScript files that it is given, and checks their format.
// With --write first, it formats them instead.
import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { AnalysisHandle } from "@gdscript-analyzer/core";

const writes = process.argv[2] === "--write";
const files = process.argv.slice(writes ? 3 : 2);
const analysis = new AnalysisHandle();
analysis.setProjectConfig(
  "[debug]\ngdscript/warnings/untyped_declaration=1\ngdscript/warnings/unsafe_method_access=1\n",
);
for (const file of files) {
  analysis.openDocument(file, readFileSync(file, "utf8"), `res://${basename(file)}`);
}

function report(place, message) {
  console.error(`${place}: ${message}`);
  process.exitCode = 1;
}

for (const file of files) {
  const bytes = readFileSync(file);
  for (const { code, message, range } of analysis.diagnostics(file)) {
    if (!file.startsWith("tests/") || !/^(UNSAFE|UNTYPED)_/.test(code)) {
      report(`${file}:${bytes.subarray(0, range.start).toString().split("\n").length}`, message);
    }
  }
  if (writes) {
    writeFileSync(file, analysis.format(file));
  } else if (analysis.format(file) !== bytes.toString()) {
    report(file, "It is not formatted. Run this check with --write.");
  }
}
