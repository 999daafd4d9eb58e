import type { Box } from "protocol/vienna";
import { useLoaded } from "../../shell/hooks";
import { Pawn } from "../art/Agent";
import { doer, eventText, pointsOf } from "../sentences/log";
import { type LogEvent, range, useVienna } from "../table";
import { log } from "../words";
import { Chip } from "./Gains";

export type Entry = [number: number, event: LogEvent];

/** A frame brings only the latest events, so each match's are gathered here, by their number. */
const gathered = new WeakMap<Box, (LogEvent | null)[]>();

function useGathered() {
  const { box, city } = useVienna();
  const known = gathered.get(box) ?? [];
  gathered.set(box, known);
  for (const [place, event] of city.log.entries()) known[city.log_start + place] = event;
  return known;
}

/** All that has happened up to the moment on show. What this page has missed is fetched. */
export function useHistory(): Entry[] {
  const { table, city } = useVienna();
  const known = useGathered();
  const hasGap = range(city.log_start).some((number) => known[number] === undefined);
  useLoaded(async () => {
    if (!hasGap) return;
    const whole = await table.fetch<typeof known>(`/log${table.ofThisGame}`);
    Object.assign(known, whole);
  }, [hasGap, known]);
  return range(city.log_start + city.log.length).flatMap((number): Entry[] => {
    const event = known[number];
    return event ? [[number, event]] : [];
  });
}

/** What the latest turn has brought so far, or the latest purchase or payday. */
export function useLatest(): Entry[] {
  const { city } = useVienna();
  useGathered();
  const starts = city.log.map(({ type }) => type === "drawer_added" || type === "roof_tile_fired");
  const entries = city.log.map((event, place): Entry => [city.log_start + place, event]);
  return entries.slice(Math.max(0, starts.lastIndexOf(true)));
}

export function useSentence() {
  const { box, name } = useVienna();
  return (event: LogEvent) => eventText(box, event, "seat" in event ? doer(event, name) : "");
}

/** Events in sentences, usually the newest first. */
export function Log({ entries, oldestFirst }: { entries: Entry[]; oldestFirst?: boolean }) {
  const { box } = useVienna();
  const sentence = useSentence();
  return (
    <ol class="log">
      {(oldestFirst ? entries : [...entries].reverse()).map(([number, event]) => {
        const points = pointsOf(box, event);
        return (
          <li key={number} data-event={event.type}>
            {"seat" in event && <Pawn seat={event.seat} />}
            <span>
              {points > 0 && <Chip of="points">+{points}</Chip>} {sentence(event)}
            </span>
          </li>
        );
      })}
    </ol>
  );
}

export function History() {
  const { city } = useVienna();
  const entries = useHistory();
  const missing = city.log_start + city.log.length - entries.length;
  return (
    <>
      <Log entries={entries} />
      {missing > 0 && <small class="muted">{log.missing(missing)}</small>}
    </>
  );
}
