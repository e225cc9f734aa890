// Seats twelve players and a screen at an open ballot, on each kind of server.
//
// All are spoken to over bare WebSockets, so that the load costs the same for each. A table has
// its `sockets`, a way to `vote`, and a way to read a seat's vote out of a frame.

import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import WebSocket from "ws";

export const PLAYERS = 12;
const SEATS = [...Array(PLAYERS).keys()];
const RULES = readFileSync(new URL("ballot.toml", import.meta.url)).toString("base64");
const random = (bytes) => randomBytes(bytes).toString("hex");

async function post(url, body) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${url}: ${await response.text()}`);
  return response.json();
}

function open(url) {
  const socket = new WebSocket(url, { perMessageDeflate: false, skipUTF8Validation: true });
  socket.on("close", () => {
    throw new Error(`the server closed ${url}`);
  });
  return socket;
}

function until(socket, holds) {
  return new Promise((resolve) => {
    socket.on("message", function hear(data) {
      if (!holds(String(data))) return;
      socket.off("message", hear);
      resolve();
    });
  });
}

async function nightcall(host) {
  const { code } = await post(`http://${host}/api/rooms`, { token: random(16) });
  const sockets = [];
  let question;
  const order = (seat, command) => {
    const id = random(8);
    sockets[seat].send(JSON.stringify({ ...command, id }));
    return until(sockets[seat], (text) => {
      const frame = JSON.parse(text);
      if (frame.type === "refused") throw new Error(text);
      if (frame.room && seat === 0) question = frame.room.question;
      return frame.done === id;
    });
  };
  for (const seat of [...SEATS, null]) {
    const socket = open(`ws://${host}/api/rooms/${code}/socket`);
    sockets.push(socket);
    await once(socket, "open");
    socket.send(JSON.stringify({ type: "hello", token: random(16), screen: seat === null }));
    if (seat !== null) await order(seat, { type: "join", name: `Player ${seat}` });
  }
  await order(0, { type: "upload", name: "ballot", file: RULES });
  await order(0, { type: "set-up", settings: { stretch_clocks: 10, vote_seconds: 120 } });
  await order(0, { type: "start", question });
  await order(0, { type: "next", question });
  // Behind the pong, no frame of the setting up is still on its way.
  for (const socket of sockets) socket.send('{"type":"ping"}');
  await Promise.all(sockets.map((socket) => until(socket, (text) => text.includes('"pong"'))));
  return {
    sockets,
    vote: (seat, target, id) =>
      JSON.stringify({ type: "pick", id, question, seat, verb: "vote", targets: [target] }),
    voteIn: (text, seat) => JSON.parse(text).ballots.picks[seat][0],
  };
}

async function engineIo(host, connect) {
  const socket = open(`ws://${host}/socket.io/?EIO=4&transport=websocket`);
  socket.on("message", (data) => data.length === 1 && socket.send("3"));
  await until(socket, (text) => text.startsWith("0"));
  socket.send(`40${connect}`);
  return socket;
}

const argument = (text, place) => JSON.parse(text.slice(text.indexOf("[")))[place];

async function socketIo(host) {
  const code = random(8);
  const sockets = [];
  for (const seat of [...SEATS, null]) {
    sockets.push(await engineIo(host, JSON.stringify({ code, seat })));
    await until(sockets.at(-1), (text) => text.startsWith('42["view"'));
  }
  return {
    sockets,
    vote: (_, target, id) => `42${JSON.stringify(["vote", id, target])}`,
    voteIn: (text, seat) => argument(text, 1).ballots.picks[seat][0],
  };
}

async function boardgameIo(host) {
  const games = `http://${host}/games/vote`;
  const { matchID } = await post(`${games}/create`, { numPlayers: PLAYERS });
  const emit = (...message) => `42/vote,${JSON.stringify(message)}`;
  const sockets = [];
  const keys = [];
  for (const seat of [...SEATS, null]) {
    const playerID = seat === null ? null : String(seat);
    if (playerID) {
      const joined = await post(`${games}/${matchID}/join`, { playerID, playerName: `Player ${seat}` });
      keys.push(joined.playerCredentials);
    }
    const socket = await engineIo(host, "/vote,");
    await until(socket, (text) => text.startsWith("40"));
    socket.send(emit("sync", matchID, playerID, keys[seat], PLAYERS));
    await until(socket, (text) => text.includes('["sync"'));
    sockets.push(socket);
  }
  return {
    sockets,
    vote(seat, target) {
      const playerID = String(seat);
      const payload = { type: "vote", args: [target], playerID, credentials: keys[seat] };
      return emit("update", { type: "MAKE_MOVE", payload }, 0, matchID, playerID);
    },
    voteIn: (text, seat) => argument(text, 2).G.picks[seat],
  };
}

export const TABLES = { nightcall, "socket.io": socketIo, "boardgame.io": boardgameIo };
