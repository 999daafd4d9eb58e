import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type * as P from "protocol/vienna";
import { useTable } from "../shell/table/context";

export interface Vienna {
  options: Required<P.Options>;
  forecast: null;
  public: P.Public;
  private: P.Private;
  move: P.AnyMove;
}

export type Bribe = P.CardFace["bribe"];
export type Intel = P.CardFace["intel"];
export type Flag = P.MissionFace["flag"];
export type Site = P.MissionFace["concerns"][number];
export type Trait = NonNullable<P.AbilityFace["condition"]>;
export type Item = P.Buy["item"];
export type LogEvent = P.Public["log"][number];
export type Point = P.BuildingFace["at"];

/** What is on show: the game as it stands, or a moment of its replay. */
interface Scene {
  box: P.Box;
  city: P.Public;
  /** Names the decision, so that what was picked for one is not carried into the next. */
  moment: string;
}

export const SceneContext = createContext<Scene | null>(null);

export function useVienna() {
  const table = useTable<Vienna>();
  const scene = useContext(SceneContext) as Scene;
  const me = scene.city.desks.find((desk) => desk.seat === table.frame.seat);
  const { seats, turns = [] } = table.frame.table;
  /** Whether a bot is playing for this person: for a turn that is overdue, or since they went. */
  const hasStandIn = (seat: number) =>
    seats.some((sitter) => sitter.seat === seat && sitter.removed) ||
    turns.some((turn) => turn.seat === seat && turn.stand_in);
  return { ...scene, table, me, hasStandIn, name: table.name, full: scene.box.version === "full" };
}

/** The server names things by their place in a list, and never by a place that is not there. */
export function at<T>(list: readonly T[], place: number): T {
  return list[place] as T;
}

export function abilityOf(box: P.Box, card: number): P.AbilityFace {
  return at(box.abilities, at(box.cards, card).ability);
}

export function entries<K extends string, V = number>(all: Record<string, V>) {
  return Object.entries(all) as [K, V][];
}

export function sum(numbers: number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

export function range(length: number): number[] {
  return [...Array(length).keys()];
}
