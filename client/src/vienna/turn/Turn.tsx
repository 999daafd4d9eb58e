import type { FunctionComponent } from "preact";
import type { Public } from "protocol/vienna";
import { Deeds } from "../desk/Deeds";
import { Log, useLatest } from "../desk/Log";
import { happening } from "../sentences/happening";
import { useVienna } from "../table";
import { status as say } from "../words";
import { Action, Payment, Sending } from "./Action";
import { PassedOver } from "./Budget";
import { Cards } from "./Cards";
import { Bill, Purchase, Recall } from "./RoofSteps";
import { Task } from "./Task";
import { DrawerSwap, Missions, TurnEnd } from "./TurnSteps";

const STEPS: Record<Public["step"], FunctionComponent> = {
  cards: Cards,
  drawer: DrawerSwap,
  action: Action,
  agent: Sending,
  payment: Payment,
  mission: Missions,
  end: TurnEnd,
  purchase: Purchase,
  price: Bill,
  wages: Bill,
  recall: Recall,
  over: Waiting,
};

/** What this seat has to do now. */
export function Turn() {
  const { table, city } = useVienna();
  const Step = table.frame.prompt ? STEPS[city.step] : Waiting;
  return <Step key={city.round} />;
}

function Waiting() {
  const { city, name, hasStandIn } = useVienna();
  const awaiting = (seat: number) =>
    hasStandIn(seat) ? say.waitingForBot : say.waitingFor(name(seat));
  const action = city.turn === null ? say.laying : awaiting(city.turn);
  return (
    <Task title={happening(city, name, hasStandIn)} topic="waiting" action={action} waiting>
      <PassedOver />
      <Deeds />
      <Log entries={useLatest()} />
    </Task>
  );
}
