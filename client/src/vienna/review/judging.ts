import { useEffect } from "preact/hooks";
import type { Advice, AnyMove } from "protocol/vienna";
import type { Refusal } from "../../shell/api";
import type { Seat } from "../../shell/game";
import { retrying } from "../../shell/retry";
import type { Step } from "../ending/steps";
import { at, useVienna } from "../table";
import { usePlace, useTroubles, useVerdicts } from "./memory";

/** The coach may think for seconds, and others may have asked first. */
export const PATIENCE_MS = 60_000;

export interface Loss {
  position: number;
  advice: Advice;
  cost: number;
}

export interface Judging {
  /** Those who can be reviewed, and the one who is. */
  people: Seat[];
  seat: Seat;
  /** How many decisions the person made, and what has become of them so far. */
  total: number;
  failed: number;
  byBot: number;
  /** In the order of the game, which is the order in which they are found. */
  losses: Loss[];
  holdUp?: string;
  /** The positions that are still to be judged. */
  waiting: number[];
}

/** The coach judges a deposit as the turn's last, so one that another follows is left out. */
export function isToppedUp(move: AnyMove, next: AnyMove | undefined): boolean {
  return move.type === "deposit" && next?.type === "deposit";
}

/** How far the review has got. */
export function useJudging(steps: Step[]): Judging {
  const { table, city, me } = useVienna();
  const [place] = usePlace();
  const verdicts = useVerdicts()[0]();
  const { failed = [], holdUp } = useTroubles()[0]();
  const bots = table.frame.table.seats.filter((sitter) => sitter.bot).map((sitter) => sitter.seat);
  const people = city.desks.map((desk) => desk.seat).filter((seat) => !bots.includes(seat));
  const seat = place.seat ?? me?.seat ?? people[0] ?? 0;
  const choices = steps.flatMap((step, n) =>
    step.seat === seat && !step.forced && !isToppedUp(step.move, steps[n + 1]?.move) ? n : [],
  );
  const own = choices.filter((position) => !at(steps, position).by_bot);
  const unjudged = own.filter((position) => !(position in verdicts));
  const waiting = unjudged.filter((position) => !failed.includes(position));
  return {
    people,
    seat,
    total: own.length,
    failed: unjudged.length - waiting.length,
    byBot: choices.length - own.length,
    losses: own.flatMap((position) => {
      const advice = verdicts[position];
      return advice?.cost ? { position, advice, cost: advice.cost } : [];
    }),
    holdUp,
    waiting,
  };
}

/** Has one decision after another judged. It draws nothing, so that no answer redraws the map. */
export function Judge({ steps }: { steps: Step[] }) {
  const { table } = useVienna();
  const { seat, waiting } = useJudging(steps);
  const [, note] = useVerdicts();
  const [troubles, report] = useTroubles();
  useEffect(() => {
    let wanted = table.connection.token !== null;
    function waitOut({ message }: Refusal) {
      report({ holdUp: message });
      return wanted;
    }
    async function judge(position: number) {
      const route = `/replay/${position}${table.ofThisGame}`;
      try {
        const advice = await retrying(
          () => table.fetch<Advice | null>(route, PATIENCE_MS),
          waitOut,
        );
        note({ [position]: advice?.cost ? advice : null });
      } catch {
        if (wanted) report({ failed: [...(troubles().failed ?? []), position] });
      }
      report({ holdUp: undefined });
    }
    (async () => {
      for (const position of waiting) if (wanted) await judge(position);
    })();
    return () => {
      wanted = false;
    };
  }, [seat]);
  return null;
}
