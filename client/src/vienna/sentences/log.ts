import type { Box, MissionFulfilled } from "protocol/vienna";
import type { Seat } from "../../shell/game";
import { listed } from "../../shell/language";
import { abilityOf, at, type LogEvent } from "../table";
import { bribeList, buildingName, count, log, terms } from "../words";
import { abilityText } from "./material";

/** The points that an event brought. */
export function pointsOf(box: Box, event: LogEvent): number {
  if (event.type === "ability_fired")
    return at(box.abilities, event.ability).effect.startsWith("points") ? event.amount : 0;
  if (event.type === "mission_fulfilled") return event.points + event.seal;
  return "points" in event ? event.points : 0;
}

/** Who has done something: a player, or the bot that stood in for them. */
export function doer(
  { seat, by_bot }: { seat: Seat; by_bot?: boolean },
  name: (seat: Seat) => string,
) {
  return by_bot ? log.botOf(name(seat)) : name(seat);
}

/** An event as a sentence. `who` is its player's name. */
export function eventText(box: Box, event: LogEvent, who: string): string {
  const place = "building" in event ? buildingName(box, event.building) : "";
  switch (event.type) {
    case "round_began":
      return (event.final ? log.lastRound : terms.round)(event.round);
    case "drawer_added": {
      const text = abilityText(abilityOf(box, event.card));
      return (event.replaced === null ? log.fills : log.swaps)(who, text);
    }
    case "bribe_received":
      return log.receives(who, count.bribes(event.bribe, 1));
    case "bribes_taken":
      return log.takes(who, count.bribes(event.bribe, 2));
    case "agent_placed": {
      const paid = bribeList(event.paid);
      if (event.origin === null) return log.sends(who, event.guest, place, paid);
      return log.moves(who, event.guest, buildingName(box, event.origin), place, paid);
    }
    case "tile_taken":
      return log.encloses(who, event.points, event.intel);
    case "ability_fired":
      return log.uses(who, abilityText(at(box.abilities, event.ability)));
    case "mission_taken":
      return log.accepts(who, terms[at(box.missions, event.mission).flag], event.schilling);
    case "mission_fulfilled":
      return log.fulfils(who, terms[at(box.missions, event.mission).flag], reward(event));
    case "marker_advanced": {
      const deed = (event.moved ? log.advances : log.staysAtTop)(who, event.intel, event.points);
      return event.value ? `${deed} ${log.nowWorth(event.value)}` : deed;
    }
    case "investigator_moved":
      return log.investigator;
    case "deposited":
      return log.deposits(who, event.schilling);
    case "roof_tile_fired":
      return terms[event.tile];
    case "bought":
      if (!event.item) return log.buysNothing(who);
      return log.buys(who, event.item, bribeList(event.bribes, event.schilling));
    case "wages_paid": {
      const wages = bribeList(event.bribes, event.schilling);
      return wages ? log.pays(who, wages) : log.paysNothing(who);
    }
    case "guest_paid":
      return log.paysGuest(who);
    case "agent_recalled":
      return (event.guest ? log.recallsGuest : log.recalls)(who, place);
    case "third_man_moved":
      return log.thirdMan(place);
    case "resigned":
      return log.resigns(who);
  }
}

function reward({ points, schilling, seal, cash_box }: MissionFulfilled): string {
  const rewards = [
    points && count.points(points),
    schilling && count.schilling(schilling),
    seal && log.forSeal(seal),
    cash_box && log.forCashBox(cash_box),
  ];
  return listed(rewards.filter((each) => each !== 0));
}
