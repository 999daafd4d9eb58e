import type { Poster, Trial, TrialChoices } from "../game";
import { useLoaded } from "../hooks";
import { Button } from "../ui/Button";
import { ConfirmButton } from "../ui/Sheet";
import { attempt } from "../ui/Toast";
import { say as common } from "../words";
import { enter, isRunning, ownTable, tryAtOwnTable } from "./trials";
import { say } from "./words";

interface Props {
  game: string;
  poster: Poster;
  Choices: TrialChoices;
}

/** The choices for a game alone, and the way back to one that is still running. */
export function Alone({ game, poster, Choices }: Props) {
  const value = useLoaded(async () => ({ own: await ownTable(game) }), [game]);
  if (!value) return <p class="waiting">{common.loading}</p>;
  const running = value.own && isRunning(value.own) ? value.own : undefined;

  function starter(trial: Trial, onStarted: () => void) {
    const start = () =>
      attempt(() => tryAtOwnTable(game, trial, running?.frame.table.match).then(onStarted));
    return running ? (
      <ConfirmButton title={say.newGame} warning={say.endsRunning} onYes={start} />
    ) : (
      <Button look="main" class="pinned" onClick={start}>
        {say.openIt}
      </Button>
    );
  }

  return (
    <>
      {running && (
        <Button look="main" onClick={() => enter(running.held)}>
          {say.playOn(poster.progress(running.frame.public).stage)}
        </Button>
      )}
      <Choices starter={starter} />
    </>
  );
}
