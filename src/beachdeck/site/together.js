/** @file The tables that this page shares with other devices, as their host or as a guest. */

import { t } from "../web/app/language.js";
import { redraw } from "../web/app/screen.js";
import { Hosting } from "./hosting.js";
import {
  codeHere,
  hostedBefore,
  invitationTo,
  linkTo,
  makeInvitation,
  noteHosted,
} from "./invitations.js";
import { renderSVG } from "./uqr.js";
import { Visit } from "./visit.js";

const WATCH_MS = 500;

export class Together {
  invite = makeInvitation;
  linkTo = linkTo;
  #engine;
  /** Those that have been opened in this page. @type {Map<string, {way: Hosting | Visit, life: AbortController}>} */
  #tables = new Map();
  /** @type {Map<string, string>} */
  #pictures = new Map();
  #watching = 0;
  #said = "";

  /** @param {import("./engine.js").Engine} engine */
  constructor(engine) {
    this.#engine = engine;
    addEventListener("pagehide", () => [...this.#tables.keys()].forEach(this.#end));
    // Whichever screen the host reloads, its guests must not be left waiting.
    const [code, invitation] = hostedBefore();
    if (invitation?.key) this.#begin(code, invitation);
  }

  /** Whether another device hosts it. @param {string} code */
  isElsewhere(code) {
    const invitation = invitationTo(code);
    return invitation !== null && !invitation.key;
  }

  /** Whether this device hosts it for others. @param {string} code */
  isHere(code) {
    return Boolean(invitationTo(code)?.key);
  }

  /**
   * No relay is contacted until a table's own screen is open.
   * @param {string} code
   */
  wayTo(code) {
    const invitation = invitationTo(code);
    const known = this.#tables.get(code)?.way;
    const isStale = known instanceof Visit && known.invitation.secret !== invitation?.secret;
    if (known && !isStale) return known;
    if (!invitation || code !== codeHere() || !isSecureContext) return null;
    return this.#begin(code, invitation);
  }

  /**
   * @param {string} code
   * @param {import("./invitations.js").Invitation} invitation
   */
  #begin(code, invitation) {
    this.#end(code);
    if (invitation.key) noteHosted(code);
    const life = new AbortController();
    const way = invitation.key
      ? new Hosting(code, invitation, this.#engine, life.signal)
      : new Visit(code, invitation, life.signal);
    this.#tables.set(code, { way, life });
    this.#watching ||= setInterval(() => this.#watch(), WATCH_MS);
    return way;
  }

  /**
   * @param {string} code Of a table that is elsewhere.
   * @param {string} path
   * @param {import("../web/app/transport.js").Sending} sending
   */
  async call(code, path, sending) {
    try {
      return await /** @type {Visit} */ (this.wayTo(code)).call(path, sending);
    } catch (error) {
      throw sending.signal?.aborted ? error : { error: this.whyApart(code) };
    }
  }

  /** @type {(code: string, signal: AbortSignal) => Promise<void>} */
  async reach(code, signal) {
    const way = this.wayTo(code);
    // Without HTTPS it never can be, and `trouble` says so.
    await (way instanceof Visit ? way.reach(signal) : new Promise(() => {}));
  }

  /** The address of a picture of its QR code. @param {string} link */
  pictureOf(link) {
    const draw = () => new Blob([renderSVG(link, { border: 3 })], { type: "image/svg+xml" });
    const picture = this.#pictures.get(link) ?? URL.createObjectURL(draw());
    this.#pictures.set(link, picture);
    return picture;
  }

  /** What keeps the devices apart, and what to do about it. @param {string} code */
  trouble(code) {
    const trouble = isSecureContext ? this.#tables.get(code)?.way.trouble() : "insecure";
    return trouble ? t(`together.${trouble}`) : null;
  }

  /** Why a guest has no table: some trouble, or whom they wait for. @param {string} code */
  whyApart(code) {
    return this.trouble(code) ?? t("together.waiting", { name: invitationTo(code)?.host || null });
  }

  /** Trouble comes with time, and no message tells of it. */
  #watch() {
    const code = codeHere();
    // A host stays for its guests' sake. A guest who has gone elsewhere stops looking for one.
    for (const [other, { way }] of this.#tables) {
      if (other !== code && way instanceof Visit && !way.isThere) this.#end(other);
    }
    const said = this.trouble(code) ?? "";
    if (said !== this.#said) redraw();
    this.#said = said;
  }

  #end = (/** @type {string} */ code) => {
    const table = this.#tables.get(code);
    this.#tables.delete(code);
    table?.life.abort();
  };
}
