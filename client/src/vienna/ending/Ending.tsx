import { useRef, useState } from "preact/hooks";
import type { Ending as Result } from "protocol/vienna";
import { useAnnouncement, useHeadingFocus } from "../../shell/announce";
import { useLoading } from "../../shell/hooks";
import { RematchDock, Standing } from "../../shell/past";
import { LoadFailure } from "../../shell/ui/LoadFailure";
import { outlook } from "../desk/Tracks";
import { Effects } from "../feel/Effects";
import { useAdvice, usePicked } from "../focus";
import { Layout } from "../Layout";
import { Judge } from "../review/judging";
import { usePlace, useVerdicts } from "../review/memory";
import { Review } from "../review/Review";
import { SecondTry } from "../review/SecondTry";
import { sentences } from "../sentences/city";
import { happening, scoresText } from "../sentences/happening";
import { at, SceneContext, useVienna } from "../table";
import { Chart } from "./Chart";
import { useCount } from "./count";
import { Replay } from "./Replay";
import { Scoring, useRemarks } from "./Scoring";
import { fetchSteps } from "./steps";
import { ending as say } from "./words";
import "./ending.css";

const PAGES = ["scoring", "chart", "replay", "review"] as const;
type Page = (typeof PAGES)[number];

/** After the game. The board stays open, and shows whichever moment is being looked at. */
export default function Ending() {
  const { table, box, city: last, moment, name } = useVienna();
  const ending = last.ending as Result;
  const count = useCount(last);
  const [{ open, trying, attempt }, move] = usePlace();
  const [verdicts] = useVerdicts();
  const [page, setPage] = useState<Page>(open ? "review" : "scoring");
  const [position, setPosition] = useState<number>();
  const [lookedBack, setLookedBack] = useState(open);
  const [, advise] = useAdvice();
  const [, pick] = usePicked();
  const replay = useLoading(async () => (lookedBack ? fetchSteps(table) : undefined), [lookedBack]);
  const steps = replay.value;
  const city = steps?.[position ?? -1]?.public ?? count.city;
  const looksBack = (each: Page) => each === "replay" || each === "review";
  const sheet = useRef<HTMLDivElement>(null);
  useHeadingFocus(sheet);
  const remarks = useRemarks(ending);
  const outcome = sentences(happening(last, name), remarks, scoresText(ending.standings, name));
  useAnnouncement(count.done ? outcome : outlook(last));

  function turnTo(next: Page) {
    setPage(next);
    move({ open: next === "review" });
    advise(undefined);
    pick(undefined);
    setPosition(next === "replay" ? (position ?? 0) : undefined);
    if (looksBack(next)) setLookedBack(true);
  }

  function show(place?: number, solved = false) {
    setPosition(place);
    advise((solved && verdicts()[place ?? -1]) || undefined, `${moment} ${place}`);
    pick(steps?.[place ?? -1]?.move, `${moment} ${place}`);
  }

  // The review goes on during a second try.
  const judge = open && steps && <Judge steps={steps} />;
  if (trying && attempt && steps) {
    const leave = (solved: boolean) => {
      move({ trying: false });
      show(solved ? attempt.position : undefined, solved);
    };
    const step = at(steps, attempt.position);
    return (
      <SceneContext.Provider value={{ box, city, moment }}>
        {judge}
        <SecondTry key={attempt.id} attempt={attempt} step={step} onLeave={leave} />
      </SceneContext.Provider>
    );
  }

  return (
    <SceneContext.Provider value={{ box, city, moment: `${moment} ${position}` }}>
      {judge}
      <Layout>
        <div
          ref={sheet}
          class="task manila aftermath"
          data-page={page}
          data-map={position !== undefined}
        >
          <div class="pages">
            {PAGES.map((each) => (
              <button
                key={each}
                type="button"
                aria-pressed={each === page}
                onClick={() => turnTo(each)}
              >
                {say[each]}
              </button>
            ))}
          </div>
          {page === "scoring" && <Scoring ending={ending} {...count} />}
          {page === "scoring" && count.done && <Standing />}
          {page === "chart" && <Chart ending={ending} />}
          {looksBack(page) &&
            !steps &&
            (replay.refusal ? <LoadFailure {...replay} /> : <p role="status">{say.fetching}</p>)}
          {page === "replay" && steps && (
            <Replay steps={steps} position={position} onSeek={setPosition} />
          )}
          {page === "review" && steps && <Review steps={steps} position={position} onShow={show} />}
        </div>
        <RematchDock />
      </Layout>
      {page === "replay" && <Effects />}
    </SceneContext.Provider>
  );
}
