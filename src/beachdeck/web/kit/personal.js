/** @file Which of the stored keys belong to one of a device's players, and where those are kept. */

const PERSONAL =
  /^(name|animal|counts-for|finished-earlier)$|^(table|group|attempt|finished|plan|ladder|stars|[^.]+\.best)\./;

/**
 * The first player's id is "", so that all from before there were several is theirs.
 * @param {string} player
 * @param {string} key
 */
export function keyOfPlayer(player, key) {
  return player && PERSONAL.test(key) ? `of.${player}.${key}` : key;
}

/** Whose a stored key is, if it is personal. @param {string} key */
export function playerOf(key) {
  return /^of\.([^.]+)\./.exec(key)?.[1] ?? "";
}

/** A stored key as its player knows it. @param {string} key */
export function withoutPlayer(key) {
  return key.replace(/^of\.[^.]+\./, "");
}
