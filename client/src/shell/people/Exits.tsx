import { api } from "../api";
import type { Control } from "../game";
import { AskWitnesses } from "../returning/AskHere";
import { go } from "../route";
import { type Table, useTable } from "../table/context";
import { ConfirmButton } from "../ui/Sheet";
import { attempt } from "../ui/Toast";
import { say } from "./words";
import "./exits.css";

/** The ways to stop. Where giving up is one of them, each says how it differs from the others. */
export function Exits({ close }: { close: () => void }) {
  const table = useTable();
  const { seat, table: shown } = table.frame;
  const [resign] = table.controls("resign");
  // Somebody who plays alone has nobody to leave the game to, and can delete the table afterwards.
  const alone = resign && shown.seats.every((sitter) => sitter.bot || sitter.seat === seat);
  const [leave] = alone ? [] : table.controls("leave");
  const [abandon] = table.controls("abandon");
  const exit = (control: Control, title: string, note: string, warning: string) => (
    <div key={control.type} class="exit">
      <ConfirmButton
        title={title}
        warning={warning}
        onYes={() => table.control(control).then(close)}
      />
      {resign && <small class="muted">{note}</small>}
    </div>
  );
  return (
    <>
      {resign &&
        exit({ ...resign, match: shown.match }, say.resign, say.resignNote, aboutResigning(table))}
      {leave && exit(leave, say.leave, say.leaveNote, aboutLeaving(table))}
      {abandon && exit(abandon, say.abandon, say.abandonNote, say.aboutAbandoning)}
      {seat === shown.owner && !alone && <Deletion />}
    </>
  );
}

/** It names who gives up, since a device may be shared. */
function aboutResigning({ frame, me }: Table): string {
  const name = me?.name ?? "";
  const rivals = frame.table.seats.filter((one) => one !== me && !one.late && !one.resigned);
  const [rival, ...others] = rivals;
  if (rival && !others.length) return say.resignTo(name, rival.name);
  return (rivals.every((one) => one.bot || one.removed) ? say.resignEnds : say.resignGoesOn)(name);
}

function aboutLeaving({ frame, game, me, name }: Table): string {
  if (me && frame.private && !frame.result && !me.resigned) {
    return `${game.removal(me, frame)} ${say.gameLost(me.name)}`;
  }
  if (frame.seat !== frame.table.owner) return say.aboutLeaving;
  return me?.late || !frame.public ? say.tablePasses(name(frame.table.host)) : say.tableStays;
}

function Deletion() {
  const { frame, connection } = useTable();
  async function deleteTable() {
    await api(`/${connection.code}`, { token: connection.token, method: "DELETE" });
    go("/");
  }
  if (frame.table.owner_in_doubt) return <AskWitnesses />;
  return (
    <ConfirmButton
      title={say.deleteTable}
      warning={say.aboutDeleting}
      onYes={() => attempt(deleteTable)}
    />
  );
}
