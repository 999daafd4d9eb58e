/** What a review remembers, so that neither a reload nor a second try starts it over. */

import { signal } from "@preact/signals";
import type { Advice, AnyMove } from "protocol/vienna";
import type { Seat } from "../../shell/game";
import { stored } from "../../shell/stored";
import { useVienna } from "../table";

const MOST_GAMES = 5;

export interface Attempt {
  /** Sets its drafts and hints apart from those of the real game and of other attempts. */
  id: number;
  position: number;
  /** What the played move cost, and the coach's own. */
  cost: number;
  best: AnyMove;
  /** Everybody's moves since then. The server keeps none of them. */
  moves: AnyMove[];
  playsOn?: boolean;
  /** It has been played to the end of the game. */
  over?: boolean;
}

/** Where a tab is in a review. */
interface Place {
  /** The review is the page on show. */
  open?: boolean;
  /** Whose decisions it is about. */
  seat?: Seat;
  costliestFirst?: boolean;
  /** The latest second try, and whether it is on the board. */
  attempt?: Attempt;
  trying?: boolean;
}

interface Troubles {
  /** The positions that the coach has failed on. A reload asks again. */
  failed?: number[];
  /** Why the review is held up. */
  holdUp?: string;
}

/** By position: the better move, or null where the played one stands. */
type Verdicts = Record<number, Advice | null>;
type ByGame<T> = [game: string, value: T][];

const places = stored<ByGame<Place>>("vienna.review", [], "tab");
const verdicts = stored<ByGame<Verdicts>>("vienna.verdicts", []);
const troubles = signal<ByGame<Troubles>>([]);

/** Functions that read this game's entry, and change some of its fields. */
function useEntry<T extends object>(all: { value: ByGame<T> }, edition = "") {
  const { code, match } = useVienna().table.frame.table;
  const game = `${code} ${match}${edition}`;
  const read = () => all.value.find(([each]) => each === game)?.[1] ?? ({} as T);
  function change(fields: T) {
    const others = all.value.filter(([each]) => each !== game).slice(0, MOST_GAMES - 1);
    all.value = [[game, { ...read(), ...fields }], ...others];
  }
  return [read, change] as const;
}

export function usePlace() {
  const [read, change] = useEntry(places);
  return [read(), change] as const;
}

export const useTroubles = () => useEntry(troubles);
/** This file's address changes with each release, whose coach may judge and explain otherwise. */
export const useVerdicts = () => useEntry(verdicts, import.meta.url);
