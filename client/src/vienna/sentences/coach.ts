import type { Advice, AnyMove, Assign, Box, Fact, Public, Reason } from "protocol/vienna";
import { facts, hint, moves, why } from "../coach/words";
import { abilityOf, at } from "../table";
import { bribeList, buildingName, count, terms } from "../words";
import { abilityText, needsText } from "./material";

type Step = Public["step"];

const SLOTS = { drawer: 1, bribe: 2, intel: 4 };
/** A gap of fewer points than this is called close. */
const CLOSE = 2;
/** The facts whose figures are points that the move scores or prepares. */
const SCORED: Fact["about"][] = [
  "points",
  "marker",
  "fulfils",
  "value",
  "sets",
  "cash_box",
  "majority",
  "seal",
  "savings",
];

/** A drawer goes by its text, which loses its full stop within a sentence. */
function drawerName(box: Box, card: number): string {
  return abilityText(abilityOf(box, card)).replace(/\.$/, "");
}

/** A move in a few words. A visit is named by its building alone. */
function moveText(box: Box, step: Step, move: AnyMove): string {
  const needs = (mission: number) => needsText(at(box.missions, mission));
  switch (move.type) {
    case "assign": {
      const drawer = abilityText(abilityOf(box, move.drawer));
      return moves.assign(drawer, at(box.cards, move.bribe).bribe, at(box.cards, move.intel).intel);
    }
    case "replace_drawer":
      return moves.giveUp(drawerName(box, move.card));
    case "take_bribes":
      return moves.take(count.bribes(move.bribe, 2));
    case "visit":
      return moves.visit(buildingName(box, move.building));
    case "send":
      if (move.guest) return moves.sendGuest;
      return move.origin === null ? moves.sendNew : moves.sendFrom(buildingName(box, move.origin));
    case "pay":
      return moves.pay(bribeList(move.bribes));
    case "take_mission":
      return moves.accept(needs(move.mission));
    case "fulfil":
      if (move.missions.length > 1) return moves.fulfil(move.missions.length);
      return moves.fulfilOne(needs(at(move.missions, 0)));
    case "decline":
      return step === "purchase" ? moves.buyNothing : moves.decline;
    case "deposit":
      return moves.deposit(move.schilling);
    case "end_turn":
      return moves.endTurn;
    case "buy":
      return moves.buy(move.item);
    case "spend_bribe":
      return moves.spend(count.bribes(move.bribe, 1));
    case "settle":
      return moves.settle;
    case "recall":
      return moves.recall(buildingName(box, move.building));
  }
}

/** A move beside another. Two visits to one building differ in agent or payment. */
function contrasted(box: Box, step: Step, move: AnyMove, other: AnyMove | undefined): string {
  const name = (each: AnyMove | null | undefined) => (each ? moveText(box, step, each) : "");
  if (move.type !== "visit" || other?.type !== "visit" || move.building !== other.building)
    return name(move);
  const parts = (["send", "pay"] as const).filter((part) => name(move[part]) !== name(other[part]));
  return [name(move), ...parts.map((part) => name(move[part]))].join(" ");
}

/** With the hinted cards on their slots, a swap is the shortest way to name another layout. */
function swapText(laid: Assign, other: Assign): string | undefined {
  const slots = Object.keys(SLOTS) as (keyof typeof SLOTS)[];
  const [one, two, three] = slots.filter((slot) => laid[slot] !== other[slot]);
  const swapped = one && two && !three && laid[one] === other[two] && laid[two] === other[one];
  return swapped ? moves.swap(SLOTS[one], SLOTS[two]) : undefined;
}

/** The facts of a reason, or else what the move does by itself. */
function factsOf({ reason }: Advice): Fact[] {
  return reason?.effect ? [reason.effect] : (reason?.facts ?? []);
}

/** The later moves of a plan that its figures rest on: where it goes, what it does or gives up. */
export function sequel(advice: Advice): AnyMove[] {
  const { move, plan } = advice;
  const restsOnTurn = factsOf(advice).some(({ about, card }) => card == null || about === "fires");
  if (move.type === "replace_drawer" && !restsOnTurn) return [];
  const early = move.type === "assign" || move.type === "replace_drawer";
  const told = early
    ? ["visit", "take_bribes"]
    : ["take_mission", "fulfil", "spend_bribe", "recall"];
  if (!early && factsOf(advice).some(({ about }) => about === "cash_box")) told.push("deposit");
  return plan.slice(1).filter(({ type }) => told.includes(type));
}

/** The bribes that go towards a bill are told in one sentence. */
function sequelText(box: Box, step: Step, advice: Advice): string {
  const later = sequel(advice);
  const spent = later.flatMap((move) => (move.type === "spend_bribe" ? [move.bribe] : []));
  const rest = later.filter(({ type }) => type !== "spend_bribe");
  const texts = rest.map((move) => moveText(box, step, move));
  if (spent.length) texts.unshift(moves.spend(bribeList(spent)));
  return texts.length ? hint.next(texts.join(" ")) : "";
}

function factText(box: Box, step: Step, fact: Fact): string {
  const word: (ours: number, theirs: number, what: string) => string = facts[fact.about];
  return word(fact.ours, fact.theirs, subject(box, step, fact));
}

function subject(box: Box, step: Step, fact: Fact): string {
  const { building, mission, intel, bribe, card, ours } = fact;
  if (building != null) return buildingName(box, building);
  if (mission != null) return needsText(at(box.missions, mission));
  if (bribe) return count.bribes(bribe, ours);
  if (intel) return terms[intel];
  if (card == null) return "";
  return step === "cards" ? why.adds : why.keeps(drawerName(box, card));
}

function reasonText(box: Box, step: Step, { reason }: Advice): string {
  if (!reason) return why.only;
  const [first, second] = reason.facts.map((fact) => factText(box, step, fact));
  if (first) return second ? `${why.first(first)} ${why.second(second)}` : why.first(first);
  const undecided = reason.clear ? why.unexplained : why.undecided;
  if (!reason.effect) return undecided;
  const effect = why.effect(factText(box, step, reason.effect));
  return reason.effect.about === "unbeaten" ? effect : `${undecided} ${effect}`;
}

/** How the other move compares, in words that agree with the facts told before it. */
function gapText({ facts, margin, clear }: Reason): string {
  if (clear && Math.round(margin)) return hint.behind(pointsText(margin));
  if (margin >= CLOSE) return hint.likely;
  const aheadNow = ({ about, ours, theirs }: Fact) =>
    about === "tiles" || (SCORED.includes(about) && ours - theirs >= CLOSE);
  if (facts.some(aheadNow)) return hint.catchesUp;
  return facts.length || margin > 0 ? hint.close : hint.level;
}

/** An estimate has no use for decimals. */
export function pointsText(points: number): string {
  return count.points(Math.round(points));
}

/** The parts of a hint or a verdict: the move, what follows it, why, and the other move. */
export function adviceText(box: Box, step: Step, advice: Advice) {
  const [move, other] = [at(advice.plan, 0), advice.reason?.other[0]];
  const swap = move.type === "assign" && other?.type === "assign" && swapText(move, other);
  const otherInFull = other ? contrasted(box, step, other, move) : "";
  const named = contrasted(box, step, move, other);
  const alike = move.type === "assign" && named === otherInFull && !advice.reason?.facts.length;
  return {
    move: named,
    sequel: sequelText(box, step, advice),
    reason: alike ? why.alike : reasonText(box, step, advice),
    gap: advice.reason ? gapText(advice.reason) : "",
    other: alike ? "" : swap || otherInFull,
    otherInFull,
  };
}
