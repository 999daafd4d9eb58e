import type { Rename, SeatView } from "protocol/shell";
import { AskHere } from "../returning/AskHere";
import { askForSeat, forget } from "../seats";
import { borrow, canBorrow } from "../sharing/borrowing";
import { useTable } from "../table/context";
import { controlsOver, couldPlayHere } from "../table/offers";
import { useTakenName } from "../table/takenName";
import { Button } from "../ui/Button";
import { LineForm } from "../ui/forms";
import { ConfirmButton, SheetButton } from "../ui/Sheet";
import { attempt } from "../ui/Toast";
import { say as common } from "../words";
import { Picker } from "./Picker";
import { say } from "./words";

interface Props {
  sitter: SeatView;
  close: () => void;
}

/** What this seat may do about somebody. */
export default function SeatActions({ sitter, close }: Props) {
  const table = useTable();
  const { frame, game, connection } = table;
  const { name, seat, bot } = sitter;
  const playing = frame.public !== null && !frame.result && !sitter.late;
  const offline = connection.offline.value.includes(seat);
  return (
    <>
      {canBorrow(table, sitter) && (
        <Button look="main" onClick={() => borrow(connection.code, seat)}>
          {bot ? say.lookAtPhone : say.passPhone(name)}
        </Button>
      )}
      {controlsOver(table, sitter).map((control) => {
        const use = () => table.control(control).then(close);
        const asking = (title: string, warning: string) => (
          <ConfirmButton key={control.type} title={title} warning={warning} onYes={use} />
        );
        switch (control.type) {
          case "rename":
            return <RenameForm key="rename" control={control} sitter={sitter} close={close} />;
          case "remove":
            return asking(
              say.remove,
              playing && !sitter.resigned
                ? `${game.removal(sitter, frame)} ${say.gameLost(name)}`
                : say.aboutRemoving(name),
            );
          case "give_table":
            return asking(say.giveTable, say.aboutGiving(name));
          case "hand_over":
            return asking(
              say.handOver,
              offline ? say.handOverOffline(name) : say.aboutHandOver(name),
            );
          default:
            return (
              <Button key={control.type} onClick={use}>
                {control.type === "sit_in"
                  ? common.sitIn
                  : say[control.type as "lend" | "restore" | "sit_out"]}
              </Button>
            );
        }
      })}
      {!playing && <RemoveLater sitter={sitter} close={close} />}
      {couldPlayHere(table, sitter) && <AskHere name={name} action={say.playsHere(name)} />}
    </>
  );
}

/** A prankster's seats come one after the other, so they can be removed together. */
function RemoveLater({ sitter, close }: Props) {
  const table = useTable();
  const { seats } = table.frame.table;
  const later = seats.filter(
    ({ seat }) => seat >= sitter.seat && table.controlOver("remove", seat),
  );
  if (later[0] !== sitter || later.length < 3) return null;
  const remove = (chosen: SeatView[]) =>
    Promise.all(chosen.map(({ seat }) => table.control({ type: "remove", seat }))).then(close);
  return (
    <SheetButton look="quiet" title={say.removeSeveral}>
      <Picker people={later} about={say.aboutSeveral(sitter.name)}>
        {(chosen) => (
          <Button look="main" disabled={!chosen.length} onClick={() => remove(chosen)}>
            {say.removeThese(chosen.length)}
          </Button>
        )}
      </Picker>
    </SheetButton>
  );
}

/** Whoever corrects their own name to one that is taken may have come back under a typo. */
function RenameForm({ control, sitter, close }: Props & { control: Rename }) {
  const table = useTable();
  const { connection } = table;
  const rename = (name: string) => connection.submit({ ...control, name }).then(close);
  const [taken, tryName, tryAgain] = useTakenName(rename);
  const [leave] = sitter.seat === table.frame.seat ? table.controls("leave") : [];

  async function swapSeats(name: string) {
    await askForSeat(connection.code, name, true);
    await connection.submit(leave ?? {});
    forget(connection.token ?? "");
  }

  if (!taken) {
    const onSubmit = leave ? tryName : rename;
    return (
      <LineForm
        label={say.name}
        initial={sitter.name}
        action={say.rename}
        look="plain"
        onSubmit={onSubmit}
      />
    );
  }
  return (
    <>
      <p>
        {taken.message} {common.isThatYou}
      </p>
      <Button look="main" onClick={() => attempt(() => swapSeats(taken.name))}>
        {common.thatIsMe}
      </Button>
      <Button onClick={tryAgain}>{common.otherName}</Button>
    </>
  );
}
