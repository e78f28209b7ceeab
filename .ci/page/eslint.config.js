import js from "@eslint/js";

export default [
  js.configs.recommended,
  // tsc knows the browser's names, and reports any other.
  { rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error", "max-len": ["error", 140] } },
];
