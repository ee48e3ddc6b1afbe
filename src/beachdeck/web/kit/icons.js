/** @file Line icons on a grid of 24, in the colour of the text around them. */

import { h } from "./dom.js";

const RING = "M12 3a9 9 0 1 0 0 18a9 9 0 1 0 0-18";

const PATHS = {
  arrow: "M4 12h15M13 6l6 6-6 6",
  back: "M15 5l-7 7 7 7",
  calendar: "M4 6h16v14H4zM4 10.5h16M8.5 3.5V7M15.5 3.5V7",
  cards: "M10 4h9v14h-9zM7 6.5l-3.5 1 3.5 13.5 6-1.5",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  device:
    "M8 3h8a1.5 1.5 0 0 1 1.5 1.5v15A1.5 1.5 0 0 1 16 21H8a1.5 1.5 0 0 1-1.5-1.5v-15A1.5 1.5 0 0 1 8 3M11 17.5h2",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  eye: "M2 12q10-13 20 0q-10 13-20 0M12 9.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 1 0 0-5",
  friends:
    "M9 4a3.5 3.5 0 1 0 0 7a3.5 3.5 0 1 0 0-7M2.5 20a6.5 6 0 0 1 13 0M16 4.5a3.5 3.5 0 0 1 0 6.3M18.5 15a6 6 0 0 1 3 5",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  home: "M3 11l9-8 9 8M5.5 9.5V20H10v-6h4v6h4.5V9.5",
  learn: "M2 9l10-5 10 5-10 5zM6 11.5V17q6 4.5 12 0v-5.5M22 9v6",
  log: "M4.5 6h.01M4.5 12h.01M4.5 18h.01M9 6h11M9 12h11M9 18h7",
  minus: "M5 12h14",
  next: "M9 5l7 7-7 7",
  one: "M12 4a3.5 3.5 0 1 0 0 7a3.5 3.5 0 1 0 0-7M5.5 20a6.5 6 0 0 1 13 0",
  open: "M12 16V5M7 9l5-5 5 5M5 20h14",
  pause: "M8 5v14M16 5v14",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  play: "M7 4.5v15l12-7.5z",
  plus: "M5 12h14M12 5v14",
  robot: "M5 9h14v11H5zM12 9V5M12 4v.1M9.5 13.5v1M14.5 13.5v1M2 13v3M22 13v3",
  rules: `${RING}M9.3 9.5a2.7 2.7 0 1 1 4 2.4q-1.3.7-1.3 1.9M12 17v.1`,
  settings:
    "M4 7h8M18 7h2M4 17h2M12 17h8M15 4a3 3 0 1 0 0 6a3 3 0 1 0 0-6M9 14a3 3 0 1 0 0 6a3 3 0 1 0 0-6",
  smile: `${RING}M9 9.5v1M15 9.5v1M8.5 14q3.5 4 7 0`,
  speaker: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12",
  sun: "M12 8a4 4 0 1 0 0 8a4 4 0 1 0 0-8M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M19 5l-1.4 1.4M5 19l1.4-1.4M19 19l-1.4-1.4",
  tick: "M5 12.5l4.5 4.5L19 7.5",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  up: "M12 19V5M6 11l6-6 6 6",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const props = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true };
  return h("svg", props, h("path", { d: PATHS[name] }));
}
