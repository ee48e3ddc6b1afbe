/** @file The way to the host. Nothing else in the page can tell whether that is far off or here. */

import { build, fileUrl } from "../kit/place.js";

/** @typedef {{method?: string, body?: string | Blob, signal?: AbortSignal, headers?: HeadersInit, keepalive?: boolean}} Sending */

/**
 * As much of a WebSocket as a table needs.
 * @typedef {object} Line
 * @property {(text: string) => void} send
 * @property {() => void} close
 * @property {() => boolean} [isLocal] Whether it ends in this page. Any other may fail in silence.
 * @property {((event: any) => void) | null} onopen
 * @property {((event: any) => void) | null} onmessage
 * @property {((event: any) => void) | null} onclose
 */

/**
 * @typedef {object} Transport
 * @property {(path: string, sending: Sending) => Promise<Response>} call As in docs/programs.md.
 * @property {(code: string) => Line} connect
 * @property {(code: string) => string | undefined} [tokenFor] One that needs no ticket.
 * @property {import("../../site/together.js").Together} [together] On a site whose players can meet.
 */

/** @type {Transport} */
export const transport = {
  call: (path, sending) => fetch(fileUrl(path.slice(1)), sending),
  connect: (code) => new WebSocket(fileUrl(`api/tables/${code}/ws`).replace(/^http/, "ws")),
};

export async function chooseTransport() {
  if (build.site) Object.assign(transport, (await import("../../site/transport.js")).start());
}
