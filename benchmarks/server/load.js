// Seats four sockets at each table, then plays as it is told. run.py drives it over standard input.
// Usage: node load.js beachdeck|boardgame.io TABLES PORT...
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { io } from "socket.io-client";
import WebSocket from "ws";

const [kind, count, ...ports] = process.argv.slice(2);
const SEATS = [0, 1, 2, 3];

async function post(port, path, body) {
  const answer = await fetch(`http://127.0.0.1:${port}${path}`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  });
  if (!answer.ok) throw new Error(await answer.text());
  return answer.json();
}

/** The four seats' latest states. A move is done when all four have been told of it. */
class Told {
  states = [];
  #check = () => {};

  hear(seat, state) {
    this.states[seat] = state;
    this.#check();
  }

  all(wanted) {
    return new Promise((resolve) => {
      this.#check = () => SEATS.every((n) => this.states[n] && wanted(this.states[n])) && resolve();
      this.#check();
    });
  }
}

/** Sound to Sea, with a table's seats dealt round the servers. Returns a function that moves. */
async function beachdeck(number) {
  const port = (seat) => ports[(number + seat) % ports.length];
  const table = { game: "sound-to-sea", name: "Ana", seats: SEATS.map(() => "human") };
  const tickets = [await post(port(0), "/api/tables", table)];
  const path = `/api/tables/${tickets[0].code}`;
  for (const seat of [1, 2, 3])
    tickets.push(await post(port(seat), `${path}/join`, { name: "Ben" }));
  const told = new Told();
  const sends = SEATS.map((seat) => {
    const socket = new WebSocket(`ws://127.0.0.1:${port(seat)}${path}/ws`);
    const send = (message) => socket.send(JSON.stringify(message));
    socket.on("open", () => send({ type: "hello", token: tickets[seat].token }));
    socket.on("close", (code) => console.error(`A socket closed with ${code}`) ?? process.exit(1));
    socket.on("message", (data) => {
      const message = JSON.parse(data);
      if (message.type === "ping") send({ type: "pong", id: message.id });
      if (message.type === "state") told.hear(seat, message);
      if (message.type === "refused") throw new Error(message.error);
    });
    return send;
  });
  await told.all(() => true);
  sends[0]({ type: "start" });
  await told.all((state) => state.phase === "playing");
  return async () => {
    if (told.states[0].over) {
      sends[0]({ type: "rematch" });
      await told.all((state) => !state.over);
    }
    const seat = told.states.findIndex((state) => state.moves.length);
    const { moves, at, version } = told.states[seat];
    sends[seat]({ type: "move", move: moves[Math.floor(Math.random() * moves.length)], at });
    await told.all((state) => state.version > version);
  };
}

async function boardgame() {
  const { matchID } = await post(ports[0], "/games/cards/create", { numPlayers: 4 });
  const told = new Told();
  const seats = [];
  for (const seat of SEATS) {
    const playerID = String(seat);
    const joined = await post(ports[0], `/games/cards/${matchID}/join`, {
      playerID,
      playerName: "Ben",
    });
    const options = { transports: ["websocket"], forceNew: true };
    const socket = io(`http://127.0.0.1:${ports[0]}/cards`, options);
    socket.on("sync", (_, { state }) => told.hear(seat, state));
    socket.on("update", (_, state) => told.hear(seat, state));
    socket.on("disconnect", (why) => console.error(`A socket closed: ${why}`) ?? process.exit(1));
    socket.emit("sync", matchID, playerID, joined.playerCredentials, 4);
    seats.push({ socket, credentials: joined.playerCredentials });
  }
  await told.all(() => true);
  return async () => {
    const { ctx, _stateID } = told.states[0];
    const { socket, credentials } = seats[ctx.currentPlayer];
    const args = [Math.floor(Math.random() * 7)];
    const payload = { type: "swap", args, playerID: ctx.currentPlayer, credentials };
    socket.emit("update", { type: "MAKE_MOVE", payload }, _stateID, matchID, ctx.currentPlayer);
    await told.all((state) => state._stateID > _stateID);
  };
}

/** Every table makes `moves` moves: flat out, or spaced evenly to make `rate` a second in all. */
async function play(tables, { moves, rate }) {
  const waits = [];
  const start = performance.now();
  const playing = tables.map(async (move, number) => {
    for (let made = 0; made < moves; made++) {
      if (rate) {
        const due = start + ((made * tables.length + number) * 1000) / rate;
        await sleep(Math.max(due - performance.now(), 0));
      }
      const sent = performance.now();
      await move();
      waits.push(performance.now() - sent);
    }
  });
  await Promise.all(playing);
  waits.sort((a, b) => a - b);
  const seconds = (performance.now() - start) / 1000;
  const share = (part) => waits[Math.floor(waits.length * part)];
  return { moves: waits.length, seconds, p50: share(0.5), p99: share(0.99) };
}

const tables = [];
while (tables.length < count) {
  const batch = Array.from({ length: Math.min(25, count - tables.length) }, (_, n) => n);
  const open = kind === "beachdeck" ? beachdeck : boardgame;
  tables.push(...(await Promise.all(batch.map(open))));
}
console.log("{}");
for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(await play(tables, JSON.parse(line))));
}
process.exit(0);
