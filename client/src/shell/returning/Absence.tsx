import type { SeatView } from "protocol/shell";
import { useAnnouncement } from "../announce";
import { type Table, useTable } from "../table/context";
import { Button } from "../ui/Button";
import { say as common } from "../words";
import { say } from "./words";
import "./banners.css";

/** Why this device is not playing its seat, in one sentence, and the way back in. */
export default function Absence({ me }: { me: SeatView }) {
  const table = useTable();
  const { frame, game } = table;
  const [comeBack] = table.controls("come_back");
  const sitIn = table.controlOver("sit_in", me.seat);
  const way = comeBack ?? sitIn;
  const label = me.phoneless || !me.departure ? say.playHere : say.sitDownAgain;
  const bot = game.announcesTurns && me.removed && !me.late && !frame.result;
  const news = `${reason(table, me)} ${bot ? say.botPlaysOn : ""}`;
  useAnnouncement(news);
  return (
    <div class="aside absence stack">
      <p data-message>{news}</p>
      {way && <Button onClick={() => table.control(way)}>{comeBack ? label : common.sitIn}</Button>}
    </div>
  );
}

function reason({ frame, name }: Table, me: SeatView): string {
  if (me.departure) return me.departure === "left" ? say.youLeft : say.youWereRemoved;
  if (me.resigned) return say.youResigned;
  if (me.phoneless) return say.seatIsLent(name(frame.table.host));
  if (me.sits_out) return common.youSitOut;
  return me.late ? say.youWatch : say.inNextGame;
}
