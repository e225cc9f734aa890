// An open ballot on socket.io, in memory: node peers/socket-io.cjs PORT [views]
//
// It sends what Nightcall sends: the ballots, encoded once for the room, and to the voter also an
// acknowledgement and their hand. With `views`, it sends each socket its whole view instead.

const { createServer } = require("node:http");
const { Server } = require("socket.io");

const SEATS = [...Array(12).keys()];
const wholeViews = process.argv[3] === "views";
const http = createServer();
const io = new Server(http, { transports: ["websocket"], serveClient: false });
const rooms = new Map();

const ballots = (room) => ({ voted: Object.keys(room.picks).map(Number), picks: room.picks });

function hand(room, seat) {
  if (seat === null) return null;
  const asks = [{ verb: "vote", targets: SEATS.filter((other) => other !== seat) }];
  return { seat, role: seat < 3 ? "mafia" : "town", asks, picks: { vote: room.picks[seat] } };
}

const view = (room, seat) => ({ people: room.people, ballots: ballots(room), hand: hand(room, seat) });

io.on("connection", (socket) => {
  const { code, seat } = socket.handshake.auth;
  if (!rooms.has(code)) {
    const people = SEATS.map((id) => ({ id, name: `Player ${id}`, alive: true }));
    rooms.set(code, { people, picks: {}, sockets: new Map() });
  }
  const room = rooms.get(code);
  room.sockets.set(socket, seat);
  socket.join(code);
  socket.emit("view", view(room, seat));
  socket.on("disconnect", () => room.sockets.delete(socket));
  socket.on("vote", (id, target) => {
    if (seat === null || target === seat || !SEATS.includes(target)) {
      return socket.emit("refused", id);
    }
    room.picks[seat] = [target];
    if (wholeViews) {
      for (const [other, its] of room.sockets) other.emit("update", view(room, its));
    } else {
      const shared = ballots(room);
      socket.emit("update", { done: id, ballots: shared, hand: hand(room, seat) });
      socket.to(code).emit("update", { ballots: shared });
    }
  });
});

http.listen(Number(process.argv[2]), "127.0.0.1");
