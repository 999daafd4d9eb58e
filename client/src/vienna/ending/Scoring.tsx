import type { ComponentChildren } from "preact";
import type { Ending, Standing } from "protocol/vienna";
import { Name } from "../../shell/ui/Name";
import { Pawn } from "../art/Agent";
import { happening } from "../sentences/happening";
import { at, useVienna } from "../table";
import { categoriesOf, scoreAfter } from "./count";
import { useNamesFit } from "./names";
import { Ties, Working } from "./Working";
import { reasons, scoring as say, sources } from "./words";

export type Source = keyof typeof sources;

export function useSourcesInPlay(ending: Ending): Source[] {
  const { full } = useVienna();
  const all = Object.keys(at(ending.standings, 0).in_play) as Source[];
  return all.filter((source) => full || source !== "missions");
}

/** Why the points do not tell the whole result: who gave up, and for whom it does not count. */
export function useRemarks(ending: Ending): string {
  const { table, city, name } = useVienna();
  const { resigned = [], uncounted = [] } = table.frame.result ?? {};
  const byBot = (seat: number) =>
    ending.standings.some((each) => each.seat === seat && each.by_bot);
  return [
    ...resigned.map((seat) => say.resigned(name(seat))),
    ...(ending.broken_off ? [say.brokenOff(city.round)] : []),
    ...uncounted.map((seat) => (byBot(seat) ? say.mostlyBot : say.botFinished)(name(seat))),
  ].join(" ");
}

export function Scoring({
  ending,
  counted,
  done,
}: {
  ending: Ending;
  counted: number;
  done: boolean;
}) {
  const { city, name } = useVienna();
  const inPlay = useSourcesInPlay(ending);
  const remarks = useRemarks(ending);
  const categories = categoriesOf(ending) as Source[];
  // By seat, because the order of the ranking would give the winner away.
  const players = city.desks.flatMap(({ seat }) =>
    ending.standings.filter((each) => each.seat === seat),
  );
  const namesFit = useNamesFit(players.map(({ seat }) => seat));
  const row = (title: string, points: (player: Standing) => ComponentChildren, look = "") => (
    <tr key={title} class={look}>
      <th scope="row">{title}</th>
      {players.map((player) => (
        <td key={player.seat} data-winner={done && player === ending.standings[0]}>
          {points(player)}
        </td>
      ))}
    </tr>
  );
  const total = (player: Standing) => {
    const points = scoreAfter(player, counted);
    return city.resigned?.includes(player.seat) ? <span class="forfeited">{points}</span> : points;
  };
  return (
    <div class="scoring">
      <h2 data-message>{done ? <span class="rubber">{happening(city, name)}</span> : say.title}</h2>
      {done && remarks && <p class="remarks">{remarks}</p>}
      {!namesFit && (
        <ul class="players" aria-hidden="true">
          {players.map(({ seat }) => (
            <li key={seat}>
              <Pawn seat={seat} /> <Name>{name(seat)}</Name>
            </li>
          ))}
        </ul>
      )}
      <table>
        <thead>
          <tr>
            <td />
            {players.map(({ seat }) => (
              <th key={seat} scope="col">
                <Pawn seat={seat} />{" "}
                <small class={namesFit ? undefined : "unseen"}>
                  {namesFit ? <Name>{name(seat)}</Name> : name(seat)}
                </small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {inPlay.map((source) =>
            row(sources[source], (player) => player.in_play[source], "in-play"),
          )}
          {categories.map((category, place) =>
            row(
              sources[category],
              (player) =>
                place < counted && (
                  <>
                    {player.final[category]}
                    <Working category={category} terms={player.working[category] ?? []} />
                  </>
                ),
              place === counted - 1 ? "counting" : "",
            ),
          )}
        </tbody>
        <tfoot>{row(say.total, total)}</tfoot>
      </table>
      {done && <Ties ties={ending.ties} />}
      <details class="reasons">
        <summary>{say.why}</summary>
        {[...inPlay, ...categories].map((source) => (
          <p key={source}>
            <b>{sources[source]}:</b> {reasons[source]}
          </p>
        ))}
      </details>
    </div>
  );
}
