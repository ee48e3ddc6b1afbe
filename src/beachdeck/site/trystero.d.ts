/** What is used of Trystero. scripts.py makes the file, from the versions in downloads.py. */

export interface Strategy<Relay> {
  steadyAnnounceIntervalMs: number;
  init(): Relay[];
  subscribeTopic(
    relay: Relay,
    topic: string,
    onMessage: (topic: string, message: string) => void,
  ): () => void;
  publishTopic(relay: Relay, topic: string, message: string, about: { kind: string }): void;
}

export interface Config {
  appId: string;
  password: string;
  rtcConfig: RTCConfiguration;
  maxReceiveBytes?: number;
}

export interface Context {
  peerId: string;
  metadata?: unknown;
  signal: AbortSignal;
}

/** Whatever is received came from another device, so it may be anything. */
export interface Action {
  send(data: unknown, options: { target: string }): Promise<void>;
  onMessage(data: unknown, context: Context): unknown;
  request(
    data: unknown,
    options: { target: string; metadata: unknown; signal?: AbortSignal },
  ): Promise<unknown>;
  onRequest(data: unknown, context: Context): unknown;
}

export interface Room {
  makeAction(name: string, config?: { kind: "request" }): Action;
  getPeers(): Record<string, RTCPeerConnection>;
  onPeerJoin(peer: string): unknown;
  onPeerLeave(peer: string): unknown;
  leave(): Promise<void>;
}

export function createTopicStrategy<Relay>(
  strategy: Strategy<Relay>,
): (config: Config, room: string) => Room;

/** A Nostr relay's EVENT message, signed. */
export function createEvent(topic: string, content: string): Promise<string>;

/** A Nostr relay's REQ message. */
export function subscribe(id: string, topic: string): string;
