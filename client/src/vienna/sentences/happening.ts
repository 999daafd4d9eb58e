import type { Public } from "protocol/vienna";
import type { Seat } from "../../shell/game";
import { count, status as say } from "../words";
import { doer } from "./log";

type Name = (seat: Seat) => string;

/** What is going on, for those who watch. */
export function happening(
  { step, turn, ending }: Public,
  name: Name,
  hasStandIn?: (seat: Seat) => boolean,
): string {
  const [winner] = ending?.standings ?? [];
  if (winner) return say.wins(doer(winner, name));
  if (turn === null) return say.laying;
  if (hasStandIn?.(turn)) return say.botPlays(name(turn));
  if (step === "purchase" || step === "price") return say.shops(name(turn));
  return (step === "wages" || step === "recall" ? say.pays : say.plays)(name(turn));
}

export function scoresText(scores: { seat: Seat; total: number }[], name: Name) {
  return scores.map(({ seat, total }) => `${name(seat)}: ${count.points(total)}`).join(", ");
}
