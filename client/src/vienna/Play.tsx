import type { Box, Public } from "protocol/vienna";
import { lazy } from "../shell/lazy";
import { useBox, useTable } from "../shell/table/context";
import { Recap } from "./desk/Recap";
import { Commentary } from "./feel/Commentary";
import { Effects } from "./feel/Effects";
import { Layout } from "./Layout";
import { SceneContext, type Vienna } from "./table";
import { DueIntroduction } from "./teaching/sheets";
import { Turn } from "./turn/Turn";

const Ending = lazy(() => import("./ending/Ending"));

export function Play() {
  const { frame } = useTable<Vienna>();
  const box = useBox<Box>();
  const city = frame.public as Public;
  if (!box) return null;
  // With the seat, since one tab can change seats, and a hint names the cards of a hand.
  const { code, match } = frame.table;
  const moment = `${code} ${match} ${frame.seat} ${frame.prompt?.id ?? city.round}`;
  return (
    <SceneContext.Provider value={{ box, city, moment }}>
      {city.ending ? (
        <Ending />
      ) : (
        <Layout>
          <Turn />
        </Layout>
      )}
      <Commentary />
      {!city.ending && <DueIntroduction />}
      {!city.ending && <Recap />}
      {!city.ending && <Effects />}
    </SceneContext.Provider>
  );
}
