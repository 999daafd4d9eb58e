import { signal } from "@preact/signals";
import { api, Refusal, sleep, uniqueId } from "./api";
import type { Frame, Seat } from "./game";
import { language } from "./language";

const HEARTBEAT_MS = 5000;
const ANSWER_MS = 3000;
const SHORT_CUT_MS = 1000;
const RETRY_MS = 800;
const WAKE_EVENTS = ["visibilitychange", "pageshow", "online"];

interface Submission {
  id: string;
  prompt?: string;
  move: object;
}

/** One seat's line to its table. It mends itself, and a move is retried until it is answered. */
export class Connection {
  readonly frame = signal<Frame | null>(null);
  readonly lost = signal(false);
  readonly offline = signal<Seat[]>([]);
  /** Why the table will not have this device. */
  readonly refusal = signal<Refusal | null>(null);
  /** Why a move has not arrived yet, while it is being retried. */
  readonly holdUp = signal<"unstored" | "reconnecting" | null>(null);
  private socket?: WebSocket;
  private timer?: number;
  private pingedAt = 0;
  private skew = 0;
  private awaited?: { id: string; settle: (made: boolean) => void };
  private closed = false;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    readonly code: string,
    readonly token: string | null,
    readonly borrowed?: Seat,
  ) {}

  /** Returns the function that closes it. */
  open(): () => void {
    // After a screen lock a socket can look open and be dead, so waking never trusts it.
    const wake = () => document.hidden || this.connect();
    for (const event of WAKE_EVENTS) addEventListener(event, wake, true);
    this.connect();
    return () => {
      for (const event of WAKE_EVENTS) removeEventListener(event, wake, true);
      this.closed = true;
      this.hangUp();
    };
  }

  /** The server's time in seconds, so that all screens show the same clock. */
  now(): number {
    return (Date.now() + this.skew) / 1000;
  }

  /** Moves leave in the order of their taps. */
  submit(move: object, prompt?: string): Promise<void> {
    const sent = this.queue.then(() => this.deliver({ id: uniqueId(), prompt, move }));
    this.queue = sent.catch(() => {}).then(() => (this.holdUp.value = null));
    return sent;
  }

  private async deliver(body: Submission) {
    if (await this.madeOverSocket(body)) return;
    const route = `/${this.code}/moves${this.borrowed === undefined ? "" : `?seat=${this.borrowed}`}`;
    // Also once it is closed: a lent phone may be handed back before its move has arrived.
    for (;;) {
      try {
        const before = this.frame.peek();
        const answer = await api<Frame>(route, { token: this.token, body });
        // Frames carry no number. One that the socket brought meanwhile may be the newer.
        if (this.lost.peek() && this.frame.peek() === before) this.frame.value = answer;
        return;
      } catch (error) {
        const { passing, key } = error as Refusal;
        if (!passing) throw error;
        this.holdUp.value = key === "storage_unavailable" ? "unstored" : "reconnecting";
        await sleep(RETRY_MS);
      }
    }
  }

  /** The quick way. If it fails, the move's id makes it safe to send it again. */
  private madeOverSocket(submit: Submission): Promise<boolean> {
    const socket = this.socket;
    if (socket?.readyState !== WebSocket.OPEN) return Promise.resolve(false);
    socket.send(JSON.stringify({ submit }));
    return new Promise((resolve) => {
      const silence = setTimeout(() => {
        resolve(false);
        // It may be dead, and would then not bring the move's frame either.
        if (this.socket === socket && !this.closed) this.connect();
      }, SHORT_CUT_MS);
      const settle = (made: boolean) => {
        clearTimeout(silence);
        resolve(made);
      };
      this.awaited = { id: submit.id, settle };
    });
  }

  private connect() {
    this.hangUp();
    const socket = new WebSocket(
      `${location.origin.replace("http", "ws")}/api/tables/${this.code}/live`,
    );
    socket.onopen = () => {
      const greeting = { token: this.token, seat: this.borrowed, language: language.peek() };
      socket.send(JSON.stringify(greeting));
      this.ping();
    };
    socket.onmessage = (event) => this.hear(JSON.parse(event.data));
    socket.onclose = () => this.retry();
    this.socket = socket;
    this.after(ANSWER_MS * 2, () => this.retry());
  }

  // biome-ignore lint/suspicious/noExplicitAny: told apart by their keys
  private hear(message: any) {
    if ("error" in message) {
      this.refusal.value = new Refusal(message.error, message.message);
      this.hangUp();
      const final = ["unknown_token", "unknown_table", "not_yours"].includes(message.error);
      if (!final) this.after(RETRY_MS, () => this.connect());
      return;
    }
    this.lost.value = false;
    this.refusal.value = null;
    if ("table" in message) this.frame.value = message;
    if ("offline" in message) this.offline.value = message.offline;
    if ("made" in message && message.id === this.awaited?.id) this.awaited?.settle(message.made);
    if ("now" in message) {
      this.skew = message.now * 1000 - (this.pingedAt + Date.now()) / 2;
      this.after(HEARTBEAT_MS, () => this.ping());
    }
  }

  private ping() {
    this.pingedAt = Date.now();
    this.socket?.send("{}");
    this.after(ANSWER_MS, () => this.retry());
  }

  private retry() {
    this.hangUp();
    this.lost.value = true;
    this.after(RETRY_MS, () => this.connect());
  }

  private after(ms: number, action: () => void) {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, ms);
  }

  private hangUp() {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
  }
}
