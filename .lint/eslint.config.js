import js from "@eslint/js";

export default [
  { ignores: ["docs/assets/vendor/"] },
  js.configs.recommended,
  {
    languageOptions: { sourceType: "script" },
    rules: {
      // The scripts of a page share one scope, which only the type checker sees whole.
      "no-undef": "off",
      "no-unused-vars": ["error", { vars: "local" }],
      "no-shadow": ["error", { allow: ["lives"] }],
      "no-var": "error",
      "prefer-const": ["error", { destructuring: "all" }],
      eqeqeq: "error",
    },
  },
];
