// The peer: boardgame.io with its default in-memory store, serving a small draw-and-discard game
// with hidden hands. Its rules and views are lighter than ours. Usage: node peer.js PORT
import { once } from "node:events";
import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { Origins, Server } from "boardgame.io/dist/cjs/server.js";

const game = {
  name: "cards",
  setup: ({ random }) => {
    const deck = random.Shuffle(Array.from({ length: 86 }, (_, n) => `card-${n % 20}`));
    return { hands: [0, 1, 2, 3].map(() => deck.splice(0, 7)), discards: [], deck };
  },
  playerView: ({ G, playerID }) => ({
    hand: G.hands[playerID] ?? [],
    handSizes: G.hands.map((hand) => hand.length),
    discards: G.discards,
    deck: G.deck.length,
  }),
  turn: { maxMoves: 1 },
  moves: {
    swap: {
      client: false,
      move: ({ G, playerID }, at) => {
        const hand = G.hands[playerID];
        if (!(at in hand)) return INVALID_MOVE;
        G.discards.push(hand[at]);
        hand[at] = G.deck.pop();
        if (G.discards.length > 6) G.deck.unshift(G.discards.shift());
      },
    },
  },
};

const server = Server({ games: [game], origins: [Origins.LOCALHOST] });
// `run` takes no host, and the benchmark stays on loopback.
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, ready) => listen(port, "127.0.0.1", ready);
const { appServer } = await server.run(Number(process.argv[2]));
await once(appServer, "close");
