import { BellRing, ChevronLeft } from "lucide-preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Ending } from "protocol/vienna";
import { sleep } from "../../shell/api";
import { useLoaded, useLoading } from "../../shell/hooks";
import { closeOnBack } from "../../shell/past";
import { TableContext } from "../../shell/table/context";
import { Dock, wayBack } from "../../shell/ui/Bar";
import { Button } from "../../shell/ui/Button";
import { LoadFailure } from "../../shell/ui/LoadFailure";
import { notify } from "../../shell/ui/Toast";
import { Scoring } from "../ending/Scoring";
import type { Step } from "../ending/steps";
import { Commentary } from "../feel/Commentary";
import { Effects } from "../feel/Effects";
import { Layout } from "../Layout";
import { SceneContext, useVienna } from "../table";
import { Turn } from "../turn/Turn";
import { count } from "../words";
import { type Attempt, usePlace } from "./memory";
import { useFreshSheet } from "./sheet";
import { askerFor, awaitsVerdict, TryTable, type TryView } from "./table";
import { Verdict } from "./Verdict";
import { secondTry as say } from "./words";

interface Props {
  attempt: Attempt;
  /** The decision that is tried again. */
  step: Step;
  /** Returns to the review, with the better move on show if it is `solved`. */
  onLeave: (solved: boolean) => void;
}

/** One turn of a finished game played anew, then its verdict, and if wanted the rest of the game. */
export function SecondTry({ attempt, step, onLeave }: Props) {
  const { table: real, box: realBox } = useVienna();
  const [, move] = usePlace();
  // The log is gathered by box, and this one's goes another way than the real game's.
  const box = useMemo(() => ({ ...realBox }), []);
  const ask = askerFor(real, attempt.position);
  const first = useLoading(() => ask("", attempt.moves), []);
  const [later, show] = useState<TryView>();
  const view = later ?? first.value;
  useWayBack(() => onLeave(false));

  useLayoutEffect(() => {
    if (view) move({ attempt: { ...attempt, moves: view.moves, over: Boolean(view.result) } });
  }, [view]);
  const botIsNext = attempt.playsOn && view?.bot_pause != null && view;
  const afterBot = useLoaded(async () => {
    if (!botIsNext) return undefined;
    const pause = sleep(1000 * (botIsNext.bot_pause ?? 0));
    return (await Promise.all([ask("/bot", botIsNext.moves), pause]))[0];
  }, [botIsNext]);
  useEffect(() => afterBot && show(afterBot), [afterBot]);

  if (!view) {
    return (
      <main class="stack setting-up">
        {first.refusal ? <LoadFailure {...first} /> : <p role="status">{say.fetching}</p>}
      </main>
    );
  }
  const city = view.public;
  const moment = `${attempt.id} ${view.prompt?.id ?? city.round}`;
  const table = new TryTable(real, view, attempt, ask, show);
  return (
    <TableContext.Provider value={table}>
      <SceneContext.Provider value={{ box, city, moment }}>
        <Layout>
          {awaitsVerdict(view, attempt) ? (
            <Verdict
              step={step}
              attempt={attempt}
              moves={view.moves}
              ask={ask}
              onAgain={() => move({ attempt: { ...attempt, id: Date.now(), moves: [] } })}
              onPlayOn={() => move({ attempt: { ...attempt, playsOn: true } })}
              onLeave={onLeave}
            />
          ) : city.ending ? (
            <Outcome
              ending={city.ending}
              realScore={real.frame.result?.scores?.[view.seat] ?? 0}
              onLeave={() => onLeave(false)}
            />
          ) : (
            <Turn />
          )}
        </Layout>
        <Commentary />
        <Effects />
      </SceneContext.Provider>
    </TableContext.Provider>
  );
}

/** The bar says that this is not the real game and leads back, and so does the browser's Back. */
function useWayBack(leave: () => void) {
  const called = Boolean(useVienna().table.present?.frame.prompt?.awaited);
  useEffect(() => closeOnBack(leave), []);
  useEffect(() => {
    if (called) notify(say.called);
  }, [called]);
  useLayoutEffect(() => {
    wayBack.value = (
      <Button look="bare" class="way-back" label={`${say.title}: ${say.back}`} onClick={leave}>
        <ChevronLeft /> <span>{say.title}</span> {called && <BellRing />}
      </Button>
    );
    return () => {
      wayBack.value = null;
    };
  }, [called, say.title]);
}

interface OutcomeProps {
  ending: Ending;
  realScore: number;
  onLeave: () => void;
}

function Outcome({ ending, realScore, onLeave }: OutcomeProps) {
  const sheet = useFreshSheet();
  return (
    <>
      <div ref={sheet} class="task manila aftermath" data-page="scoring">
        <p class="summary">{say.over(count.points(realScore))}</p>
        <Scoring ending={ending} counted={Number.POSITIVE_INFINITY} done />
      </div>
      <Dock>
        <Button look="main" onClick={onLeave}>
          {say.back}
        </Button>
      </Dock>
    </>
  );
}
