import { Lightbulb } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import type { Advice } from "protocol/vienna";
import { focusOn } from "../../shell/announce";
import { Button } from "../../shell/ui/Button";
import { attempt, notify } from "../../shell/ui/Toast";
import { type Shown, same, useAdvice, usePicked } from "../focus";
import { adviceText } from "../sentences/coach";
import { useVienna } from "../table";
import { usePlan } from "./plan";
import { news, hint as say } from "./words";

const PATIENCE_MS = 60_000;

export function Counsel({ advice }: { advice: Shown }) {
  const { box, city } = useVienna();
  const text = adviceText(box, city.step, advice);
  const own = useRef<HTMLDivElement>(null);
  // A hint may name the cards of a hand, so it takes the focus and lies in no live region.
  useEffect(() => focusOn(own.current), [advice]);
  return (
    <div ref={own} class="counsel">
      <Lightbulb />
      <div>
        {advice.news && <p>{news[advice.news]}</p>}
        <p>
          <b>{text.move}</b> {text.sequel}
        </p>
        <p>{text.reason}</p>
        {text.other && (
          <small>
            {advice.againstPlan ? say.earlier : text.gap} {text.other}
          </small>
        )}
      </div>
    </div>
  );
}

export function HintButton() {
  const { table } = useVienna();
  const [shown, advise] = useAdvice();
  const [, pick] = usePicked();
  const { planned, wasTold, adopt } = usePlan();

  async function fetchHint(): Promise<Shown | undefined> {
    const moves = table.frame.prompt?.moves ?? [];
    const query = planned && moves.length > 1 ? `?planned=${moves.indexOf(planned)}` : "";
    const advice = await table.fetch<Advice | null>(`/hint${query}`, PATIENCE_MS);
    if (!advice) return undefined;
    const change = adopt(advice);
    return {
      ...advice,
      news: change,
      againstPlan: change && wasTold && planned && !same(advice.move, planned),
    };
  }

  async function ask() {
    // Asking again picks the same hint anew.
    const advice = shown ? { ...shown } : await fetchHint();
    if (!advice) return notify(say.none);
    advise(advice);
    pick(advice.move);
  }

  return (
    <Button look="icon" label={say.ask} onClick={() => attempt(ask)}>
      <Lightbulb />
    </Button>
  );
}
