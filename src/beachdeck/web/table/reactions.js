/** @file The six pictures that players can show each other. */

import { button, iconButton } from "../app/controls.js";
import { t } from "../app/language.js";
import { redraw } from "../app/screen.js";
import { create, h } from "../kit/dom.js";
import { fileUrl } from "../kit/place.js";
import { load } from "../kit/storage.js";

/** @import { ReactionSent } from "contract" */
/** @import { Session } from "./session.js" */
/** @import { Stage } from "./stage.js" */

const REACTIONS = /** @type {const} */ (["cheer", "laugh", "wow", "oops", "think", "love"]);
const SHOWN_MS = 2500;

const areMuted = () => load("reactions") === false;

/** @param {string} reaction */
const pictureOf = (reaction) => fileUrl(`web/art/reaction-${reaction}.svg`);

export class Reactions {
  #session;
  #stage;
  #choosing = false;

  /**
   * @param {Session} session
   * @param {Stage} stage
   */
  constructor(session, stage) {
    this.#session = session;
    this.#stage = stage;
  }

  /** For the bar, where there is somebody to see them. */
  opener() {
    const { company, watching } = this.#session;
    const looks = { "aria-expanded": this.#choosing };
    const toggle = () => this.#choose(!this.#choosing);
    return (
      company && !watching && !areMuted() && iconButton("smile", t("reaction.open"), toggle, looks)
    );
  }

  /** It is no dialog, since the game goes on beneath it. */
  picker() {
    const send = (/** @type {(typeof REACTIONS)[number]} */ reaction) => {
      this.#session.send({ type: "react", reaction });
      this.#choose(false);
    };
    const choices = REACTIONS.map((each) =>
      button(h("img", { src: pictureOf(each), alt: t(`reaction.${each}`) }), () => send(each), {
        look: "quiet",
      }),
    );
    return this.#choosing && h("div", { key: "reactions", class: "reactions" }, choices);
  }

  /** Over its sender's badge, and never in the way of a tap. @param {ReactionSent} sent */
  show({ seat, reaction }) {
    if (areMuted()) return;
    const { element, felt } = this.#stage;
    const badge = felt.querySelector(`[data-spot="seat-${seat}"]`) ?? felt;
    const { left, top } = (badge.querySelector(".avatar") ?? badge).getBoundingClientRect();
    const style = { left: `${left}px`, top: `${top}px` };
    const picture = create(
      h("img", { class: "reaction", src: pictureOf(reaction), alt: "", style }),
    );
    element.append(picture);
    setTimeout(() => picture.remove(), SHOWN_MS);
    this.#stage.announce(
      this.#session.words.text("reaction.said", { seat, reaction: t(`reaction.${reaction}`) }),
    );
  }

  /** @param {boolean} choosing */
  #choose(choosing) {
    this.#choosing = choosing;
    redraw();
  }
}
