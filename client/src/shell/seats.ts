import type { Admission } from "protocol/shell";
import { api, type Refusal } from "./api";
import { stored } from "./stored";

export interface HeldSeat {
  code: string;
  token: string;
  /** The short code of a claim that is still waiting. */
  claim?: string;
  /** The personal link that was made on this device. The server could not show it again. */
  link?: string;
  /** Whether its owner has asked for push messages. */
  push?: boolean;
  /** The seat that it was made for. */
  linkOf?: number;
  /** When this browser got it, in milliseconds. */
  since?: number;
  /** Whether its owner has been asked to save their link. */
  warned?: boolean;
  /** The table that its owner came over from. */
  from?: string;
  /** Its owner has left the table, which stays on the home page for its past games. */
  left?: boolean;
  /** The game that its owner opened it for, to play alone. */
  alone?: string;
}

const MOST_SEATS = 60;
const CODE_LENGTH = 6;

/** Newest first. */
export const heldSeats = stored<HeldSeat[]>("seats", []);
export const lastName = stored("name", "");
/** By table: this tab's token, or null if it is about to seat somebody else. */
const tabSeats = stored<Record<string, string | null>>("tab", {}, "tab");

/** This tab's seat, or in a new tab the one that the browser used last. */
export function seatAt(code: string): HeldSeat | undefined {
  const token = tabSeats.value[code];
  if (token === undefined) return lastSeatAt(code);
  return heldSeats.value.find((held) => held.token === token && !held.left);
}

export function lastSeatAt(code: string): HeldSeat | undefined {
  return heldSeats.value.find((held) => held.code === code && !held.left);
}

export function hold(seat: HeldSeat) {
  const known = heldSeats.value.find((held) => held.token === seat.token);
  const others = heldSeats.value.filter((held) => held !== known);
  heldSeats.value = [{ since: Date.now(), ...known, ...seat }, ...others].slice(0, MOST_SEATS);
  if (!seat.left) sitInTab(seat.code, seat.token);
}

export function sitInTab(code: string, token: string | null) {
  tabSeats.value = { ...tabSeats.value, [code]: token };
}

export function forget(token: string) {
  heldSeats.value = heldSeats.value.filter((held) => held.token !== token);
}

/** Forgets this browser's other tokens for a table if they open nothing any more. */
export function forgetStale(code: string, keep: string) {
  for (const { token } of heldSeats.value.filter((s) => s.code === code && s.token !== keep)) {
    api(`/${code}`, { token }).catch(
      ({ key }: Refusal) => key === "unknown_token" && forget(token),
    );
  }
}

/** Takes a new seat under this name, or with `rejoin` asks for the one that has it. */
export async function askForSeat(code: string, name: string, rejoin: boolean) {
  const admission = await api<Admission>(`/${code}/seats`, { body: { name, rejoin } });
  lastName.value = name;
  hold({ code, token: admission.token, claim: admission.claim ?? undefined });
  return admission;
}

/** The code in whatever was typed, or pasted as a link with words around it. */
export function codeIn(text: string): string {
  const path = text.replace(/\/+\s*$/, "").replace(/%20/g, "");
  const linked = path.match(/\/t\/([^/?#]*)/i)?.[1];
  const part = linked ?? path.replace(/[?#].*/, "").replace(/.*\//, "");
  const letters = part.replace(/[^\p{L}\p{N}]/gu, "").toUpperCase();
  return linked ? letters.slice(0, CODE_LENGTH) : letters;
}
