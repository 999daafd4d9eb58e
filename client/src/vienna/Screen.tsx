import { useEffect } from "preact/hooks";
import type { Box, Public } from "protocol/vienna";
import type { Seat } from "../shell/game";
import { Standing } from "../shell/past";
import { chime } from "../shell/sound";
import { useBox, useTable } from "../shell/table/context";
import { Fit } from "../shell/ui/Fit";
import { Deed } from "./desk/Deeds";
import { Nameplate, Stock } from "./desk/Desk";
import { Log, useLatest } from "./desk/Log";
import { RoofDeed, useRoofTile } from "./desk/Payday";
import { Roof, Tracks } from "./desk/Tracks";
import { useCount } from "./ending/count";
import { Scoring } from "./ending/Scoring";
import { Effects } from "./feel/Effects";
import { CityMap } from "./map/CityMap";
import { happening } from "./sentences/happening";
import { SceneContext, useVienna, type Vienna } from "./table";
import "./ending/ending.css";
import "./screen.css";

/** The map and the scores for the whole room. Hands stay on the phones. */
export default function Screen() {
  const box = useBox<Box>();
  const { city, ...count } = useCount(useTable<Vienna>().frame.public as Public);
  useEffect(
    () => chime(city.ending ? [523, 659, 784, 1047] : [523, 659]),
    [city.round, Boolean(city.ending)],
  );
  if (!box) return null;
  return (
    <SceneContext.Provider value={{ box, city, moment: "screen" }}>
      <main class="wall" data-over={Boolean(city.ending)}>
        <h1 class="unseen">Vienna</h1>
        <CityMap />
        <div class="wall-side">
          {!city.ending && <Roof />}
          {city.ending ? (
            <Fit>
              <div class="manila">
                <Scoring ending={city.ending} {...count} />
              </div>
              {count.done && <Standing most={4} />}
            </Fit>
          ) : (
            <Progress />
          )}
          {!(city.ending && count.done) && <Tracks />}
        </div>
      </main>
      <Effects />
    </SceneContext.Provider>
  );
}

function Progress() {
  const { city, name, hasStandIn } = useVienna();
  // Four desks leave room for one line of news, and the roof shows this one too.
  const news = useLatest().filter(([, { type }]) => type === "investigator_moved");
  return (
    <>
      {city.desks.map((desk, place) => (
        <div
          key={desk.seat}
          class="blotter manila"
          data-player={place}
          data-acting={city.turn === desk.seat}
        >
          <Nameplate desk={desk} />
          <p class="haul">
            <Stock seat={desk.seat} of={desk.tiles} />
          </p>
          <LatestDeed seat={desk.seat} />
        </div>
      ))}
      <div class="news">
        <Fit>
          <h2>{happening(city, name, hasStandIn)}</h2>
          {city.desks.length < 4 && <Log entries={news} />}
        </Fit>
      </div>
    </>
  );
}

/** A purchase or payday stays on each desk until the next turn begins. */
function LatestDeed({ seat }: { seat: Seat }) {
  return useRoofTile(seat).tile ? <RoofDeed seat={seat} /> : <Deed seat={seat} />;
}
