import js from "@eslint/js";
import globals from "globals";
import tsconfig from "./tsconfig.json" with { type: "json" };

export default [
  // tsconfig.json names the scripts that are older than these checks. Every other one must pass both.
  { ignores: [".*/", ...tsconfig.exclude] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  // This is no module: JupyterLab loads it with a plain script tag.
  { files: ["**/remoteEntry.js"], languageOptions: { sourceType: "script" } },
];
