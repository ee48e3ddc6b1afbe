/** @file Styles must work in package.json's `browserslist`. The plugin is doiuse. */

export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    "plugin/no-unsupported-browser-features": [
      true,
      {
        ignore: [
          "css-touch-action", // a Mac has no touch screen
          "css-color-adjust", // a report that is printed from a phone may lose its shading
          // What the oldest browsers lack of these is not used.
          "css-clip-path",
          "css-display-contents",
          "css-masks",
          "css-text-indent",
          "intrinsic-width",
          "multicolumn",
        ],
      },
    ],
    // What doiuse does not know of. `contain: size` squeezes a picture in WebKit.
    "function-disallowed-list": ["light-dark", "round", "mod", "rem"],
    "declaration-property-value-disallowed-list": { contain: [/\bsize/], "/-content$/": [/safe/] },
  },
};
