import type { GameClient } from "../shell/game";
import { lazy } from "../shell/lazy";
import { NotificationsButton, TurnLimit, TurnWatch } from "../shell/turns";
import { Briefing, HouseRules } from "./HouseRules";
import { Play } from "./Play";
import type { Vienna } from "./table";
import { NotesAgain } from "./turn/Note";
import { levels, status } from "./words";
import "./vienna.css";

export default {
  title: "Vienna",
  Play,
  Screen: lazy(() => import("./Screen")),
  HouseRules,
  Briefing,
  More: TurnLimit,
  Rules: lazy(() => import("./Rules")),
  Background: TurnWatch,
  DeviceSettings: () => (
    <>
      <NotificationsButton />
      <NotesAgain />
    </>
  ),
  announcesTurns: true,
  removal: ({ name }) => status.removal(name),
  botLevel: (level) => levels[level as keyof typeof levels],
} satisfies GameClient<Vienna>;
