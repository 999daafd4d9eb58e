import { numeral, phrases } from "../shell/language";
import { useTable } from "../shell/table/context";
import { Choice, Switch } from "../shell/ui/forms";
import type { Mafia } from "./table";
import { terms, w } from "./words/terms";

const say = phrases({
  semplice: w("Semplice", "Semplice", "Einfache Sprache", "Simple words"),
  aboutSemplice: w("Einfache, sanfte Worte für Kinderrunden.", "Plain, gentle words for children."),
  aboutConfessione: w(
    "Nach der Abstimmung zeigt jedes Handy die eigene Wahl.",
    "After the vote, each phone shows whom its owner voted for.",
  ),
  minutes: w("Minuten zum Diskutieren", "Minutes for the discussion"),
  aboutMinutes: w(
    "Drei bis fünf sind ideal: Wer es eilig hat, verrät sich.",
    "Three to five are best: people in a hurry give themselves away.",
  ),
  secondTie: w("Wer geht beim zweiten Gleichstand?", "Who leaves after a second tie?"),
  runnerUp: w("Der Zweitplatzierte", "The runner-up"),
  revealVictims: w(
    "Rolle des Opfers aufdecken",
    "Reveal the victim’s role",
    "Rolle der Verschwundenen zeigen",
    "Show the role of those who vanish",
  ),
  parity: w(
    "Die Hälfte genügt",
    "Parity is enough",
    "Gleich viele genügen",
    "Equal numbers are enough",
  ),
  aboutParity: w(
    "Die Mafia gewinnt schon, wenn sie die Hälfte der Lebenden stellt.",
    "The Mafia wins as soon as it makes up half of the living.",
    "Die Räuber gewinnen schon, wenn sie die Hälfte der Stadt sind.",
    "The robbers win as soon as they are half of the town.",
  ),
  aboutMinigames: w(
    "Die App stellt jeden Morgen eine Schätzfrage und verlost den Preis.",
    "Each morning the app asks for an estimate and draws the prize.",
  ),
});

type Flag = "semplice" | "confessione" | "reveal_victims" | "parity_wins" | "minigames";

export default function HouseRules() {
  const table = useTable<Mafia>();
  const { options } = table.frame.table;
  const flag = (key: Flag, label: string, hint?: string) => (
    <Switch label={label} hint={hint} value={options[key]} onChange={table.setter(key)} />
  );
  const spans = [...new Set([120, 180, 240, 300, 420, options.discussion_seconds])];
  return (
    <>
      {flag("semplice", say.semplice, say.aboutSemplice)}
      {flag("confessione", terms.confessione, say.aboutConfessione)}
      <Choice
        label={say.minutes}
        hint={say.aboutMinutes}
        value={options.discussion_seconds}
        choices={spans.map((seconds) => [
          seconds,
          numeral(seconds / 60, { maximumFractionDigits: 1 }),
        ])}
        onChange={table.setter("discussion_seconds")}
      />
      {table.frame.public === null && (
        <>
          <Choice
            label={say.secondTie}
            value={options.second_tie}
            choices={[
              ["nobody", terms.nobody],
              ["runner_up", say.runnerUp],
            ]}
            onChange={table.setter("second_tie")}
          />
          {flag("reveal_victims", say.revealVictims)}
          {flag("parity_wins", say.parity, say.aboutParity)}
          {options.narrator && flag("minigames", terms.minigames, say.aboutMinigames)}
        </>
      )}
    </>
  );
}
