/** @file The dialog that sets a game up: who plays, and by which house rules. */

import { here } from "../app/address.js";
import { button, choice, form, nameField, range, stepper, toggle } from "../app/controls.js";
import { openDialog } from "../app/dialog.js";
import { foldedRules, optionFields } from "../app/house-rules.js";
import { isolated, t, titleOf } from "../app/language.js";
import { departures, optionsUnder, ownRules, presetField } from "../app/presets.js";
import { redraw } from "../app/screen.js";
import { isReading, speak } from "../app/speech.js";
import { chosenDeck } from "../decks/deck-store.js";
import { deckPicker, offersDecks } from "../decks/picker.js";
import { Company } from "../groups/company.js";
import { keyOfThisScreen } from "../groups/keys.js";
import { loadBests } from "../kit/bests.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { build } from "../kit/place.js";
import { load, save } from "../kit/storage.js";
import { whoSeesAddress } from "../lobby/invite.js";
import { presetInAddress } from "../rules/address.js";
import { openRules } from "../rules/dialog.js";
import { botsOf, habitOf, ladderField } from "./ladder.js";
import { keepPlan, lastPlan, openTable, playAgainstBots } from "./tables.js";

/** @import { Game } from "../app/api.js" */
/** @import { Deck } from "../decks/deck-store.js" */

const WAYS = /** @type {const} */ ({
  bots: "robot",
  friends: "friends",
  device: "device",
  solo: "one",
});

const LARGE_SCREEN = matchMedia("(width >= 760px) and (height >= 480px)");

// Whether a table for friends can be opened from this page.
const OPENS_HERE = !build.site || (build.site.meeting !== null && isSecureContext);

/** @typedef {keyof typeof WAYS} Way */

/**
 * @param {Game} game
 * @param {() => void} [onClose]
 */
export function openNewTable(game, onClose) {
  const draft = new Draft(game);
  openDialog({
    title: () =>
      [titleOf(game.name), ...(draft.deck ? [isolated(draft.deck.name)] : [])].join(" · "),
    look: "new-table",
    body: () => form({ id: "new-table", class: "stack" }, () => draft.open(), ...draft.fields()),
    foot: () => [
      button(t("rules.open"), () => openRules(game, draft.setup, draft.deck), { icon: "rules" }),
      button(t(draft.way === "friends" ? "new.invite" : "page.play"), null, {
        look: "primary big",
        form: "new-table",
        "data-focus": "",
        off: draft.isIncomplete,
      }),
    ],
    onClose,
  });
}

class Draft {
  /** @param {Game} game */
  constructor(game) {
    const [least, most] = game.players;
    const offered = {
      bots: most > 1,
      friends: most > 1,
      device: game.most_sharing > 1,
      solo: least === 1,
    };
    this.game = game;
    this.ways = /** @type {Way[]} */ (Object.keys(WAYS)).filter((way) => offered[way]);
    this.company = new Company();
    const withFriends = offered.friends && (keyOfThisScreen() || here().query.has("friends"));
    /** @type {Way} */
    this.way = withFriends ? "friends" : this.ways[0];
    this.plan = lastPlan(game);
    this.counts = range(Math.max(least, 2), most);
    this.sharing = this.counts[0];
    this.mayBeUntimed = game.pacings.includes("untimed") && !build.site;
    this.untimed = this.mayBeUntimed && load("untimed") === true;
    this.display = false;
    /** @type {string[]} */
    this.names = [load("name") ?? ""];
    /** @type {Deck | null} */
    this.deck = null;
    this.#pick(chosenDeck(game.name));
    const read = presetInAddress(game);
    if (read && read !== this.plan.preset) this.#pickPreset(read);
  }

