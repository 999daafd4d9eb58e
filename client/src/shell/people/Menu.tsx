import { DoorOpen, House, QrCode, SlidersHorizontal, Smartphone, Users } from "lucide-preact";
import { PastButton } from "../past/PastButton";
import Devices from "../returning/Devices";
import { go } from "../route";
import { useTable } from "../table/context";
import { Invite } from "../table/Invite";
import { Button } from "../ui/Button";
import { LanguageButton } from "../ui/LanguageButton";
import { SheetButton } from "../ui/Sheet";
import { say as common } from "../words";
import { Exits } from "./Exits";
import { HouseRules, ScreenLink } from "./More";
import { People } from "./People";
import { say } from "./words";

export default function Menu({ close }: { close: () => void }) {
  const table = useTable();
  const { game, frame, connection } = table;
  const mayEnd =
    frame.seat === frame.table.owner ||
    table.controls("leave").length + table.controls("abandon").length > 0;
  return (
    <div class="menu">
      <SheetButton title={say.invite} icon={<QrCode />}>
        <Invite />
        {frame.public !== null && frame.table.access === "open" && <p>{say.aboutReturning}</p>}
        <ScreenLink />
      </SheetButton>
      <SheetButton title={say.people} icon={<Users />}>
        <People />
      </SheetButton>
      <SheetButton title={say.settings} icon={<SlidersHorizontal />}>
        {game.DeviceSettings && <game.DeviceSettings />}
        <h3>{say.houseRules}</h3>
        <HouseRules />
      </SheetButton>
      <PastButton table={frame.table} token={connection.token} onOpen={close} />
      {frame.seat !== null && table.me?.departure !== "removed" && (
        <SheetButton title={say.myDevices} icon={<Smartphone />}>
          <Devices />
        </SheetButton>
      )}
      <LanguageButton named />
      <Button onClick={() => go("/")}>
        <House /> {common.toHome}
      </Button>
      {mayEnd && (
        <SheetButton title={say.exits} icon={<DoorOpen />}>
          <Exits close={close} />
        </SheetButton>
      )}
    </div>
  );
}
