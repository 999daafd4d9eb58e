import { GraduationCap, Lightbulb } from "lucide-preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { buildingOf, useAdvice, useLit, useOffers, usePick, usePicked, usePreview } from "../focus";
import { sequel } from "../sentences/coach";
import { at, useVienna } from "../table";
import { useGuide } from "../teaching/memory";
import { cityMap as say, terms } from "../words";
import { Building } from "./Building";
import { type Stop, useCursor } from "./cursor";
import { DirectoryButton } from "./Directory";
import { Label } from "./Label";
import { Lens } from "./Lens";
import { Needs, TileTarget } from "./Needs";
import { Agents, Marks, Paths, Promises, Squares, ThirdMansRoute, Trail } from "./Pieces";
import { StreetPlan } from "./StreetPlan";
import { useZoom } from "./zoom";

/** The least and most that a name's letters measure on the map, and the least on a screen. */
const LETTERING = { least: 18, most: 24, pixels: 11.1 };

/** A `small` map is drawn as an overview until it is zoomed far enough for names to be read. */
export function CityMap({ small }: { small?: boolean }) {
  const { box, city, me, moment } = useVienna();
  const { map } = box;
  const [picked] = usePicked();
  const pick = usePick();
  const [advice] = useAdvice();
  const [lit = [], light] = useLit();
  const previewOf = usePreview();
  const [asked, ask] = useState<Stop>({});
  useEffect(() => ask({}), [moment, picked]);
  useEffect(() => {
    const dismiss = ({ target }: Event) =>
      (target as Element).closest(".city-frame, .lens, .pan") || ask({});
    addEventListener("click", dismiss);
    return () => removeEventListener("click", dismiss);
  }, []);
  const square = city.squares[asked.square ?? -1] ? asked.square : undefined;

  const offers = useOffers();
  const shining =
    square === undefined
      ? lit.flatMap((trait) => city.sites[trait] ?? [])
      : (me?.needs[square] ?? at(map.squares, square).buildings);
  const preview = previewOf(picked);
  const named = picked?.type === "visit" ? picked.send : undefined;
  const send = picked?.type === "send" ? picked : (named ?? preview?.send ?? city.sending);
  const target = picked?.type === "visit" ? picked.building : (city.visiting ?? undefined);
  const { guide } = useGuide();
  const aim = guide?.missing && !advice ? guide : undefined;
  const advised = advice
    ? [advice.move, ...sequel(advice)].map(buildingOf).find((each) => each !== undefined)
    : aim?.building;
  const Adviser = advice ? Lightbulb : GraduationCap;
  const promised = (preview ?? advice)?.outcome.squares ?? (aim ? [aim.square] : []);
  const latest = city.desks.find((desk) => desk.seat === (city.turn ?? me?.seat))?.mark?.building;
  const centre = buildingOf(picked) ?? advised ?? target ?? latest;
  const zoom = useZoom(map, centre === undefined ? undefined : at(map.buildings, centre).at);
  const plan = useMemo(() => <StreetPlan map={map} />, [map]);
  const overview = Boolean(small) && !zoom.legible;
  const wanted = small ? 0 : LETTERING.pixels * zoom.pixel;
  const lettering = Math.min(LETTERING.most, Math.max(LETTERING.least, wanted));

  const stopProps = useCursor(centre ?? 0, {
    onTap(stop, event) {
      light(undefined);
      const move = offers.get(stop.building);
      if (move) pick(move, event);
      const again = stop.building === asked.building && stop.square === asked.square;
      ask(move || again ? {} : stop);
    },
    onReach(stop) {
      ask(stop ?? {});
      if (stop) zoom.follow(stop.at);
    },
  });

  function dim(building: number): boolean {
    if (shining.length) return !shining.includes(building);
    const mine = building === target || me?.agents.includes(building);
    if (aim) return !mine && !at(map.squares, aim.square).buildings.includes(building);
    return offers.size > 0 && !offers.has(building) && !mine;
  }

  return (
    <section
      class="city"
      data-anchor="map"
      aria-label={say.map}
      data-overview={overview}
      data-guided={Boolean(aim) && !shining.length}
      data-asked={asked.building !== undefined || square !== undefined}
      style={{ "--pixel": zoom.pixel, "--lettering": lettering }}
    >
      <h2 class="unseen">{say.map}</h2>
      <DirectoryButton />
      {/* A browser scrolls the frame to whatever gets the focus, but only the zoom may move the map. */}
      <div class="city-frame" onScroll={({ currentTarget }) => currentTarget.scrollTo(0, 0)}>
        {/* As an application, it gets the arrow keys from a screen reader. */}
        <div
          ref={zoom.sheet}
          class="city-sheet"
          role="application"
          aria-label={say.keys}
          onClickCapture={zoom.ignoreDrags}
        >
          {plan}
          <svg viewBox={`0 0 ${map.width} ${map.height}`} role="presentation">
            <g>
              <ThirdMansRoute />
              <Paths planned={target} />
              <Marks />
              {send && send.origin !== null && target !== undefined && (
                <Trail from={send.origin} to={target} />
              )}
            </g>
            {map.squares.map((face, square) => (
              <TileTarget key={square} square={square} stop={stopProps({ square }, face.at)} />
            ))}
            {map.buildings.map((face, building) => (
              <Building
                key={face.id}
                building={building}
                open={offers.has(building)}
                visit={city.step === "action" ? previewOf(offers.get(building)) : undefined}
                picked={
                  building === target ||
                  building === buildingOf(picked) ||
                  building === send?.origin
                }
                lit={shining.includes(building)}
                dim={dim(building)}
                lettering={overview ? undefined : lettering}
                stop={stopProps({ building }, face.at)}
              />
            ))}
            {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: each building names what is around it */}
            <g class="pieces" aria-hidden="true">
              <Squares
                lit={lit}
                overview={overview}
                won={square === undefined ? promised : [square]}
              />
              <Agents large={overview} />
              <Promises />
              {advised !== undefined && (
                <g class="advised" transform={`translate(${at(map.buildings, advised).at})`}>
                  <rect x="-72" y="-58" width="144" height="109" rx="26" />
                  <circle cx="-66" cy="42" r="21" />
                  <Adviser x={-80} y={28} size={28} />
                </g>
              )}
            </g>
          </svg>
        </div>
      </div>
      {asked.building !== undefined && (
        <Label building={asked.building} open={offers.has(asked.building)} />
      )}
      {square !== undefined && <Needs square={square} />}
      {city.round === city.final_round && city.step === "cards" && (
        <p class="proclamation">{terms.finalRound}</p>
      )}
      <Lens zoom={zoom} />
    </section>
  );
}
