import type { Seat } from "../../shell/game";
import { Pawn } from "../art/Agent";
import { buildingList } from "../sentences/city";
import { type Bribe, type LogEvent, sum, useVienna } from "../table";
import { bribeList, deeds, payslip as say, tally, terms } from "../words";
import { credited } from "./Deeds";
import { Chip } from "./Gains";
import { useLatest } from "./Log";

/** The purchase or payday that has taken place since the latest turn, with one seat's events. */
export function useRoofTile(seat: Seat | undefined) {
  const events = useLatest().map(([, event]) => event);
  const [first] = events;
  return {
    tile: first?.type === "roof_tile_fired" ? first.tile : undefined,
    events: events.filter((event) => "seat" in event && event.seat === seat),
  };
}

/** What a payday has cost: money, bribes, and the agents at some buildings. */
function costOf(events: LogEvent[]) {
  return {
    schilling: sum(events.map((event) => (event.type === "wages_paid" ? event.schilling : 0))),
    bribes: events.flatMap((event): Bribe[] => {
      if (event.type === "guest_paid") return ["chocolate"];
      return event.type === "wages_paid" ? event.bribes : [];
    }),
    recalled: events.flatMap((event) => (event.type === "agent_recalled" ? event.building : [])),
  };
}

/** A payday often needs no tap, so its outcome is shown until the next cards are laid. */
export function Payslip() {
  const { box, me } = useVienna();
  const { tile, events } = useRoofTile(me?.seat);
  if (tile !== "payday" || !me || me.has_laid) return null;
  const { schilling, bribes, recalled } = costOf(events);
  const wages = bribeList(bribes, schilling);
  return (
    <p class="payslip slip">
      <b class="rubber">{terms.payday}</b> {wages ? say.paid(wages) : say.paidNothing}{" "}
      {recalled.length > 0 && say.recalled(buildingList(box, recalled))}
    </p>
  );
}

/** In one line, what a player has bought or paid. */
export function RoofDeed({ seat }: { seat: Seat }) {
  const { tile, events } = useRoofTile(seat);
  const { schilling, bribes, recalled } = costOf(events);
  const [item] = events.flatMap((event) => (event.type === "bought" && event.item) || []);
  const [first] = events;
  if (!first) return <span class="deed" />;
  if (tile === "purchase")
    return (
      <span class="deed">
        <span>{credited(first, item ? deeds.buys(terms[item]) : deeds.buysNothing)}</span>
        {item && <Chip of={item} />}
      </span>
    );
  return (
    <span class="deed">
      <span>{terms.payday}</span>
      <Chip of="schilling">{schilling ? `−${schilling}` : 0}</Chip>
      {tally(bribes).map(([bribe, amount]) => (
        <Chip key={bribe} of={bribe}>
          −{amount}
        </Chip>
      ))}
      {recalled.length > 0 && (
        <span class="chip">
          −{recalled.length} <Pawn seat={seat} />
        </span>
      )}
    </span>
  );
}
