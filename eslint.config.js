import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/"] },
  js.configs.recommended,
  {
    files: ["exhibit/static/**", "tests/**"],
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "prefer-const": "error" },
  },
  { files: ["tests/js/**"], languageOptions: { globals: globals.node } },
];
