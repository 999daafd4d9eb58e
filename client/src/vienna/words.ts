import type { Box } from "protocol/vienna";
import { catalogue, listed, word } from "../shell/language";
import type Sentences from "./catalogues/en/sentences";
import type Table from "./catalogues/en/table";
import type Terms from "./catalogues/en/terms";
import { at, type Bribe } from "./table";

export const { terms, count } = catalogue<typeof Terms>(
  import.meta.glob("./catalogues/*/terms.ts"),
);

export const { ability, occasions, effects, needs, items, log, titles, deeds, payslip } = catalogue<
  typeof Sentences
>(import.meta.glob("./catalogues/*/sentences.ts"));

export const {
  houseRules,
  layout,
  task,
  cards,
  action,
  turnSteps,
  roofSteps,
  budget,
  desk,
  tracks,
  mission,
  gains,
  building,
  cityMap,
  directory,
  note,
  notes,
  lesson,
  recap,
  status,
  levels,
} = catalogue<typeof Table>(import.meta.glob("./catalogues/*/table.ts"));

export function tally<T>(things: T[]): [T, number][] {
  return [...new Set(things)].map((one) => [one, things.filter((each) => each === one).length]);
}

export function bribeList(bribes: Bribe[], schilling = 0): string {
  const money = schilling ? [count.schilling(schilling)] : [];
  return listed([...money, ...tally(bribes).map(([bribe, amount]) => count.bribes(bribe, amount))]);
}

export function buildingName(box: Box, building: number): string {
  return word(at(box.map.buildings, building).name);
}
