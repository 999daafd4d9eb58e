import { ChevronLeft, ChevronRight, Pause, Play } from "lucide-preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Public } from "protocol/vienna";
import { useAnnouncement } from "../../shell/announce";
import { replay as say } from "../coach/words";
import { Log, useLatest, useSentence } from "../desk/Log";
import { sentences } from "../sentences/city";
import { at, useVienna } from "../table";
import { terms } from "../words";
import { Scoring } from "./Scoring";
import type { Step } from "./steps";
import { ending } from "./words";

const TURN_MS = 1800;

interface Stop {
  position: number;
  title: () => string;
}

/** The purchase or payday that has taken place since the latest turn, if any. */
function roofTile({ log }: Public) {
  const starts = log.filter(({ type }) => type === "drawer_added" || type === "roof_tile_fired");
  const latest = starts[starts.length - 1];
  return latest?.type === "roof_tile_fired" ? latest.tile : undefined;
}

/** A turn is seen whole just before it is ended, and a roof tile as the next round begins. */
function stopsOf(steps: Step[], people: number[]): Stop[] {
  const turns = steps.filter(({ move }) => move.type === "end_turn");
  const actions = steps.filter(({ move }) => move.type === "visit" || move.type === "take_bribes");
  const during = steps.flatMap((step, position): Stop[] => {
    const round = steps[position - 1]?.public.round ?? step.public.round;
    const stop = (what: () => string) => [
      { position, title: () => `${terms.round(round)} · ${what()}` },
    ];
    if (step.move.type === "end_turn") {
      // Earlier releases did not mark a bot's events, so the title says it too.
      const turn = turns.indexOf(step);
      const byBot = actions[turn]?.by_bot && people.includes(step.seat);
      return stop(() => say.turn(turn + 1, turns.length) + (byBot ? ` · ${ending.byBot}` : ""));
    }
    const tile = round !== step.public.round && roofTile(step.public);
    return tile ? stop(() => terms[tile]) : [];
  });
  const end = { position: steps.length, title: () => say.end };
  return [{ position: 0, title: () => say.start }, ...during, end];
}

interface Props {
  steps: Step[];
  position: number | undefined;
  onSeek: (position: number) => void;
}

export function Replay({ steps, position = 0, onSeek }: Props) {
  const { city, table } = useVienna();
  const people = table.frame.table.seats.flatMap(({ seat, bot }) => (bot ? [] : seat));
  const [playing, setPlaying] = useState(false);
  const stops = useMemo(() => stopsOf(steps, people), [steps]);
  const last = stops.length - 1;
  const stop = stops.filter((each) => each.position <= position).length - 1;
  const seek = (to: number) => onSeek(at(stops, Math.max(0, Math.min(last, to))).position);
  const running = playing && stop < last;

  useEffect(() => {
    if (!running) return setPlaying(false);
    const timer = setTimeout(() => seek(stop + 1), TURN_MS);
    return () => clearTimeout(timer);
  }, [running, stop]);

  const key = (label: string, Sign: typeof Play, onClick: () => void) => (
    <button type="button" class="button icon" aria-label={label} onClick={onClick}>
      <Sign />
    </button>
  );
  const title = at(stops, stop).title();
  const latest = useLatest().filter(
    ([, { type }]) => !stop || (type !== "round_began" && type !== "third_man_moved"),
  );
  const sentence = useSentence();
  // A running replay is faster than speech.
  useAnnouncement(!running && sentences(title, ...latest.map(([, event]) => sentence(event))));
  return (
    <>
      <h3 data-message>{title}</h3>
      <div class="transport slip" data-action>
        {key(say.back, ChevronLeft, () => seek(stop - 1))}
        {key(running ? say.pause : say.play, running ? Pause : Play, () => setPlaying(!running))}
        {key(say.on, ChevronRight, () => seek(stop + 1))}
        <input
          type="range"
          max={last}
          value={stop}
          aria-label={say.slider}
          aria-valuetext={title}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
      </div>
      {(!city.ending || city.ending.broken_off || roofTile(city)) && <Log entries={latest} />}
      {city.ending && <Scoring ending={city.ending} counted={Number.POSITIVE_INFINITY} done />}
    </>
  );
}
