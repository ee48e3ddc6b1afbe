/** @file Scripts must run in package.json's `browserslist`. tsc holds the library to ES2023. */

import compat from "eslint-plugin-compat";

export default [
  compat.configs["flat/recommended"],
  {
    languageOptions: { ecmaVersion: 2023 },
    settings: { lintAllEsApis: true },
    // What the plugin does not know of.
    rules: {
      "no-restricted-properties": ["error", { object: "AbortSignal", property: "any" }],
      "no-restricted-syntax": [
        "error",
        {
          selector: "AwaitExpression:not(:function *)",
          message: "Top-level await fails in Safari.",
        },
      ],
    },
  },
  // Each is tested for, or is only reached on a touch screen.
  { files: ["**/wake.js"], settings: { polyfills: ["navigator.wakeLock"] } },
  { files: ["**/drags.js"], settings: { polyfills: ["Touch"] } },
];
