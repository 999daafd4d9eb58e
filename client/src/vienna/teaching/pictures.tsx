/** The introduction's pictures, 300 by 120, drawn with the game's own pieces. */

import type { ComponentChildren } from "preact";
import type { Box } from "protocol/vienna";
import { Figure } from "../art/Agent";
import { Glyph, type Thing } from "../art/Icon";

const KINDS: Thing[] = ["microfilm", "briefcase", "codebook", "photo", "tape"];

function Agent({ x, y }: { x: number; y: number }) {
  return (
    <g data-player={0} transform={`translate(${x} ${y})`}>
      <Figure />
    </g>
  );
}

/** Things and signs, side by side around the middle. */
function Row({ y = 60, size = 44, of }: { y?: number; size?: number; of: (Thing | [string])[] }) {
  return (
    <>
      {of.map((each, place) => {
        const x = 150 + (place - (of.length - 1) / 2) * size * 1.15;
        return typeof each === "string" ? (
          <Glyph key={place} of={each} x={x} y={y} size={size} />
        ) : (
          <text key={place} class="sign" x={x} y={y + size * 0.25} font-size={size * 0.7}>
            {each[0]}
          </text>
        );
      })}
    </>
  );
}

function Surrounded({ children }: { children: ComponentChildren }) {
  return (
    <>
      <path class="street" d="M75 44h150" />
      <Glyph of="wine" x={75} y={44} size={44} />
      <Glyph of="coffee" x={225} y={44} size={44} />
      <Glyph of="photo" x={150} y={44} size={36} />
      <Agent x={50} y={62} />
      <Agent x={250} y={62} />
      {children}
    </>
  );
}

function Card({ x, slot, of }: { x: number; slot: number; of: Thing }) {
  return (
    <g transform={`translate(${x} 60)`}>
      <rect class="sheet-of-paper" x="-36" y="-48" width="72" height="96" rx="5" />
      <text class="sign" y="-18" font-size="26">
        {slot}
      </text>
      <Glyph of={of} y={16} size={42} />
    </g>
  );
}

export const PICTURES = {
  goal: ({ box }: { box: Box }) => (
    <Surrounded>
      <Row y={97} size={28} of={[...KINDS, ["="], [`${box.set_points}`], "points"]} />
    </Surrounded>
  ),
  fullGoal: () => (
    <Surrounded>
      <Row y={97} size={28} of={["tile", "mission", "purchase", "shared", ["="], "points"]} />
    </Surrounded>
  ),
  bribes: () => (
    <>
      <Row of={["wine", "wine", ["="], [""], [""]]} />
      <Glyph of="wine" x={228} y={60} size={72} />
      <Agent x={262} y={98} />
    </>
  ),
  cards: () => (
    <>
      <Card x={60} slot={1} of="mission" />
      <Card x={150} slot={2} of="coffee" />
      <Card x={240} slot={4} of="tape" />
    </>
  ),
  markers: () => <Row size={40} of={["tape", ["1"], "step", ["2"], "step", ["3"]]} />,
  missions: () => <Row of={["france", "mission", ["="], "schilling", "points"]} />,
  purchases: () => <Row of={["purchase", [":"], "agent", "telephone", "cash_box"]} />,
  paydays: () => (
    <>
      <Row of={["payday", [":"], [""], "schilling"]} />
      <Agent x={175} y={80} />
    </>
  ),
};
