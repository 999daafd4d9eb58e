/** What this browser has been taught. */

import type { Box } from "protocol/vienna";
import { stored } from "../../shell/stored";
import type introduction from "../catalogues/en/introduction";
import { useVienna } from "../table";
import type { notes } from "../words";

export type Topic = keyof typeof notes;
export type Page = keyof (typeof introduction)["pages"];

/** "The game in a minute", the goal first. */
export const PAGES: Record<Box["version"], Page[]> = {
  intro: ["goal", "bribes", "cards", "markers"],
  full: ["fullGoal", "bribes", "cards", "markers", "missions", "purchases", "paydays"],
};

/** For each note, the round in which it was first shown. */
export const shownIn = stored<Partial<Record<Topic, string>>>("vienna.notes", {});
/** The pages of the introduction that need not open by themselves any more. */
export const told = stored<Page[]>("vienna.told", []);
/** The game whose lesson was skipped. */
const skipped = stored("vienna.skipped", "");

export function markTold(pages: Page[]) {
  told.value = [...new Set([...told.value, ...pages])];
}

export function forgetAll() {
  shownIn.value = {};
  told.value = [];
  skipped.value = "";
}

/** Where the lesson leads next, while there is one. */
export function useGuide() {
  const { box, table } = useVienna();
  const { frame } = table;
  const game = `${frame.table.code} ${frame.table.match}`;
  const skip = () => {
    skipped.value = game;
    markTold(PAGES[box.version]);
  };
  return { guide: (skipped.value !== game && frame.private?.guide) || undefined, skip };
}
