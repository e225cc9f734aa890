// Votes at a steady rate on one server, and prints a line of JSON for each rate.
//
//   node load.mjs KIND PORT PID ROOMS WARM_SECONDS SECONDS RATE...
//
// It stops after the first rate that the server cannot keep up with.

import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { PLAYERS, TABLES } from "./tables.mjs";

const [kind, ...numbers] = process.argv.slice(2);
const [port, pid, rooms, warmSeconds, seconds, ...rates] = numbers.map(Number);
const SLOWEST_P99_MS = 100;
// One player never votes, or the ballot would close.
const VOTERS = PLAYERS - 1;

const proc = (file) => readFileSync(`/proc/${pid}/${file}`, "utf8");
const residentKb = () => Number(proc("status").match(/VmRSS:\s*(\d+)/)[1]);
const cpuMicros = () =>
  readdirSync(`/proc/${pid}/task`).reduce((sum, task) => sum + Number.parseInt(proc(`task/${task}/schedstat`), 10) / 1000, 0);

let latencies = [];
let bytes = 0;
let actions = 0;

function listen(table) {
  Object.assign(table, { count: 0, pending: new Map(), last: [] });
  table.sockets.forEach((socket, place) => {
    let heard = 0;
    socket.on("message", (data) => {
      if (data.length === 1) return;
      const action = table.pending.get(heard++);
      if (!action) throw new Error(`a frame that no vote caused: ${data}`);
      bytes += data.length;
      table.last[place] = data;
      if (--action.waiting) return;
      latencies.push(performance.now() - action.sent);
      table.pending.delete(heard - 1);
    });
  });
}

function vote(table) {
  const seat = table.count % VOTERS;
  const target = (seat + 1 + (Math.floor(table.count / VOTERS) % VOTERS)) % PLAYERS;
  table.latest = { seat, target };
  table.pending.set(table.count++, { sent: performance.now(), waiting: table.sockets.length });
  table.sockets[seat].send(table.vote(seat, target, String(1e15 + actions)));
}

/** Never waits for an answer, so a slow server gets no less work. */
async function run(tables, rate, length) {
  const total = Math.round(rate * length);
  const [started, cpu, own] = [performance.now(), cpuMicros(), process.cpuUsage()];
  [latencies, bytes] = [[], 0];
  for (let sent = 0; sent < total; await sleep(1)) {
    const due = Math.min(total, ((performance.now() - started) * rate) / 1000);
    for (; sent < due; sent++) vote(tables[actions++ % tables.length]);
  }
  for (let waited = 0; latencies.length < total; waited++) {
    if (waited > 6000) throw new Error(`${total - latencies.length} votes went unanswered`);
    await sleep(10);
  }
  const elapsed = (performance.now() - started) * 1000;
  const used = cpuMicros() - cpu;
  const { user, system } = process.cpuUsage(own);
  latencies.sort((a, b) => a - b);
  return {
    rate,
    cpu_us: used / total,
    p50_ms: latencies[Math.floor(total * 0.5)],
    p99_ms: latencies[Math.floor(total * 0.99)],
    bytes_a_frame: bytes / total / (PLAYERS + 1),
    server_busy: used / elapsed,
    load_busy: (user + system) / elapsed,
  };
}

function checkViews(tables) {
  for (const { last, latest, voteIn } of tables) {
    if (last.some((data) => voteIn(String(data), latest.seat) !== latest.target)) {
      throw new Error("a view does not show the latest vote");
    }
  }
}

const emptyKb = residentKb();
const tables = [];
let begun = 0;
await Promise.all(
  Array.from({ length: 8 }, async () => {
    while (begun++ < rooms) tables.push(await TABLES[kind](`127.0.0.1:${port}`));
  }),
);
await sleep(500);
tables.forEach(listen);
// Ballots are full from here on, however many rooms there are.
await run(tables, 1000, (rooms * VOTERS) / 1000);
await run(tables, rates[0], warmSeconds);
checkViews(tables);
for (const rate of rates) {
  const figures = await run(tables, rate, seconds);
  const kept_up = figures.p99_ms <= SLOWEST_P99_MS;
  const kb_per_socket = (residentKb() - emptyKb) / rooms / (PLAYERS + 1);
  console.log(JSON.stringify({ ...figures, kb_per_socket, kept_up }));
  if (!kept_up) break;
}
process.exit(0);
