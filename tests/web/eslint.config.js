import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", curly: "error", "prefer-const": "error" } },
  {
    files: ["cmake/**", "tests/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  { files: ["data/engines/phaser/**"], languageOptions: { globals: globals.browser } },
  {
    // A page's scripts share one scope, whose names the type checker follows.
    files: ["src/**", "editor/**"],
    languageOptions: { sourceType: "script" },
    rules: {
      "no-undef": "off",
      "prefer-const": "off",
      "no-unused-vars": ["error", { vars: "local" }],
    },
  },
];
