import type { Public } from "protocol/vienna";
import type { Poster } from "../shell/game";
import { catalogue } from "../shell/language";
import { lazy } from "../shell/lazy";
import type english from "./catalogues/en/poster";

const { say } = catalogue<typeof english>(import.meta.glob("./catalogues/*/poster.ts"));

const SPOKES = [0, 30, 60, 90, 120, 150, 180, 210, 240, 270, 300, 330];

function Art() {
  return (
    <svg viewBox="0 0 500 200" preserveAspectRatio="xMidYMin slice" aria-hidden="true">
      <path d="M0 0h500v200H0z" fill="#e6d3a3" />
      <path d="M130 150a120 120 0 0 1 240 0z" fill="#f3e7c4" />
      <path
        d="M0 200v-62h22v-12h30v18h20v-30l10-8q-6-12 6-20 12 8 6 20l10 8v26h26v-14h190v10h40v-12h34v18h106v58z"
        fill="#a9a583"
      />
      <g transform="translate(395 92)" fill="#a5281f" stroke="#2c3a36" stroke-width="1.5">
        <circle r="66" fill="none" stroke-width="3" />
        <circle r="56" fill="none" />
        <path d="M-34 108 0 0l34 108" fill="none" stroke-width="5" />
        {SPOKES.map((angle) => (
          <g key={angle} transform={`rotate(${angle})`}>
            <path d="M0 0v66" />
            <path d="M-7 0h14v9H-7z" transform={`translate(0 66) rotate(${-angle})`} />
          </g>
        ))}
      </g>
      <path
        d="M0 200v-40h34v-10h40v14h36v-26l14-34h52V92l5-8 9-72 9 72 5 8v24l14 22v22h22v-14h8a24 26 0 0 1 20-28v-10h8v10a24 26 0 0 1 20 28h8v22h40v-8h46v14h110v26z"
        fill="#2c3a36"
      />
      <path
        d="m122 130 9-14 9 14 9-14 9 14 9-14 9 14"
        fill="none"
        stroke="#e6d3a3"
        stroke-width="2"
      />
      <path
        d="M20 200q2-34 26-42l4-10q-6-8-4-18-14-1-20-6l20-6 6-20q14 5 28 0l6 20 20 6q-6 5-20 6 2 10-4 18l4 10q24 8 26 42z"
        fill="#131917"
      />
      <path d="m47 114 38 0 1 5H46z" fill="#a5281f" />
    </svg>
  );
}

export default {
  title: "Vienna",
  Art,
  most: 4,
  progress: ({ round, turn, desks }: Public) => ({
    stage: say.round(round),
    awaited: turn === null ? desks.filter((d) => !d.has_laid).map(({ seat }) => seat) : [turn],
  }),
  players: () => say.players,
  blurb: () => say.blurb,
  trials: [{ label: () => say.tryAlone, Choices: lazy(() => import("./SoloChoices")) }],
} satisfies Poster;
