/** Games against bots, from the home page. */

import type { Control, Frame, Trial } from "../game";
import { frameAt, send } from "../people/crossing";
import { go } from "../route";
import { type HeldSeat, heldSeats, hold, lastName } from "../seats";
import { openTable } from "./opening";
import { say } from "./words";

export interface OwnTable {
  held: HeldSeat;
  frame: Frame;
}

export const isRunning = ({ frame }: OwnTable) => frame.public !== null && !frame.result;

/** The table at which this browser plays a game alone, unless it is gone or people have joined. */
export async function ownTable(game: string): Promise<OwnTable | undefined> {
  for (const held of heldSeats.value.filter(({ alone, left }) => alone === game && !left)) {
    const frame = await frameAt(held);
    const [me, ...others] = frame?.table.seats.filter(({ bot }) => !bot) ?? [];
    if (frame && me?.seat === frame.seat && !me.departure && !others.length) return { held, frame };
  }
  return undefined;
}

export function enter(held: HeldSeat) {
  hold(held);
  go(`/t/${held.code}`);
}

async function newTable(game: string, { options }: Trial): Promise<HeldSeat> {
  const { code, token } = await openTable({ game, name: lastName.value || say.guest, options });
  return { code, token };
}

async function start(held: HeldSeat, { bots, lesson }: Trial) {
  for (const level of bots) await send(held, { type: "add_bot", level });
  await send(held, { type: "start", lesson });
}

export async function tryAtNewTable(game: string, trial: Trial) {
  const held = await newTable(game, trial);
  await start(held, trial);
  enter(held);
}

/**
 * Starts a game at the table that is kept for it. Of running games it ends only the match that
 * its player has agreed to end, and leads to any other: a second tap or tab has just started that.
 */
export async function tryAtOwnTable(game: string, trial: Trial, agreed?: number) {
  const own = await ownTable(game);
  if (own && isRunning(own) && own.frame.table.match !== agreed) return enter(own.held);
  const held = own?.held ?? { ...(await newTable(game, trial)), alone: game };
  hold(held);
  const bots = own ? await clear(own, trial) : trial.bots;
  await start(held, { ...trial, bots });
  enter(held);
}

/**
 * Takes a table back to its lobby with the trial's options, and returns the bots still to be seated.
 * A bot that is wanted again keeps its seat, and with that its wins.
 */
async function clear({ held, frame }: OwnTable, { options, bots }: Trial) {
  let { controls, table } = frame;
  for (const type of ["resign", "abandon", "rematch"] satisfies Control["type"][]) {
    const control = controls.find((each) => each.type === type);
    if (control) ({ controls, table } = await send(held, control));
  }
  const missing = [...bots];
  for (const { seat, bot, sits_out } of table.seats) {
    if (bot && !sits_out && missing.includes(bot)) missing.splice(missing.indexOf(bot), 1);
    else if (bot || sits_out) await send(held, { type: bot ? "remove" : "sit_in", seat });
  }
  await send(held, { type: "set_options", options } as Control);
  return missing;
}
