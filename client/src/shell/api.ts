import { language } from "./language";
import { say } from "./words";

const PATIENCE_MS = 6000;

/** The server said no, in a sentence for the reader. */
export class Refusal extends Error {
  constructor(
    readonly key: string,
    message: string,
    readonly status = 0,
  ) {
    super(message);
  }

  /** Whether the same request may well succeed in a moment. */
  get passing() {
    return this.status === 0 || this.status > 500;
  }
}

interface Call {
  token?: string | null;
  body?: object;
  method?: string;
  patience?: number;
}

export async function api<T>(route: string, call: Call = {}): Promise<T> {
  const { token, body, method = body ? "POST" : "GET", patience = PATIENCE_MS } = call;
  const headers = new Headers({ "accept-language": language.value });
  if (token) headers.set("authorization", `Bearer ${token}`);
  if (body) headers.set("content-type", "application/json");
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), patience);
  try {
    const request = { method, headers, body: JSON.stringify(body), signal: timeout.signal };
    const response = await fetch(`/api/tables${route}`, request);
    const answer = await response.json();
    if (!response.ok) throw new Refusal(answer.error, answer.message, response.status);
    return answer;
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal("unreachable", say.unreachable);
  } finally {
    clearTimeout(timer);
  }
}

/** `crypto.randomUUID` is missing on plain HTTP. */
export function uniqueId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

export function sleep(ms: number): Promise<void> {
  return new Promise((wake) => setTimeout(wake, ms));
}
