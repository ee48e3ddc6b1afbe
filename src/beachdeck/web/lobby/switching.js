/** @file Lets a host take everyone on to another game. */

import { site } from "../app/api.js";
import { button } from "../app/controls.js";
import { openDialog } from "../app/dialog.js";
import { t, titleOf } from "../app/language.js";
import { presetsOf } from "../app/presets.js";
import { coverOf } from "../home/games.js";
import { h } from "../kit/dom.js";

/** @param {import("../table/session.js").Session} session */
export function chooseAnotherGame(session) {
  const pick = (/** @type {import("../app/api.js").Game} */ game) => {
    const presets = presetsOf(game);
    // Small children stay on their own rules.
    const preset = session.table.junior && presets.includes("junior") ? "junior" : presets[0];
    if (game !== session.game) session.send({ type: "switch_game", game: game.name, preset });
    else if (session.state.over) session.send({ type: "rematch", lobby: true });
  };
  openDialog({
    title: () => t("evening.another"),
    body: (close) =>
      h(
        "div",
        { class: "group-games" },
        site.games.map((game) =>
          button([coverOf(game), titleOf(game.name)], () => [close(), pick(game)]),
        ),
      ),
  });
}
