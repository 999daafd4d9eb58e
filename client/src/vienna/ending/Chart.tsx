import { useState } from "preact/hooks";
import type { Ending, Standing } from "protocol/vienna";
import { Agent, usePlace } from "../art/Agent";
import { at, range, sum, useVienna } from "../table";
import { terms } from "../words";
import { People } from "./People";
import { type Source, useSourcesInPlay } from "./Scoring";
import { chart as say, sources } from "./words";

const [LEFT, WIDTH, HEIGHT] = [26, 270, 110];
const VIEW = `0 -20 320 ${HEIGHT + 38}`;

/** The score before the first round, after each, and after the final scoring. */
function progress({ rounds, total }: Standing): number[] {
  const gains = rounds.map((round) => sum(Object.values(round)));
  return [...range(rounds.length + 1).map((played) => sum(gains.slice(0, played))), total];
}

function scales(columns: number, most: number) {
  const tick = [2, 5, 10, 20, 50, 100].find((step) => most / step <= 4) ?? most;
  const ticks = range(Math.max(1, Math.ceil(most / tick)) + 1).map((line) => line * tick);
  return {
    ticks,
    x: (column: number) => LEFT + (column / columns) * WIDTH,
    y: (points: number) => HEIGHT * (1 - points / Math.max(...ticks)),
  };
}
type Scales = ReturnType<typeof scales>;

function Axes({ ticks, x, y, rounds, end }: Scales & { rounds: number; end?: boolean }) {
  return (
    <g class="axes">
      {ticks.map((points) => (
        <g key={points}>
          <path d={`M${LEFT} ${y(points)}h${WIDTH + 10}`} />
          <text x={LEFT - 13} y={y(points) + 4}>
            {points}
          </text>
        </g>
      ))}
      {range(rounds).map(
        (round) =>
          round % 2 === 0 && (
            <text key={round} x={x(round + 1)} y={HEIGHT + 14}>
              {round + 1}
            </text>
          ),
      )}
      {end && (
        <text x={x(rounds + 1) + 8} y={HEIGHT + 14}>
          {say.end}
        </text>
      )}
    </g>
  );
}

function Line({ standing, x, y }: Scales & { standing: Standing }) {
  const scores = progress(standing);
  const place = usePlace(standing.seat);
  const points = scores.map((score, round) => `${x(round)},${y(score)}`).join(" ");
  return (
    <g class="line" data-player={place}>
      <polyline points={points} />
      <polyline points={points} />
      <g
        transform={`translate(${x(scores.length - 1) + 4 + place * 4} ${y(standing.total) + 8}) scale(.45)`}
      >
        <Agent seat={standing.seat} />
      </g>
    </g>
  );
}

export function Chart({ ending }: { ending: Ending }) {
  const { city, me, name } = useVienna();
  const winner = at(ending.standings, 0);
  const [seat, setSeat] = useState(me?.seat ?? winner.seat);
  const shown = ending.standings.find((standing) => standing.seat === seat) ?? winner;
  const kinds = useSourcesInPlay(ending);
  const rounds = winner.rounds.length;
  const race = scales(rounds + 1, Math.max(...ending.standings.map(({ total }) => total)));
  const best = ending.standings.flatMap((each) =>
    each.rounds.map((round) => sum(Object.values(round))),
  );
  const bars = scales(rounds, Math.max(...best));
  const told = ending.standings.map(
    (each) => `${name(each.seat)}: ${progress(each).slice(1).join(", ")}`,
  );
  const tell = (round: Record<string, number>, number: number) =>
    `${terms.round(number + 1)}: ${kinds.map((kind) => `${sources[kind]} ${round[kind]}`).join(", ")}`;

  function bar(round: Record<string, number>, number: number, kind: Source, layer: number) {
    const top = sum(kinds.slice(0, layer + 1).map((each) => round[each] ?? 0));
    const width = (WIDTH / rounds) * 0.75;
    const height = HEIGHT - bars.y(round[kind] ?? 0);
    return (
      <rect
        key={kind}
        data-source={kind}
        x={bars.x(number + 1) - width / 2}
        y={bars.y(top)}
        width={width}
        height={height}
      />
    );
  }

  return (
    <>
      <h3 data-message>{say.race}</h3>
      <svg class="chart slip" viewBox={VIEW} role="img" aria-label={told.join(". ")}>
        <Axes {...race} rounds={rounds} end />
        {ending.standings.map((standing) => (
          <Line key={standing.seat} standing={standing} {...race} />
        ))}
      </svg>
      <h3>{say.bySource}</h3>
      <People seats={city.desks.map((desk) => desk.seat)} shown={seat} onPick={setSeat} />
      <svg
        class="chart slip"
        viewBox={VIEW}
        role="img"
        aria-label={shown.rounds.map(tell).join(". ")}
      >
        <Axes {...bars} rounds={rounds} />
        {shown.rounds.map((round, number) =>
          kinds.map((kind, layer) => bar(round, number, kind, layer)),
        )}
      </svg>
      <p class="key">
        {kinds.map((kind) => (
          <span key={kind} data-source={kind}>
            {sources[kind]} <b>{shown.in_play[kind]}</b>
          </span>
        ))}
      </p>
    </>
  );
}
