import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Frame } from "../../shell/game";
import { useLoaded } from "../../shell/hooks";
import { stored } from "../../shell/stored";
import { Button } from "../../shell/ui/Button";
import { Sheet } from "../../shell/ui/Sheet";
import { useVienna, type Vienna } from "../table";
import { recap as say } from "../words";
import { type Entry, Log, useHistory } from "./Log";
import "./recap.css";

/** Whoever looks away for less has not lost the thread. */
const AWAY_MS = 60_000;
const MOST_GAMES = 20;
const OPENINGS = ["drawer_added", "roof_tile_fired", "round_began"];

/** How many events of a game this device had shown when it last looked. */
interface Look {
  game: string;
  events: number;
  date: number;
}

/** Newest first. */
const looks = stored<Look[]>("vienna-looks", []);

/** Tells somebody who comes back what has happened since their last turn. */
export function Recap() {
  const [seen, close] = useReturn();
  return seen === undefined ? null : <Missed seen={seen} close={close} />;
}

/** How many events they had seen, if they have been away and have missed some. */
function useReturn() {
  const { table, city, me } = useVienna();
  const leftAt = useSignal<Look | undefined>(undefined);
  const game = `${table.frame.table.code} ${table.frame.table.match} ${me?.seat}`;
  const events = countOf(city);

  function comeBack() {
    const last = looks.value.find((look) => look.game === game);
    leftAt.value = last && Date.now() - last.date >= AWAY_MS ? last : undefined;
  }

  /** The old look stays until the recap is closed, so that a reload opens it again. */
  function note() {
    if (!me || leftAt.value) return;
    const others = looks.value.filter((look) => look.game !== game);
    looks.value = [{ game, events, date: Date.now() }, ...others].slice(0, MOST_GAMES);
  }

  function close() {
    leftAt.value = undefined;
    note();
  }

  useEffect(() => {
    if (!document.hidden) comeBack();
  }, [game]);
  useEffect(() => {
    const glance = () => {
      if (!document.hidden) comeBack();
      note();
    };
    if (!document.hidden) note();
    document.addEventListener("visibilitychange", glance);
    return () => document.removeEventListener("visibilitychange", glance);
  }, [game, events]);
  const seen = leftAt.value?.events;
  // The frame on show may still be the one that they left.
  const missed = useLoaded(async () => {
    if (seen === undefined) return undefined;
    const now = await table.fetch<Frame<Vienna>>("");
    return now.public !== null && countOf(now.public) > seen;
  }, [game, seen]);
  useEffect(() => (missed === false ? close() : undefined), [missed]);
  return [missed ? seen : undefined, close] as const;
}

function countOf(city: Vienna["public"]): number {
  return city.log_start + city.log.length;
}

function Missed({ seen, close }: { seen: number; close: () => void }) {
  const { me } = useVienna();
  return (
    <Sheet title={say.title} class="recap" onClose={close}>
      <Log entries={sinceLastTurn(useHistory(), me?.seat, seen)} oldestFirst />
      <Button look="main" onClick={close}>
        {say.goOn}
      </Button>
    </Sheet>
  );
}

/** Since the last one that they saw, so that a turn which a bot made for them is told as well. */
function sinceLastTurn(history: Entry[], seat: number | undefined, seen: number): Entry[] {
  const openings = history.filter(([at, { type }]) => at < seen && OPENINGS.includes(type));
  const own = openings.map(([, event]) => "seat" in event && event.seat === seat).lastIndexOf(true);
  const from = openings[own + 1]?.[0] ?? seen;
  return history.filter(([at]) => at >= from);
}
