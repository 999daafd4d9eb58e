import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Assign } from "protocol/vienna";
import { useAnnouncement } from "../../shell/announce";
import { stored } from "../../shell/stored";
import { same } from "../focus";
import { useVienna } from "../table";
import { cards as say } from "../words";

export const SLOTS = ["drawer", "bribe", "intel"] as const;
export type Slot = (typeof SLOTS)[number];
export type Draft = Partial<Record<Slot, number>>;

/** Enough for all the seats that one browser plays at a time. */
const KEPT = 12;

const SETTLED_MS = 1000;

interface Kept {
  /** Whose hand of which round. */
  hand: string;
  /** What was confirmed at the time. Whatever is confirmed later, on any device, goes first. */
  over: Assign | null;
  draft: Draft;
}

const drafts = stored<Kept[]>("vienna.drafts", []);

/** The cards as they are arranged. That outlasts a reload, and is the same in every tab. */
export function useDraft() {
  const { table, city } = useVienna();
  const { code, match } = table.frame.table;
  const hand = `${code} ${match} ${table.frame.seat} ${city.round}`;
  const laid = table.frame.private?.laid ?? null;
  const kept = drafts.value.find((each) => each.hand === hand && same(each.over, laid));
  function keep(draft: Draft | undefined) {
    const others = drafts.value.filter((each) => each.hand !== hand);
    drafts.value = draft ? [{ hand, over: laid, draft }, ...others].slice(0, KEPT) : others;
  }
  const draft: Draft = kept?.draft ?? laid ?? {};
  const changed = laid !== null && SLOTS.some((slot) => draft[slot] !== laid[slot]);
  return { draft, keep, changed, unconfirmed: laid ? undefined : kept?.draft };
}

/**
 * Tells the server of cards that stay unconfirmed, so that a bot which steps in lays those. Whoever
 * confirms at once sends nothing.
 */
export function usePreparing(unconfirmed: Draft | undefined) {
  const { table } = useVienna();
  const { prompt, seat, table: shown } = table.frame;
  const hasCompany = shown.seats.some((sitter) => !sitter.bot && sitter.seat !== seat);
  const [prepare] = hasCompany ? table.controls("prepare") : [];
  const { drawer, bribe, intel } = unconfirmed ?? {};
  const unsent = useRef<object | undefined>(undefined);

  function send() {
    // Nobody has asked for it, so nobody is told if it comes too late.
    if (unsent.current) table.connection.submit(unsent.current).catch(() => {});
    unsent.current = undefined;
  }

  useLayoutEffect(() => {
    const fields = { drawer, bribe, intel };
    unsent.current = unconfirmed && prepare && { ...prepare, prompt: prompt?.id, fields };
    const timer = setTimeout(send, SETTLED_MS);
    return () => clearTimeout(timer);
  }, [drawer, bribe, intel, Boolean(unconfirmed)]);
  useEffect(() => {
    document.addEventListener("visibilitychange", send);
    return () => {
      document.removeEventListener("visibilitychange", send);
      send();
    };
  }, []);
}

/** Says so where the game has gone on with another move than the player's own latest choice. */
export function TooLate() {
  const { table, city, me, hasStandIn } = useVienna();
  const { prompt, private: own } = table.frame;
  const { changed } = useDraft();
  const isBack = own?.stand_in && prompt?.awaited && me && !hasStandIn(me.seat);
  const notice = changed && city.step !== "cards" ? say.tooLate : Boolean(isBack) && say.botMoved;
  useAnnouncement(notice);
  return notice ? <p class="notice">{notice}</p> : null;
}
