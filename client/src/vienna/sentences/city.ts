import type { Box, Desk, Outcome, Preview, Public, Send } from "protocol/vienna";
import type { Seat } from "../../shell/game";
import { listed } from "../../shell/language";
import { at, type Bribe, entries, type Intel, type Site } from "../table";
import {
  action,
  bribeList,
  building,
  buildingName,
  cityMap,
  count,
  needs,
  tally,
  terms,
} from "../words";
import { needsText } from "./material";

/** The map as one seat sees it. `useVienna` gives all of this. */
interface View {
  box: Box;
  city: Public;
  me: Desk | undefined;
  name: (seat: Seat) => string;
}

const ended = (phrase: string) => (/[.?!][“”»]?$/.test(phrase) ? phrase : `${phrase}.`);

/** Joins phrases into a text in which a screen reader pauses after each. */
export function sentences(...phrases: (string | false | 0 | undefined)[]): string {
  return phrases.flatMap((each) => (each ? ended(each) : [])).join(" ");
}

export function buildingList(box: Box, buildings: number[]): string {
  return listed(buildings.map((each) => buildingName(box, each)));
}

/** A building's colour, flag and, in the full game, type. */
export function sitesOf({ box, city }: View, place: number): Site[] {
  const { bribe, type } = at(box.map.buildings, place);
  return [bribe, at(city.flags, place), ...(type ? [type] : [])];
}

/** Who stands at a building, and each tile beside it with the other buildings around that tile. */
export function surroundings({ box, city, name }: View, place: number): string {
  const people = city.desks
    .filter((desk) => desk.agents.includes(place))
    .map((desk) => name(desk.seat));
  if (city.third_man === place) people.push(terms.thirdMan);
  const tiles = box.map.squares.flatMap(({ buildings }, square) => {
    const tile = city.squares[square];
    if (!tile || !buildings.includes(place)) return [];
    const others = buildings.filter((each) => each !== place);
    return building.shares(terms[tile], buildingList(box, others));
  });
  return sentences(
    people.length && building.here(listed(people)),
    city.third_man_next === place && building.expected,
    tiles.length ? building.borders(tiles.join("; ")) : building.bare,
  );
}

/** All that the map shows of a building. `visit` is the preview of going there, if one may. */
export function buildingText(view: View, place: number, visit?: Preview): string {
  const traits = sitesOf(view, place).map((site) => terms[site]);
  return sentences(
    [buildingName(view.box, place), ...traits].join(", "),
    visit && building.inReach(bribeList(visit.outcome.paid ?? [])),
    visit && gainsText(view, visit.outcome),
    visit?.fulfillable?.length && building.fulfils(visit.fulfillable.length),
    surroundings(view, place),
  );
}

/** A tile, the buildings around it, and which of them oneself and each rival there still needs. */
export function tileText({ box, city, me, name }: View, square: number): string {
  const around = at(box.map.squares, square).buildings;
  const tile = cityMap.square(terms[city.squares[square] as Intel], around.length);
  const rivals = city.desks.filter(
    (desk) => desk !== me && around.some((each) => desk.agents.includes(each)),
  );
  const lacking = (desk: Desk) => buildingList(box, at(desk.needs, square));
  const own = (desk: Desk) => {
    if (at(desk.needs, square).length === around.length) return cityMap.youNeedAll;
    return lacking(desk) ? cityMap.youNeed(lacking(desk)) : cityMap.youAnew;
  };
  return sentences(
    cityMap.between(tile, buildingList(box, around)),
    me && own(me),
    ...rivals.map((desk) =>
      lacking(desk)
        ? cityMap.rivalNeeds(name(desk.seat), lacking(desk))
        : `${name(desk.seat)} ${cityMap.anew}`,
    ),
  );
}

export function gainsText({ city }: View, outcome: Outcome): string | undefined {
  const { squares = [], bribes = [], schilling, points } = outcome;
  const tiles = squares.flatMap((square) => city.squares[square] ?? []);
  const gains = [
    ...tally(tiles).map(([kind, amount]) => needs.tiles(kind, amount)),
    ...tally(bribes).map(([bribe, amount]) => count.bribes(bribe, amount)),
    ...(schilling ? [count.schilling(schilling)] : []),
    ...(points ? [count.points(points)] : []),
  ];
  return gains.length ? building.brings(listed(gains)) : undefined;
}

/** The bribes, and in the full game the money, that one can spend. */
export function purseText({ bribes, schilling }: Desk): string | undefined {
  const owned = entries<Bribe>(bribes).flatMap(([bribe, amount]) =>
    Array<Bribe>(amount).fill(bribe),
  );
  const purse = bribeList(owned, schilling);
  return purse ? action.purse(purse) : undefined;
}

/** Which agent goes. */
export function envoyText({ box }: View, { guest, origin }: Send): string {
  if (origin === null) return guest ? action.guest : action.fresh;
  return action.leaves(guest ? action.guest : action.placed, buildingName(box, origin));
}

/** What a picked visit would do. */
export function visitText(view: View, place: number, preview: Preview): string {
  const { send, outcome, fulfillable = [], offered = [] } = preview;
  const missions = (heading: string, numbers: number[]) =>
    numbers.length &&
    `${heading}: ${numbers.map((each) => needsText(at(view.box.missions, each))).join("; ")}`;
  return sentences(
    buildingName(view.box, place),
    `${send ? envoyText(view, send) : action.placed}, ${action.pays(bribeList(outcome.paid ?? []))}`,
    gainsText(view, outcome),
    missions(action.canFulfil, fulfillable),
    missions(action.canTake, offered),
  );
}
