import { useMemo, useRef, useState } from "preact/hooks";
import type { Advice, Ending as Result } from "protocol/vienna";
import { useAnnouncement, useHeadingFocus } from "../../shell/announce";
import { useLoading } from "../../shell/hooks";
import { RematchDock, Standing } from "../../shell/past";
import { LoadFailure } from "../../shell/ui/LoadFailure";
import { outlook } from "../desk/Tracks";
import { Effects } from "../feel/Effects";
import { useAdvice, usePicked } from "../focus";
import { Layout } from "../Layout";
import { sentences } from "../sentences/city";
import { happening, scoresText } from "../sentences/happening";
import { SceneContext, useVienna } from "../table";
import { Chart } from "./Chart";
import { useCount } from "./count";
import { Replay } from "./Replay";
import { Review, type Verdicts } from "./Review";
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
  const [page, setPage] = useState<Page>("scoring");
  const [position, setPosition] = useState<number>();
  const [lookedBack, setLookedBack] = useState(false);
  const [, advise] = useAdvice();
  const [, pick] = usePicked();
  const verdicts = useMemo<Verdicts>(() => new Map(), []);
  const replay = useLoading(async () => (lookedBack ? fetchSteps(table) : undefined), [lookedBack]);
  const steps = replay.value;
  const city = steps?.[position ?? -1]?.public ?? count.city;
  const looksBack = (at: Page) => at === "replay" || at === "review";
  const sheet = useRef<HTMLDivElement>(null);
  useHeadingFocus(sheet);
  const remarks = useRemarks(ending);
  const outcome = sentences(happening(last, name), remarks, scoresText(ending.standings, name));
  useAnnouncement(count.done ? outcome : outlook(last));

  function turnTo(next: Page) {
    setPage(next);
    advise(undefined);
    pick(undefined);
    setPosition(next === "replay" ? (position ?? 0) : undefined);
    if (looksBack(next)) setLookedBack(true);
  }

  function show(place: number, advice: Advice) {
    setPosition(place);
    advise(advice, `${moment} ${place}`);
    pick(steps?.[place]?.move, `${moment} ${place}`);
  }

  return (
    <SceneContext.Provider value={{ box, city, moment: `${moment} ${position}` }}>
      <Layout>
        <div ref={sheet} class="task manila aftermath" data-page={page}>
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
          {page === "review" && steps && (
            <Review steps={steps} verdicts={verdicts} position={position} onShow={show} />
          )}
        </div>
        <RematchDock />
      </Layout>
      {page === "replay" && <Effects />}
    </SceneContext.Provider>
  );
}
