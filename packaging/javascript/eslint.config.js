import js from "@eslint/js";

const rules = {
  eqeqeq: "error",
  // tsc knows the globals of scripts, and reports those that are not defined.
  "no-undef": "off",
  "no-unused-vars": ["error", { ignoreRestSiblings: true }],
};
export default [js.configs.recommended, { rules }];
