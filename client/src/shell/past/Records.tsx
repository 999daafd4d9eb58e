import type { ScoreRecord } from "protocol/shell";
import { useLoaded } from "../hooks";
import { formats } from "../language";
import { useGame } from "../registry";
import { say } from "./words";

interface Props {
  game: string;
  finished: number;
  read: (route: string) => Promise<ScoreRecord[]>;
}

/** Each person's scores in the latest games, and how they fared against the bots. */
export default function Records({ game, finished, read }: Props) {
  const records = useLoaded(() => read("/records"), [finished])?.filter(
    ({ games, unscored = 0, bots }) => games > unscored || Object.keys(bots).length,
  );
  const client = useGame(game, "client");
  if (!records?.length || !client) return null;
  return (
    <table class="standing records">
      <thead>
        <tr>
          <th scope="col">
            <h2>{say.scores}</h2>
          </th>
          <th scope="col">{say.average}</th>
          <th scope="col">{say.best}</th>
        </tr>
      </thead>
      {records.map(({ name, games, unscored = 0, average, best, bots }) => (
        <tbody key={name}>
          <tr>
            <th scope="row">{name}</th>
            <td>
              {games > unscored
                ? average.toLocaleString(formats(), { maximumFractionDigits: 1 })
                : "–"}
            </td>
            <td>{games > unscored ? best : "–"}</td>
          </tr>
          {Object.entries(bots).map(([level, { ahead, behind }]) => (
            <tr key={level} class="duels">
              <td>{say.against(client.botLevel?.(level) ?? level)}</td>
              <td colSpan={2}>{say.duels(ahead, behind)}</td>
            </tr>
          ))}
        </tbody>
      ))}
    </table>
  );
}
