import type { MapFace } from "protocol/vienna";
import { at, type Point, range, sum } from "../table";

/** The same "chance" every time, so that everybody sees one city. */
function scatter(one: number, other: number): number {
  return Math.abs(Math.sin(one * 127.1 + other * 311.7) * 43758.5) % 1;
}

/** A smooth line through the points. */
function curve(points: Point[]): string {
  const point = (place: number) => at(points, Math.max(0, Math.min(points.length - 1, place)));
  const handle = (from: number, toward: number, away: number) =>
    ([0, 1] as const).map(
      (axis) => point(from)[axis] + (point(toward)[axis] - point(away)[axis]) / 6,
    );
  return points
    .map((end, n) =>
      n ? `C${handle(n - 1, n, n - 2)} ${handle(n, n - 1, n + 1)} ${end}` : `M${end}`,
    )
    .join("");
}

/** Blocks of houses in rings around the centre: built up, parks, and bombed out. */
function blocks({ width, height }: MapFace) {
  const kinds = { built: "", dense: "", park: "", ruin: "" };
  for (const ring of range(27)) {
    const lots = 6 * 2 ** Math.floor(Math.log2(ring + 1.5));
    const corner = (level: number, lot: number) => {
      const turn = (lot % lots) / lots;
      const angle = 2 * Math.PI * turn + (scatter(level, turn) - 0.5) / (level + 2) / 2;
      const radius = (level + 0.4 + scatter(turn, level) * 0.4) * (width / 30);
      const [x, y] = [Math.cos(angle) * radius * 1.1, Math.sin(angle) * radius];
      return `${Math.round(width / 2 + x)} ${Math.round(height / 2 + y)}`;
    };
    for (const lot of range(lots)) {
      const luck = scatter(lot, ring + 0.5);
      const kind = luck < 0.07 ? "park" : luck < 0.12 ? "ruin" : luck < 0.5 ? "dense" : "built";
      const corners = [corner(ring, lot), corner(ring, lot + 1), corner(ring + 1, lot + 1)];
      kinds[kind] += `M${corners.join(" ")} ${corner(ring + 1, lot)}z`;
    }
  }
  return Object.entries(kinds);
}

/** The water flows on beyond the edges, which a screen of another shape shows. */
function prolonged(points: Point[]): Point[] {
  const beyond = ([x, y]: Point, [innerX, innerY]: Point): Point => [
    x + (x - innerX) * 6,
    y + (y - innerY) * 6,
  ];
  if (points.length < 2) return points;
  const last = points.length - 1;
  return [beyond(at(points, 0), at(points, 1)), beyond(at(points, last), at(points, last - 1))];
}

/** Of these points, the one that the pieces crowd least. */
function clearest(map: MapFace, points: Point[], taken: Point[] = []): Point {
  const pieces = [...taken, ...[...map.buildings, ...map.squares].map((piece) => piece.at)];
  const crowding = ([x, y]: Point) =>
    sum(pieces.map(([px, py]) => Math.hypot((px - x) / 1.4, py - y) ** -4));
  return points.reduce((best, point) => (crowding(point) < crowding(best) ? point : best));
}

/** A name along the freest stretch of a line. */
function Lettering({ map, line, text }: { map: MapFace; line: Point[]; text: string }) {
  const stretches = line.slice(1).flatMap(([x, y], n) => {
    const [fromX, fromY] = at(line, n);
    const degrees = (Math.atan((y - fromY) / (x - fromX)) * 180) / Math.PI;
    return [0.25, 0.5, 0.75].map((part) => {
      const middle: Point = [fromX + (x - fromX) * part, fromY + (y - fromY) * part];
      return { middle, degrees };
    });
  });
  const inside = stretches
    .map(({ middle }) => middle)
    .filter(([x, y]) => Math.min(x, y, map.width - x, map.height - y) > 60);
  if (!inside.length) return null;
  const spot = clearest(map, inside);
  const degrees = stretches.find(({ middle }) => middle === spot)?.degrees;
  return (
    <text transform={`translate(${spot}) rotate(${degrees})`} y="5">
      {text}
    </text>
  );
}

/** The printed plan that the game is played on. It is Viennese, and so in German for everybody. */
export function StreetPlan({ map }: { map: MapFace }) {
  const { width, height, ring, canal, monument } = map;
  const [source, mouth] = prolonged(canal);
  const water = mouth ? `M${source}L${curve(canal).slice(1)}L${mouth}` : "";
  const spots = range(400).map(
    (n): Point => [
      90 + ((n % 20) / 19) * (width - 180),
      50 + (Math.floor(n / 20) / 19) * (height - 100),
    ],
  );
  return (
    <svg class="street-plan" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <pattern
        id="rubble"
        width="6"
        height="6"
        patternUnits="userSpaceOnUse"
        patternTransform="rotate(40)"
      >
        <path d="M3 0v6" stroke="#d3bf98" stroke-width="2" />
      </pattern>
      {blocks(map).map(([kind, outline]) => (
        <path key={kind} class={`block ${kind}`} d={outline} />
      ))}
      <path class="old-town" d={curve(ring)} />
      <g class="boulevard">
        {["trees", "kerb", "road"].map((part) => (
          <path key={part} class={part} d={curve(ring)} />
        ))}
        <Lettering map={map} line={ring.slice(1, -1)} text="RING" />
      </g>
      <g class="canal">
        {["quay", "bank", "water"].map((part) => (
          <path key={part} class={part} d={water} />
        ))}
        <Lettering map={map} line={canal} text="Donaukanal" />
      </g>
      <path
        class="creases"
        d={`M${width / 3} -999v3000M${(width * 2) / 3} -999v3000M-999 ${height / 2}h4000`}
      />
      <circle class="coffee-ring" cx={width * 0.17} cy={height * 0.76} r="62" />
      <g
        class="imprint"
        transform={`translate(${clearest(map, spots, [...ring, ...canal, ...(monument ? [monument] : [])])}) rotate(-7)`}
      >
        <rect x="-40" y="-27" width="80" height="54" rx="4" />
        <text y="-1">WIEN</text>
        <text y="18" font-size="16">
          1950
        </text>
      </g>
      {monument && (
        <g class="monument" transform={`translate(${monument})`}>
          <path d="M-20 20v-5h4V3h32v12h4v5zM-11 3l1-10-4-5q-5 2-6 8-1-10 6-12h10l1-9a4 4 0 1 1 4 0l1 7 5-7 1-4 3 3 6 6-2 2-4-2-1 7 7 2 1 7-3-4-7 1-12 3-3 7h-3l1-7-3 7z" />
          <text y="35">Prinz Eugen</text>
        </g>
      )}
    </svg>
  );
}
