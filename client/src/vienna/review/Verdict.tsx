import type { Advice, AnyMove } from "protocol/vienna";
import { useAnnouncement } from "../../shell/announce";
import { useLoading } from "../../shell/hooks";
import { Dock } from "../../shell/ui/Bar";
import { Button } from "../../shell/ui/Button";
import { LoadFailure } from "../../shell/ui/LoadFailure";
import type { Step } from "../ending/steps";
import { same } from "../focus";
import { sentences } from "../sentences/city";
import { adviceText, pointsText } from "../sentences/coach";
import { at, useVienna } from "../table";
import { isToppedUp } from "./judging";
import type { Attempt } from "./memory";
import { useFreshSheet } from "./sheet";
import type { Ask } from "./table";
import { costs, grades, review, secondTry as say } from "./words";

type Grade = keyof typeof grades;

interface Props {
  step: Step;
  attempt: Attempt;
  /** The turn as it was tried. */
  moves: AnyMove[];
  ask: Ask;
  onAgain: () => void;
  onPlayOn: () => void;
  onLeave: (solved: boolean) => void;
}

/** How a second try compares. It names no move of the coach's. */
export function Verdict({ step, attempt, moves, ask, onAgain, onPlayOn, onLeave }: Props) {
  const { box } = useVienna();
  const judgements = useLoading(() => judgeEach(moves, ask), []);
  const [first, ...rest] = judgements.value ?? [];
  const cost = first?.cost ?? 0;
  const slips = rest.flatMap((advice) => {
    if (!advice?.cost) return [];
    return say.later(pointsText(advice.cost), adviceText(box, "action", advice).otherInFull);
  });
  const spoilt = !cost && slips.length > 0;
  const grade =
    judgements.value && (spoilt ? "spoilt" : gradeOf(at(moves, 0), cost, step.move, attempt));
  const figures = grade && sentences(!spoilt && figuresOf(grade, cost, attempt.cost), ...slips);
  const title = grade ? grades[grade] : say.judging;
  const sheet = useFreshSheet();
  useAnnouncement(grade && sentences(title, figures));
  const mended = grade === "found" || grade === "good";
  const failed = Boolean(judgements.retry);

  return (
    <>
      <div ref={sheet} class="task manila aftermath verdict" data-grade={grade}>
        <h2 data-message>{title}</h2>
        {figures && (
          <p class="summary" data-message>
            {figures}
          </p>
        )}
        {!grade && (judgements.refusal ? <LoadFailure {...judgements} /> : <progress />)}
        {(grade || failed) && (
          <>
            <div class="choices">
              {mended && <Button onClick={onAgain}>{review.again}</Button>}
              <Button onClick={() => onLeave(true)}>{review.reveal}</Button>
              <Button onClick={onPlayOn}>{say.playOn}</Button>
            </div>
            <small>{say.aboutPlayingOn}</small>
          </>
        )}
      </div>
      <Dock>
        {mended ? (
          <Button look="main" onClick={() => onLeave(false)}>
            {say.back}
          </Button>
        ) : (
          <Button look="main" disabled={!grade && !failed} onClick={onAgain}>
            {review.again}
          </Button>
        )}
      </Dock>
    </>
  );
}

/** A good first move can be thrown away later in the turn, so each of them is judged. */
async function judgeEach(moves: AnyMove[], ask: Ask) {
  const judgements: (Advice | null)[] = [];
  for (const made of moves.keys()) {
    const judge = () => ask<Advice | null>("/judgement", moves.slice(0, made + 1));
    judgements.push(isToppedUp(at(moves, made), moves[made + 1]) ? null : await judge());
  }
  return judgements;
}

/** By whole points, as they are shown. */
function gradeOf(tried: AnyMove, cost: number, played: AnyMove, attempt: Attempt): Grade {
  if (!cost) return same(tried, attempt.best) ? "found" : "good";
  if (same(tried, played)) return "same";
  const gain = Math.round(attempt.cost) - Math.round(cost);
  return gain ? (gain > 0 ? "better" : "worse") : "level";
}

function figuresOf(grade: Grade, cost: number, before: number): string {
  if (!cost) return costs.none(pointsText(before));
  if (grade === "same" || grade === "level") return costs.unchanged(pointsText(cost));
  return costs.both(pointsText(cost), pointsText(before));
}
