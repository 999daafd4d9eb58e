import { useEffect, useRef } from "preact/hooks";
import { focusOn, useAnnouncement } from "../../shell/announce";
import type { Seat } from "../../shell/game";
import { Button } from "../../shell/ui/Button";
import { ConfirmButton } from "../../shell/ui/Sheet";
import { habits } from "../coach/words";
import { People } from "../ending/People";
import type { Step } from "../ending/steps";
import { useAdvice } from "../focus";
import { sentences } from "../sentences/city";
import { adviceText, pointsText } from "../sentences/coach";
import { at, sum, useVienna } from "../table";
import { terms } from "../words";
import { type Judging, type Loss, useJudging } from "./judging";
import { usePlace } from "./memory";
import { review as say, secondTry } from "./words";
import "./review.css";

const HABITS = 2;

interface Props {
  steps: Step[];
  /** The decision that the map shows. */
  position: number | undefined;
  onShow: (position?: number, solved?: boolean) => void;
}

/** Cards are only ever added at the end, and the progress keeps its size, so that nothing moves. */
export function Review({ steps, position, onShow }: Props) {
  const { table } = useVienna();
  const [{ costliestFirst }, move] = usePlace();
  const judging = useJudging(steps);
  const { people, seat, total, waiting, losses, holdUp } = judging;
  const done = total - waiting.length;
  const finished = done === total;
  const sorted = finished && Boolean(costliestFirst);
  const cards = sorted ? [...losses].sort((one, other) => other.cost - one.cost) : losses;
  const summary = summaryOf(judging);
  useAnnouncement(finished && sentences(say.checked(total - judging.failed), summary));
  function turnTo(other: Seat) {
    move({ seat: other, costliestFirst: false });
    onShow();
  }
  if (!table.connection.token) return <p data-message>{say.seatsOnly}</p>;
  return (
    <>
      {people.length > 1 && <People seats={people} shown={seat} onPick={turnTo} />}
      <label class="checking" data-message>
        <span>{finished ? say.checked(total - judging.failed) : say.progress(done, total)}</span>
        <progress max={total || 1} value={total ? done : 1} />
      </label>
      {!finished && !losses.length && <p class="summary">{say.patience}</p>}
      {losses.length > 0 && (
        <header class="losses">
          <h3>{say.title}</h3>
          {finished && losses.length > 1 && (
            <Button pressed={sorted} onClick={() => move({ costliestFirst: !sorted })}>
              {say.costliestFirst}
            </Button>
          )}
        </header>
      )}
      {cards.map((loss) => (
        <Card
          key={loss.position}
          loss={loss}
          step={at(steps, loss.position)}
          shown={loss.position === position}
          onShow={(solved) => onShow(loss.position, solved)}
          onHide={() => onShow()}
        />
      ))}
      {holdUp && <small role="status">{holdUp}</small>}
      {finished && <p class="summary">{summary}</p>}
      {finished && <Habits losses={losses} />}
    </>
  );
}

function summaryOf({ losses, total, failed, byBot }: Judging): string {
  return sentences(
    losses.length ? say.about : failed < total && say.flawless,
    total + byBot === 0 && say.nothing,
    failed > 0 && say.skipped(failed),
    byBot > 0 && say.standIn(byBot),
  );
}

interface CardProps {
  loss: Loss;
  step: Step;
  shown: boolean;
  onShow: (solved: boolean) => void;
  onHide: () => void;
}

/** The better move is not in the page until it is asked for. */
function Card({ loss: { position, advice, cost }, step, shown, onShow, onHide }: CardProps) {
  const { box } = useVienna();
  const [{ attempt }, move] = usePlace();
  const solved = Boolean(useAdvice()[0]) && shown;
  const text = adviceText(box, step.public.step, advice);
  const card = useRef<HTMLDivElement>(null);
  const tried = attempt?.position === position;
  const unfinished = attempt?.playsOn && !attempt.over;
  const wasTried = useRef(tried);
  // The card stays in sight when the map opens above it, and is found again after a second try.
  useEffect(() => {
    const returning = wasTried.current;
    wasTried.current = false;
    if (!shown && !returning) return;
    const target = card.current?.querySelector<HTMLElement>(solved ? ".solution" : "button");
    // A frame later, since a new sheet first scrolls to its top and takes the focus.
    requestAnimationFrame(() => {
      card.current?.scrollIntoView({ block: "nearest" });
      target?.scrollIntoView({ block: "nearest" });
      focusOn(target);
    });
  }, [shown, solved]);
  function tryAgain() {
    const best = at(advice.plan, 0);
    move({ attempt: { id: Date.now(), position, cost, best, moves: [] }, trying: true });
  }
  return (
    <div ref={card} class="slip blunder" data-shown={shown}>
      <button type="button" aria-pressed={shown} onClick={() => (shown ? onHide() : onShow(false))}>
        <b>{terms.round(step.public.round)}</b>
        <b class="rubber">{say.cost(pointsText(cost))}</b>
        <span>
          <b>{say.played}</b> {text.otherInFull}
        </span>
      </button>
      <div class="choices">
        {unfinished ? (
          <ConfirmButton title={say.again} warning={secondTry.discards} onYes={tryAgain} />
        ) : (
          <Button onClick={tryAgain}>{say.again}</Button>
        )}
        <Button pressed={solved} onClick={() => (solved ? onHide() : onShow(true))}>
          {say.reveal}
        </Button>
        {tried && unfinished && (
          <Button onClick={() => move({ trying: true })}>{secondTry.playOn}</Button>
        )}
      </div>
      {solved && (
        <p class="solution">
          <span class="better">
            <b>{say.better}</b> {text.move} {text.sequel}
          </span>{" "}
          {text.reason}
        </p>
      )}
    </div>
  );
}

/** Those that have cost the most, over all of the losses. */
function Habits({ losses }: { losses: Loss[] }) {
  const worst = [...new Set(losses.flatMap(({ advice }) => advice.habit ?? []))]
    .map((habit) => {
      const costs = losses.filter(({ advice }) => advice.habit === habit).map(({ cost }) => cost);
      return { habit, times: costs.length, cost: sum(costs) };
    })
    .sort((one, other) => other.cost - one.cost)
    .slice(0, HABITS);
  if (!worst.length) return null;
  return (
    <>
      <h3>{say.habits}</h3>
      {worst.map(({ habit, times, cost }) => (
        <p key={habit} class="slip habit">
          {habits[habit]} <small>{say.tally(times, pointsText(cost))}</small>
        </p>
      ))}
    </>
  );
}
