import { ChevronRight } from "lucide-preact";
import { useState } from "preact/hooks";
import type { FinishedGame, Standing } from "protocol/shell";
import { api } from "../api";
import type { Frame } from "../game";
import { useLoaded } from "../hooks";
import { formats, listed } from "../language";
import { lazy } from "../lazy";
import { go } from "../route";
import { Button } from "../ui/Button";
import { attempt } from "../ui/Toast";
import { gameAddress } from "./address";
import { Ranking } from "./Standing";
import { say } from "./words";

const Records = lazy(() => import("./Records"));

const AT_FIRST = 3;
const AT_A_TIME = 20;

export interface Props {
  table: Frame["table"];
  token: string | null;
  /** Called before the address turns to the game that was tapped. */
  onOpen?: () => void;
}

/** A table's finished games, the latest first, and its standing. */
export function PastGames({ table: { code, game, finished, seats }, token, onOpen }: Props) {
  const read = <T,>(route: string) => api<T>(`/${code}${route}`, { token });
  const records = useLoaded(() => read<Standing>("/standing"), [finished, seats.length]);
  const latest = useLoaded(() => read<FinishedGame[]>("/games"), [finished]);
  const open = (number: number) => {
    onOpen?.();
    go(gameAddress(code, number));
  };
  return (
    <>
      <Games key={finished} latest={latest ?? []} read={read} onOpen={open} />
      {records && <Ranking records={records} />}
      {latest?.some(({ result }) => result.scores) && (
        <Records game={game} finished={finished} read={read} />
      )}
    </>
  );
}

interface GamesProps {
  latest: FinishedGame[];
  read: (route: string) => Promise<FinishedGame[]>;
  onOpen: (number: number) => void;
}

function Games({ latest, read, onOpen }: GamesProps) {
  const [older, setOlder] = useState<FinishedGame[]>([]);
  const [count, setCount] = useState(AT_FIRST);
  const games = [...older, ...latest].reverse();
  const oldest = games[games.length - 1]?.number ?? 1;

  async function showMore() {
    if (count + AT_A_TIME > games.length && oldest > 1) {
      setOlder([...(await read(`/games?before=${oldest}`)), ...older]);
    }
    setCount(count + AT_A_TIME);
  }

  return (
    <>
      <ol class="past-games">
        {games.slice(0, count).map((game) => (
          <li key={game.number}>
            <Button look="bare" onClick={() => onOpen(game.number)}>
              <Summary game={game} />
              <ChevronRight />
            </Button>
          </li>
        ))}
      </ol>
      {(count < games.length || oldest > 1) && (
        <Button onClick={() => attempt(showMore)}>{say.older}</Button>
      )}
    </>
  );
}

function Summary({ game: { number, ended, result, players } }: { game: FinishedGame }) {
  const score = (seat: number) => result.scores?.[seat] ?? 0;
  const seats = Object.keys(players).map(Number);
  const resigned = (seat: number) => Boolean(result.resigned?.includes(seat));
  seats.sort((one, other) => +resigned(one) - +resigned(other) || score(other) - score(one));
  const remark = (seat: number) => {
    if (resigned(seat)) return say.resigned;
    return result.uncounted?.includes(seat) ? `${score(seat)}, ${say.byBot}` : score(seat);
  };
  const names = (won: boolean) =>
    seats
      .filter((seat) => result.winners.includes(seat) === won)
      .map((seat) => `${players[seat]}${result.scores ? `\u00a0(${remark(seat)})` : ""}`);
  const [winners, others] = [names(true), names(false)];
  const date = new Date(ended * 1000).toLocaleString(formats(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return (
    <span>
      <b>{say.game(number)}</b> <small>{date}</small>{" "}
      {winners.length > 0 && (
        <span>
          <em>{say.won}</em> {listed(winners)}
        </span>
      )}{" "}
      {others.length > 0 && <small>{say.lost(listed(others))}</small>}
    </span>
  );
}
