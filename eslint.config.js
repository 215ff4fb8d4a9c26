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
  {
    // What exhibit/web/media/bundler.py would get wrong without noticing.
    files: ["exhibit/static/**"],
    ignores: ["exhibit/static/js/{desk,site,static_site}/**"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: "TemplateLiteral TemplateLiteral",
          message: "rjsmin strips the spaces from a nested template.",
        },
        {
          selector: "ImportExpression",
          message: "It would load a second copy of modules that are in the bundle.",
        },
      ],
    },
  },
  { files: ["tests/js/**"], languageOptions: { globals: globals.node } },
];
