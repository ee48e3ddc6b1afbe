/** @file Whether the player can see a table, which may be open in several tabs. */

import { root } from "../kit/place.js";

/**
 * @param {string} code
 * @param {() => void} onChange
 * @param {AbortSignal} signal
 * @returns {() => boolean} Whether this tab is hidden, or a dialog covers one that is not.
 */
export function watchAttention(code, onChange, signal) {
  const tabs = new BroadcastChannel(`${root.pathname} ${code}`);
  const isCovered = () => !document.hidden && document.querySelector("body > dialog") !== null;
  let coveredElsewhere = false;
  // A tab that is covered contradicts one that is not, so a new tab learns of it too.
  tabs.onmessage = ({ data }) => {
    coveredElsewhere = data;
    if (!data && isCovered()) tabs.postMessage(true);
    onChange();
  };
  const announce = () => {
    tabs.postMessage(isCovered());
    onChange();
  };
  const askAfresh = () => {
    coveredElsewhere = false; // that tab may have crashed
    announce();
  };
  const dialogs = new MutationObserver(announce);
  dialogs.observe(document.body, { childList: true });
  document.addEventListener("visibilitychange", askAfresh, { signal });
  signal.addEventListener("abort", () => {
    dialogs.disconnect();
    tabs.postMessage(false);
    tabs.close();
  });
  tabs.postMessage(false);
  return () => document.hidden || isCovered() || coveredElsewhere;
}
