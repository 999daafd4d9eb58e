import { signal } from "@preact/signals";
import type { Advice, AnyMove, Public } from "protocol/vienna";
import { type News, same } from "../focus";
import { sequel } from "../sentences/coach";
import { useVienna } from "../table";

/** The latest hint that told a plan, and whose turn of which round it was for. */
const latest = signal<{ turn: string; advice: Advice } | undefined>(undefined);

const isEarly = ({ move }: Advice) => move.type === "assign" || move.type === "replace_drawer";

/** Where a plan goes or which bribes it takes, as the prompt would list that. */
function goalOf({ plan }: Advice): AnyMove | undefined {
  const goal = plan.find(({ type }) => type === "visit" || type === "take_bribes");
  return goal?.type === "visit" ? { type: "visit", building: goal.building } : goal;
}

/** What a plan has told the player to do at this step. */
function answerOf(advice: Advice, city: Public): AnyMove | undefined {
  const find = (...types: string[]) => advice.plan.find(({ type }) => types.includes(type));
  if (city.step === "drawer") return find("replace_drawer");
  if (city.step === "action") return goalOf(advice);
  const [first] = advice.plan;
  const visit = first?.type === "visit" ? first : undefined;
  if (isEarly(advice) || (visit && visit.building !== city.visiting)) return undefined;
  if (city.step === "agent") return visit?.send ?? undefined;
  if (city.step === "payment") return visit?.pay ?? find("pay");
  return city.step === "mission" ? find("take_mission", "fulfil", "decline") : undefined;
}

/** The plan of this turn's earlier hint, which the next one keeps to or says why not. */
export function usePlan() {
  const { table, city } = useVienna();
  const { code, match } = table.frame.table;
  const turn = `${code} ${match} ${table.frame.seat} ${city.round}`;
  const earlier = latest.value?.turn === turn ? latest.value.advice : undefined;
  const answer = earlier && answerOf(earlier, city);
  const planned = table.frame.prompt?.moves.find((move) => same(move, answer));

  /** A plan also holds moves that its hint did not name, and the next hint cites none of those. */
  const wasTold = answer?.type !== "replace_drawer" && answer?.type !== "decline";

  function newsOf(advice: Advice): News | undefined {
    if (!earlier || (city.step === "mission" && !wasTold)) return undefined;
    const keeps =
      city.step === "drawer"
        ? !sequel(advice).length || same(goalOf(advice), goalOf(earlier))
        : !answer || same(advice.move, answer);
    if (keeps) return undefined;
    const late = city.step !== "drawer" && city.step !== "action";
    if (!late && earlier.outcome.squares?.some((square) => !city.squares[square])) return "taken";
    return answer && !planned ? "barred" : "bettered";
  }

  /** Takes the new hint as the plan, and says what has changed. */
  function adopt(advice: Advice): News | undefined {
    if (!isEarly(advice) || sequel(advice).length) latest.value = { turn, advice };
    return newsOf(advice);
  }

  return { planned, wasTold, adopt };
}
