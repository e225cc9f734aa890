// An open ballot on boardgame.io, in memory: node peers/boardgame-io.cjs PORT

const { Server } = require("boardgame.io/server");
const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");

const vote = {
  name: "vote",
  // Nightcall keeps no undo stack for a pick, so this keeps none either.
  disableUndo: true,
  setup: ({ ctx }) => ({
    roles: Array.from({ length: ctx.numPlayers }, (_, seat) => (seat < 3 ? "mafia" : "town")),
    picks: {},
  }),
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    vote: {
      client: false,
      ignoreStaleStateID: true,
      move: ({ G, playerID }, target) => {
        if (!Number.isInteger(target) || !G.roles[target] || target === Number(playerID)) {
          return INVALID_MOVE;
        }
        G.picks[playerID] = target;
      },
    },
  },
  playerView: ({ G, playerID }) => ({ picks: G.picks, role: G.roles[playerID] }),
};

const server = Server({ games: [vote], origins: false });
// Its own `run` listens on every address.
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, ready) => listen(port, "127.0.0.1", ready);
server.run(Number(process.argv[2]));
