// A device's line to its room: it reconnects by itself, and repeats what went unanswered.

import { randomHex, token } from "./memory";
import type { FromDevice, Refused, ToDevice, Update } from "./protocol";

export type View = Required<Omit<Update, "type" | "done">>;
type Command = Extract<FromDevice, { id: string }>;
type Without<T, Key extends string> = T extends unknown ? Omit<T, Key> : never;
export type Order = Without<Exclude<Command, { question: string }>, "id">;
export type Reply = Without<Extract<Command, { question: string }>, "id" | "question">;

const PING_MS = 5000;
const SILENCE_MS = 4000;
const RETRY_MS = [0, 300, 600, 1000];
const STALE: Refused = { type: "refused", code: "stale", message: "" };

export class Link {
  view: View | null = null;
  online = false;
  /** Why the room will not have this device, if it will not. */
  gone: Refused | null = null;
  /** Why the server is turning this device away for now, if it is. */
  turnedAway: Refused | null = null;
  /** When, by `performance.now()`, the view's clock was read. A phone's own time may be wrong. */
  clockRead = 0;
  /** How long a command takes, so that a tap which sends nothing can take as long. */
  roundTrip = 60;
  onChange = () => {};
  onRefusal = (_: Refused) => {};

  private socket: WebSocket | null = null;
  private failures = 0;
  private watchdog = 0;
  private retry = 0;
  private showing: number | null = null;
  private unanswered = new Map<string, { command: Command; settle(r: Refused | null): void }>();

  constructor(
    readonly code: string,
    private screen = false,
  ) {
    this.connect();
    setInterval(() => this.probe(), PING_MS);
    // A socket that slept can claim to be open while it is dead.
    const wake = () => document.hidden || this.connect();
    document.addEventListener("visibilitychange", wake);
    document.addEventListener("resume", wake);
    window.addEventListener("online", wake);
    window.addEventListener("pageshow", (event) => event.persisted && wake());
  }

  /** Resolves to null once the command is stored. A refusal is also shown, unless `quietly`. */
  async send(order: Order | (Reply & { question: string }), quietly = false) {
    const command = { ...order, id: randomHex(8) } as Command;
    const sent = this.online ? performance.now() : null;
    const refused = await new Promise<Refused | null>((settle) => {
      this.unanswered.set(command.id, { command, settle });
      this.write(command);
    });
    if (sent !== null) this.roundTrip = Math.min(performance.now() - sent, 500);
    if (refused && !quietly) this.onRefusal(refused);
    return refused;
  }

  /** Answers the question that is on this device's screen. */
  reply(reply: Reply, quietly = false): Promise<Refused | null> {
    const question = this.view?.console?.question || this.view?.room.question || "";
    return this.send({ ...reply, question }, quietly);
  }

  /** Sends nothing, and fares as a reply would: as slow, as stuck while offline, and as stale. */
  async feign(): Promise<Refused | null> {
    const question = this.view?.room.question;
    do await new Promise((done) => setTimeout(done, this.roundTrip));
    while (!this.online && !this.gone);
    if (question === this.view?.room.question) return null;
    this.onRefusal(STALE);
    return STALE;
  }

  /** On a shared device, asks for one seat's hand, or with null for none. */
  show(seat: number | null): void {
    this.showing = seat;
    this.write({ type: "show", seat });
  }

  private connect(): void {
    if (this.gone) return;
    this.drop();
    const address = `${location.origin.replace(/^http/, "ws")}/api/rooms/${this.code}/socket`;
    const socket = new WebSocket(address);
    this.socket = socket;
    socket.onopen = () => {
      this.write({ type: "hello", token: token(), screen: this.screen });
      if (this.showing !== null) this.show(this.showing);
      for (const { command } of this.unanswered.values()) this.write(command);
    };
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = () => this.lose();
    this.expectWord();
  }

  private drop(): void {
    clearTimeout(this.retry);
    clearTimeout(this.watchdog);
    this.watchdog = 0;
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  private lose(): void {
    this.drop();
    this.online = false;
    this.retry = setTimeout(() => this.connect(), RETRY_MS[Math.min(this.failures++, 3)]);
    this.onChange();
  }

  private probe(): void {
    if (this.online) this.write({ type: "ping" });
  }

  private expectWord(): void {
    this.watchdog = this.watchdog || setTimeout(() => this.lose(), SILENCE_MS);
  }

  private write(message: FromDevice): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(JSON.stringify(message));
    if (message.type !== "show") this.expectWord();
  }

  private receive(frame: ToDevice): void {
    clearTimeout(this.watchdog);
    this.watchdog = 0;
    if (frame.type === "pong") return;
    if (frame.type === "refused") {
      if (frame.code === "no-room") this.gone = frame;
      else if (frame.id) this.settle(frame.id, frame);
      else if (!this.view) this.turnedAway = frame;
      else if (frame.code !== "restarting") this.onRefusal(frame);
    } else {
      const { type: _, done, ...sections } = frame;
      if (sections.room && sections.room.question !== this.view?.room.question) this.showing = null;
      if (sections.clock) this.clockRead = performance.now();
      this.view = { ...this.view, ...sections } as View;
      this.online = true;
      this.failures = 0;
      if (done) this.settle(done, null);
    }
    this.onChange();
  }

  private settle(id: string, refused: Refused | null): void {
    this.unanswered.get(id)?.settle(refused);
    this.unanswered.delete(id);
  }
}