  /** Whether the house rules are the deck's, and so not to be remembered as the player's own. */
  get #decksRules() {
    return Object.keys(this.deck?.options ?? {}).length > 0;
  }

  /** @param {Deck | null} deck */
  #pick(deck) {
    const { game, plan } = this;
    const { preset, options } = this.#decksRules ? lastPlan(game) : plan;
    this.deck = deck;
    Object.assign(plan, { preset, options }, this.#decksRules && ownRules(game, deck?.options));
  }

  /** @param {string} preset */
  #pickPreset(preset) {
    Object.assign(this.plan, { preset, options: ownRules(this.game, this.deck?.options).options });
  }

  get isIncomplete() {
    const { key, chosen } = this.company;
    if (this.way === "friends") return !(OPENS_HERE || build.site?.server);
    return this.way === "device" && key !== null && chosen.length === 0;
  }

  get setup() {
    return { options: this.options, own_deck: this.deck !== null };
  }

  get options() {
    return optionsUnder(this.game, this.plan.preset, this.plan.options);
  }

  open() {
    const { game, plan, deck, names } = this;
    const { key, chosen } = this.company;
    const { options } = this;
    const { bots, level } = plan;
    keepPlan(game, this.#decksRules ? { ...lastPlan(game), bots, level } : plan);
    if (this.way === "bots") return playAgainstBots(game, { bots, level, options }, deck);
    if (this.way === "solo")
      return openTable(game, { seats: ["human"], options, deck, start: true });
    if (this.way === "friends" && !OPENS_HERE) {
      const server = build.site?.server;
      return server && location.assign(`${server}/#play/${game.name}?friends`);
    }
    if (this.way === "friends") {
      if (!key) save("name", names[0]);
      if (this.mayBeUntimed) save("untimed", this.untimed);
      const settings = { walk_in: true, untimed: this.untimed };
      const seats = Array(this.counts[0]).fill("human");
      return openTable(
        game,
        { name: names[0], seats, options, deck, settings, display: this.display },
        key,
      );
    }
    const typed = range(0, this.sharing - 1).map((at) => names[at] || t(`avatar.${at}`));
    const [name, ...others] = key ? ["", ...chosen.map((each) => each.name)] : typed;
    const seats = ["human", ...others.map(() => "local")];
    return openTable(game, { name, names: others, seats, options, deck, start: true }, key);
  }

  fields() {
    const { game, plan } = this;
    const name = (/** @type {Way} */ way) => [icon(WAYS[way]), t(`new.${way}`)];
    const ways = choice({ label: t("new.way"), value: this.way, values: this.ways, name }, (way) =>
      this.#change(this, { way }),
    );
    /** @type {Record<Way, () => import("../kit/dom.js").Child>} */
    const parts = {
      bots: this.#bots,
      friends: this.#friends,
      device: this.#device,
      solo: this.#solo,
    };
    const options = optionFields(game, this.options, (changed) =>
      this.#change(plan, { options: { ...plan.options, ...changed } }),
    );
    const pick = (/** @type {Deck | null} */ deck) => {
      this.#pick(deck);
      redraw();
    };
    const changed = departures(game, plan.preset, plan.options).length;
    return [
      presetField(game, plan.preset, this.options, (preset) => {
        this.#pickPreset(preset);
        redraw();
      }),
      h("div", { class: "ways" }, ways),
      h("div", { key: this.way, class: "stack" }, parts[this.way].call(this)),
      offersDecks(game) && deckPicker(game, this.deck, pick),
      options.length > 0 && foldedRules(changed, options),
    ];
  }

  /**
   * @param {object} target This draft, or its plan.
   * @param {object} changes
   */
  #change(target, changes) {
    Object.assign(target, changes);
    redraw();
  }

  #bots() {
    const { plan } = this;
    const { game } = this;
    const counts = this.counts.map((count) => count - 1);
    const pick = (/** @type {string} */ level) => {
      this.#change(plan, { level });
      if (game.rivals.length && isReading()) speak(habitOf(game, level));
    };
    const name = (/** @type {string} */ level) => t(`level.${level}`);
    const skill = { label: t("new.level"), value: plan.level, values: botsOf(game), name };
    return [
      game.rivals.length
        ? ladderField(game, plan.level, pick)
        : skill.values.length > 1 && choice(skill, pick),
      stepper({ label: t("new.opponents"), value: plan.bots, values: counts }, (bots) =>
        this.#change(plan, { bots }),
      ),
    ];
  }

  #friends() {
    if (!OPENS_HERE) {
      if (build.site?.meeting) return [h("p", { class: "soft" }, t("together.insecure"))];
      const host = build.site?.server && new URL(build.site.server).host;
      return [h("p", { class: "soft" }, t("new.friends.elsewhere", { host }))];
    }
    const display = { label: t("evening.display"), help: t("evening.display.help") };
    const help = this.company.key ? "group.friends.help" : "new.friends.help";
    const about = { label: t("setting.untimed"), help: t("setting.untimed.help") };
    return [
      this.company.groupField(),
      h("p", { class: "soft" }, t(build.site ? "together.help" : help)),
      !this.company.key && !this.display && this.#name(0, t("page.your_name")),
      LARGE_SCREEN.matches &&
        toggle({ ...display, value: this.display }, (display) => this.#change(this, { display })),
      this.mayBeUntimed &&
        toggle({ ...about, value: this.untimed }, (untimed) => this.#change(this, { untimed })),
      whoSeesAddress(),
    ];
  }

  #device() {
    const count = {
      label: t("lobby.players"),
      value: this.sharing,
      values: this.counts.filter((each) => each <= this.game.most_sharing),
    };
    const names = range(0, this.sharing - 1).map((at) =>
      this.#name(at, t("new.player", { number: at + 1 }), { placeholder: t(`avatar.${at}`) }),
    );
    const { company } = this;
    const race = this.game.pacings.includes("race");
    const passing = company.key ? "group.device.help" : "new.device.help";
    return [
      company.groupField(),
      h("p", { class: "soft" }, t(race ? "new.face_to_face.help" : passing)),
      company.key
        ? company.peopleField(this.game.most_sharing - 1)
        : [
            count.values.length > 1 && stepper(count, (sharing) => this.#change(this, { sharing })),
            h("div", { class: "names" }, names),
          ],
    ];
  }

  #solo() {
    const best = loadBests({ game: this.game.name, options: this.options }).game;
    return [
      h("p", { class: "soft" }, t("new.solo.help")),
      best ? h("p", { class: "to-beat" }, t("new.solo.best", { count: best })) : null,
    ];
  }

  /**
   * @param {number} at
   * @param {string} label
   * @param {object} [props]
   */
  #name(at, label, props) {
    const onType = (/** @type {string} */ name) => {
      this.names[at] = name;
    };
    return nameField(label, this.names[at] ?? "", onType, props);
  }
}
