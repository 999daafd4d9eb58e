import { useEffect, useState } from "preact/hooks";
import type { Seat } from "../../shell/game";
import { Pawn } from "../art/Agent";
import { pointsOf } from "../sentences/log";
import { type LogEvent, sum, useVienna } from "../table";
import { buildingName, count, deeds as say } from "../words";
import { Chip } from "./Gains";

const TOUCHES = ["pointerdown", "keydown"];

const isAction = ({ type }: LogEvent) => type === "agent_placed" || type === "bribes_taken";

/** The latest turn in which each player has acted, the newest first. */
function useTurns(since = 0): Map<Seat, LogEvent[]> {
  const { log, log_start } = useVienna().city;
  const turns = new Map<Seat, LogEvent[]>();
  let events: LogEvent[] = [];
  const close = () => {
    const action = events.find(isAction);
    if (action && "seat" in action && !turns.has(action.seat)) turns.set(action.seat, events);
    events = [];
  };
  for (const event of log.slice(Math.max(0, since - log_start)).reverse()) {
    events.unshift(event);
    if (event.type === "drawer_added") close();
  }
  close();
  return turns;
}

/** Says so if a bot has done it for the player. */
export function credited(event: LogEvent, deed: string): string {
  return "by_bot" in event ? say.byBot(deed) : deed;
}

/** A player's latest action in one line. It stays until their next one. */
export function Deed({ seat }: { seat: Seat }) {
  const { box } = useVienna();
  const events = useTurns().get(seat) ?? [];
  const points = sum(events.map((event) => pointsOf(box, event)));
  const parts = events.map((event, place) => {
    if (event.type === "tile_taken") return <Chip key={place} of={event.intel} />;
    if (event.type === "mission_fulfilled") return <Chip key={place} of="mission" />;
    if (event.type === "agent_placed")
      return (
        <span key={place}>{credited(event, say.visit(buildingName(box, event.building)))}</span>
      );
    if (event.type !== "bribes_taken") return null;
    return <span key={place}>{credited(event, say.bribes(count.bribes(event.bribe, 2)))}</span>;
  });
  return (
    <span class="deed">
      {parts} {points > 0 && <Chip of="points">+{points}</Chip>}
    </span>
  );
}

/** What the others did last, in the order of their turns. */
export function Deeds({ since }: { since?: number }) {
  const { me, name } = useVienna();
  const seats = [...useTurns(since).keys()].filter((seat) => seat !== me?.seat).reverse();
  if (!seats.length) return null;
  return (
    <ul class="deeds slip" aria-label={say.title}>
      {seats.map((seat) => (
        <li key={seat}>
          <Pawn seat={seat} /> <b>{name(seat)}</b> <Deed seat={seat} />
        </li>
      ))}
    </ul>
  );
}

/** When a wait ends, the task takes the others' turns out of view. They stay until a tap or key. */
export function Meanwhile() {
  const { city, table } = useVienna();
  const end = city.log_start + city.log.length;
  const [seen, see] = useState(end);
  const deciding = Boolean(table.frame.prompt?.awaited);
  useEffect(() => {
    const touch = () => see(end);
    for (const type of TOUCHES) addEventListener(type, touch);
    return () => {
      for (const type of TOUCHES) removeEventListener(type, touch);
    };
  }, [end]);
  return (
    <div class="meanwhile manila" aria-hidden="true">
      {deciding && <Deeds since={seen} />}
    </div>
  );
}
