import { useContext, useEffect } from "preact/hooks";
import { api, type Refusal } from "../api";
import { offerInstallation, onHomeScreen } from "../install";
import keyhole from "../keyhole.svg";
import { simpleWords } from "../language";
import { Games, useGame } from "../registry";
import { go } from "../route";
import { codeIn, heldSeats, lastName } from "../seats";
import { Bar } from "../ui/Bar";
import { Button } from "../ui/Button";
import { LineForm } from "../ui/forms";
import { LanguageButton } from "../ui/LanguageButton";
import { SheetButton } from "../ui/Sheet";
import { attempt } from "../ui/Toast";
import { say as common } from "../words";
import { Alone } from "./Alone";
import { openTable } from "./opening";
import { PasswordSheet } from "./password";
import { tryAtNewTable } from "./trials";
import { say } from "./words";
import { YourTables } from "./YourTables";
import "./home.css";

/** A table's code, and then the secret of a pass. */
const DEVICE_CODE = /^(\w{6})(\w{10})$/;

export default function Home() {
  const games = useContext(Games);
  useEffect(() => {
    document.title = "Hinterzimmer";
    delete document.documentElement.dataset.game;
    simpleWords.value = false;
    offerInstallation();
  }, []);
  return (
    <div class="page">
      <Bar>
        <LanguageButton />
      </Bar>
      <main class="home">
        <header>
          <img src={keyhole} alt="" width="56" height="56" />
          <h1 data-message>Hinterzimmer</h1>
          <p class="muted">{say.motto}</p>
        </header>
        <YourTables />
        {onHomeScreen && !heldSeats.value.length && <p class="aside">{say.bringYourSeat}</p>}
        <section class="by-code">
          <LineForm
            label={onHomeScreen ? say.codeOrLink : say.haveCode}
            autocapitalize="characters"
            look="plain"
            action={say.join}
            onSubmit={joinByCode}
          />
        </section>
        <div class="posters">
          {Object.keys(games).map((game, place) => (
            <GamePoster key={game} game={game} first={!place && !heldSeats.value.length} />
          ))}
        </div>
      </main>
      <PasswordSheet />
    </div>
  );
}

/** Takes a table's or a device's code however it was typed, or a whole link, a personal one too. */
async function joinByCode(typed: string) {
  const letters = codeIn(typed);
  const [, code = letters, pass = typed.match(/\S#([\w-]+)/)?.[1]] =
    letters.match(DEVICE_CODE) ?? [];
  if (!code) throw new Error(say.codeMissing);
  await api(`/${encodeURIComponent(code)}${pass ? "/pass" : ""}`, { token: pass }).catch(
    (refusal: Refusal) => {
      if (refusal.key !== "table_closed") throw refusal;
    },
  );
  go(`/t/${code}${pass ? `#${pass}` : ""}`);
}

function GamePoster({ game, first }: { game: string; first: boolean }) {
  const poster = useGame(game, "poster");
  if (!poster) return <div class="poster" />;

  async function open(name: string) {
    const { code } = await openTable({ game, name });
    lastName.value = name;
    go(`/t/${code}`);
  }

  return (
    <section class="poster" data-poster={game} aria-label={poster.title}>
      <poster.Art />
      <div class="stack">
        <h2>
          {poster.title} <small>{poster.players()}</small>
        </h2>
        <SheetButton class="opener" action={first || undefined} title={say.openTable}>
          <LineForm
            label={common.yourName}
            initial={lastName.peek()}
            autofocus
            action={say.openIt}
            onSubmit={open}
          />
        </SheetButton>
        <p>{poster.blurb()}</p>
        <div class="row">
          {poster.trials.map((trial) =>
            "Choices" in trial ? (
              <SheetButton key={trial} title={trial.label()}>
                <Alone game={game} poster={poster} Choices={trial.Choices} />
              </SheetButton>
            ) : (
              <Button key={trial} onClick={() => attempt(() => tryAtNewTable(game, trial))}>
                {trial.label()}
              </Button>
            ),
          )}
        </div>
      </div>
    </section>
  );
}
