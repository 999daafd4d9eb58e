import type { AnyMove, Private, Public } from "protocol/vienna";
import { api } from "../../shell/api";
import type { Control, Frame, Seat } from "../../shell/game";
import { retrying } from "../../shell/retry";
import { Table } from "../../shell/table/context";
import { attempt } from "../../shell/ui/Toast";
import type { Vienna } from "../table";
import { PATIENCE_MS } from "./judging";
import type { Attempt } from "./memory";

/** How a second try stands. docs/protocol.md explains the fields. */
export interface TryView {
  moves: AnyMove[];
  seat: Seat;
  bots: Record<Seat, string>;
  public: Public;
  private: Private;
  prompt: Frame<Vienna>["prompt"];
  result: Frame["result"];
  undo: boolean;
  first_turn: number | null;
  bot_pause: number | null;
}

/** Asks one of a second try's routes, such as `/bot`, about the position after these moves. */
export type Ask = <T = TryView>(route: string, moves: AnyMove[]) => Promise<T>;

export function askerFor(real: Table<Vienna>, position: number): Ask {
  return (route, moves) => {
    const [path, query] = route.split("?");
    const url = `/replay/${position}/try${path}${real.ofThisGame}${query ? `&${query}` : ""}`;
    const call = { token: real.connection.token, body: { moves }, timeoutMs: PATIENCE_MS };
    return api(real.connection.route(url), call);
  };
}

/** A second try as a table, so that the ordinary turn is played on it. */
export class TryTable extends Table<Vienna> {
  constructor(
    real: Table<Vienna>,
    private readonly view: TryView,
    current: Attempt,
    private readonly ask: Ask,
    private readonly show: (view: TryView) => void,
  ) {
    super(frameOf(real.frame, view, current), real.connection, real.game);
  }

  override submit(move: AnyMove) {
    return this.goTo([...this.view.moves, move]);
  }

  /** There is no control but the undo, and none may reach the real table. */
  override control = async ({ type }: Control) =>
    type === "undo" && attempt(() => this.goTo(this.view.moves.slice(0, -1)));

  override fetch<T>(route: string) {
    return this.ask<T>(route, this.view.moves);
  }

  override get ofThisGame() {
    return "";
  }

  private async goTo(moves: AnyMove[]) {
    this.show(await retrying(() => this.ask("", moves)));
  }
}

/** Whether the turn is over, and its verdict is on show. */
export function awaitsVerdict(view: TryView, { playsOn }: Attempt): boolean {
  return view.first_turn !== null && !playsOn;
}

function frameOf({ table }: Frame<Vienna>, view: TryView, current: Attempt): Frame<Vienna> {
  const seats = table.seats.map(({ seat, name }) => ({ seat, name, bot: view.bots[seat] }));
  const prompt = awaitsVerdict(view, current) ? null : view.prompt;
  // A decision that was a change of mind begins with no cards laid, like any other.
  const laid = prompt?.awaited === false ? null : view.private.laid;
  return {
    table: { ...table, seats, match: current.id, hints: Boolean(current.playsOn), turns: [] },
    seat: view.seat,
    controls: view.undo
      ? [{ type: "undo", move: String(view.moves.length), of: "", seen: false }]
      : [],
    public: view.public,
    // A first game's guide would tell the player what to try.
    private: { ...view.private, laid, guide: null, stand_in: false },
    prompt: prompt && { ...prompt, awaited: true },
    result: view.result && { ...view.result, uncounted: [] },
  };
}
