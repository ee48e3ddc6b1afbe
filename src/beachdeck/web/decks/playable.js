/** @file From a kept deck to what a table takes. */

import { gameNamed, Refused, request, site } from "../app/api.js";
import { explain, t } from "../app/language.js";
import { hush, tell } from "../app/notice.js";
import { newRules } from "../app/presets.js";
import { ticketFor } from "../app/tickets.js";
import { BACK } from "../kit/looks.js";
import { save } from "../kit/storage.js";
import { keep, keptDeck, pictureKeys, snapshot } from "./deck-store.js";
import { checkDeck, draftOf } from "./drafts.js";
import { editionCalled, loadLook } from "./published.js";

/** @import { Deck } from "./deck-store.js" */

const NO_ROOM = ["no_uploads", "no_edition_space"];

/**
 * The fields that give a table a deck, once its pictures are ready to show. A host that will keep
 * no edition is given the cards alone.
 * @param {string} game
 * @param {Deck | null} chosen Null is the built-in one.
 */
export async function deckFields(game, chosen) {
  if (!chosen) return {};
  const deck = keptDeck(game, chosen.id) ?? chosen;
  try {
    const edition = (await editionCalled(deck.published))?.id ?? (await publish(game, deck));
    await loadLook(edition);
    return { edition };
  } catch (failure) {
    if (!NO_ROOM.includes(/** @type {Refused} */ (failure).reason?.type ?? "")) throw failure;
    if (pictureKeys(deck).length) tell(t("deck.without_pictures", { why: explain(failure) }));
    return { deck: (await checked(game, deck)).cards };
  }
}

/**
 * As `upload`, for someone who is waiting.
 * @param {string} game
 * @param {Deck} deck
 */
export function publish(game, deck) {
  if (pictureKeys(deck).length) tell(t("deck.sending"));
  return upload(game, deck).finally(hush);
}

/**
 * Gives the host a deck to keep, or to keep for longer, and notes where it has each picture, in
 * case this browser loses its own.
 * @param {string} game
 * @param {Deck} deck
 * @returns {Promise<string>} Its id as an edition.
 */
export async function upload(game, deck) {
  const [sent, title] = [snapshot(deck), deck.name];
  const report = await checked(game, deck);
  if (site.uploads === false) throw new Refused(403, { reason: { type: "no_uploads" } });
  const body = await draftOf(deck, deck.name);
  const { id } = await request("POST /api/games/{name}/deck/keep", { name: game, body });
  const pairs = deck.rows.flatMap(({ number, picture }) => {
    const card = report.cards[report.card_rows.indexOf(number)];
    return picture && card ? [[picture, card.id]] : [];
  });
  const cards = Object.fromEntries(deck.back ? [...pairs, [deck.back, BACK]] : pairs);
  save(`copy.${game}.${deck.id}`, { copy: id, cards });
  const kept = keptDeck(game, deck.id);
  // Unless it was edited meanwhile.
  if (kept?.name === title && snapshot(kept) === sent) keep(game, { ...kept, published: id });
  return id;
}

/**
 * A deck with faults is refused in words.
 * @param {string} game
 * @param {Deck} deck
 */
async function checked(game, { rows, options, name }) {
  const report = await checkDeck(game, { rows, options });
  if (report.faults.length > 0) throw { error: t("deck.has_faults", { name }) };
  return report;
}

/**
 * Gives a waiting table a deck. False once it has said why not.
 * @param {string} code
 * @param {string} game
 * @param {Deck | null} chosen
 * @param {string | null} [replaced] The id of the edition that the table has now.
 */
export async function sendToTable(code, game, chosen, replaced) {
  const before = await editionCalled(replaced);
  const options = newRules(gameNamed(game), chosen?.options, before?.options);
  try {
    const fields = await deckFields(game, chosen);
    const body = { token: ticketFor(code)?.token ?? "", ...fields, options };
    await request("POST /api/tables/{code}/deck", { code, body });
    return true;
  } catch (failure) {
    tell(explain(failure));
    return false;
  }
}
