import { useEffect, useState } from "preact/hooks";
import type { Ending, Public, Standing } from "protocol/vienna";
import { isCalm } from "../feel/motion";
import { at, sum } from "../table";

const BEAT_MS = 1300;

export function categoriesOf({ standings }: Ending): string[] {
  return Object.keys(at(standings, 0).final);
}

export function scoreAfter(standing: Standing, counted: number): number {
  return standing.total - sum(Object.values(standing.final).slice(counted));
}

/** Counts the final scoring one category after another, with the desks' scores keeping pace. */
export function useCount(city: Public) {
  const { ending } = city;
  const beats = ending ? categoriesOf(ending).length + 1 : 0;
  const [beat, setBeat] = useState(0);
  // Nobody waits for the count of a game that giving up has decided.
  const counted = isCalm() || ending?.broken_off ? Number.POSITIVE_INFINITY : beat;
  useEffect(() => {
    if (counted >= beats) return;
    const timer = setTimeout(() => setBeat(counted + 1), BEAT_MS);
    return () => clearTimeout(timer);
  }, [counted, beats]);
  const desks = city.desks.map((desk) => {
    const standing = ending?.standings.find(({ seat }) => seat === desk.seat);
    return standing ? { ...desk, score: scoreAfter(standing, counted) } : desk;
  });
  return { counted, done: counted >= beats, city: { ...city, desks } };
}
