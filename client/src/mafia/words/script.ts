import type { Options, Public } from "protocol/mafia";
import type { Seat } from "../../shell/game";
import { listed, numeral, phrases, word } from "../../shell/language";
import { roles, terms, w } from "./terms";

/** What the voice of Palermo says, be it a Maestro's or a device's. */
export const lines = phrases({
  welcome: w(
    "Willkommen in Palermo. Nicht jeder an diesem Tisch ist, was er scheint.",
    "Welcome to Palermo. Not everyone at this table is what they seem.",
  ),
  readRoles: w(
    "Lest verdeckt eure Rolle, bestätigt sie und deckt euer Display ab.",
    "Read your role in secret, confirm it and cover your display.",
  ),
  nightfall: w(
    "Nacht über Palermo. Alle schließen die Augen.",
    "Night falls on Palermo. Everyone, close your eyes.",
  ),
  everyonePicks: w(
    "Nacht über Palermo. Jeder wählt jetzt still eine Person.",
    "Night falls on Palermo. Everyone now picks somebody, in silence.",
  ),
  familyWakes: w(
    "Die Mafiosi erwachen. Einigt euch lautlos und zeigt auf euer Opfer.",
    "The Mafiosi wake. Agree in silence and point at your victim.",
    "Die Räuber wachen auf. Zeigt leise auf die Person, die verschwinden soll.",
    "The robbers wake up. Point quietly at the person who is to vanish.",
  ),
  lawWakes: w(
    "Die Mafiosi schlafen ein. Der Carabiniere erwacht und zeigt auf eine Person.",
    "The Mafiosi go to sleep. The Carabiniere wakes and points at somebody.",
    "Die Räuber schlafen ein. Der Detektiv wacht auf und zeigt auf eine Person.",
    "The robbers go to sleep. The detective wakes up and points at somebody.",
  ),
  lawLearns: w(
    "Daumen hoch heißt: Diese Person gehört zur Familie.",
    "Thumbs up means: this person belongs to the family.",
    "Daumen hoch heißt: Diese Person ist ein Räuber.",
    "Thumbs up means: this person is a robber.",
  ),
  sleepAgain: w("Schließt wieder die Augen.", "Close your eyes again."),
  dawn: w("Die Glocken läuten, und Palermo erwacht.", "The bells ring, and Palermo wakes."),
  pouches: w("Schaut alle in euren Beutel.", "Everyone, look into your pouch."),
  debate: w(
    "Wer hat etwas bemerkt? Wer ist zu still, wer zu laut? Palermo hat das Wort.",
    "Who has noticed something? Who is too quiet, who too loud? Palermo has the floor.",
  ),
  dispatches: w(
    "Depeschen für alle! Lest sie verdeckt.",
    "A Depesche for everyone! Read it in secret.",
    "Nachrichten für alle! Lest sie verdeckt.",
    "A message for everyone! Read it in secret.",
  ),
  vote: w(
    "Das Tribunal ist eröffnet. Wählt geheim, wer Palermo verlassen muss.",
    "The tribunal is open. Vote in secret on who must leave Palermo.",
    "Jetzt wird abgestimmt. Wählt geheim, wer die Stadt verlassen soll.",
    "Time to vote. Choose in secret who should leave town.",
  ),
  tie: (names: string) => w(`Gleichstand zwischen ${names}.`, `It is a tie between ${names}.`),
  voteAgain: (names: string) =>
    w(
      `Stimmt noch einmal ab, nur noch über ${names}.`,
      `Vote once more, this time only between ${names}.`,
    ),
  banished: (name: string, role: string) =>
    w(
      `${name} wird aus Palermo verbannt und war … ${role}.`,
      `${name} is banished from Palermo, and turns out to be … ${role}.`,
      `${name} muss die Stadt verlassen und war … ${role}.`,
      `${name} has to leave town, and turns out to be … ${role}.`,
    ),
  wasRole: (role: string) => w(`Die Rolle: ${role}.`, `The role was ${role}.`),
  nobodyBanished: w("Heute muss niemand gehen.", "Nobody has to leave today."),
  confess: w(
    "Zeigt, wen ihr gewählt habt, und sagt kurz, warum.",
    "Show whom you voted for, and say briefly why.",
  ),
  tempo: (seconds: number) =>
    w(
      `Ruft „Stopp!“, wenn ihr glaubt, dass ${seconds} Sekunden um sind.`,
      `Call “Stop!” when you think that ${seconds} seconds are up.`,
    ),
  tempoByPhone: (seconds: number) =>
    w(
      `Tippt auf „Stopp!“, wenn ihr glaubt, dass ${seconds} Sekunden um sind.`,
      `Tap “Stop!” when you think that ${seconds} seconds are up.`,
    ),
  estimate: w("Eine Schätzfrage:", "Time for an estimate:"),
});

type Named = (seat: Seat) => string;

/** The sentences that everybody may hear in this scene. */
export function announcement(town: Public, options: Options, name: Named): string[] {
  const sentences = [...applause(town, name), ...scene(town, options, name)];
  return sentences.filter((sentence) => typeof sentence === "string");
}

export function applause({ applause }: Public, name: Named): string[] {
  const { solution, winner = null } = applause ?? {};
  return [
    ...(solution ? [terms.solution(quantity(solution.answer, word(solution.unit)))] : []),
    ...(winner === null ? [] : [terms.wonMinigame(name(winner))]),
  ];
}

/** Four digits stay ungrouped, as years are written. */
export function quantity(value: number, unit = ""): string {
  return `${numeral(value, { useGrouping: Math.abs(value) >= 10_000 })} ${unit}`.trim();
}

/** A finalist who has been removed no longer has the floor. */
export function floor({ finalists, speaker }: Public, name: Named): string | undefined {
  return speaker !== null && finalists.includes(speaker) ? terms.speaks(name(speaker)) : undefined;
}

function scene(town: Public, options: Options, name: Named): unknown[] {
  const roleOf = (seat: Seat | null) => town.players.find((player) => player.seat === seat)?.role;
  const finalists = listed(town.finalists.map(name));
  switch (town.phase) {
    case "deal":
      return [lines.welcome];
    case "roles":
      return [lines.readRoles];
    case "night":
      return [options.narrator ? lines.everyonePicks : lines.nightfall];
    case "morning": {
      const victim = town.newspaper?.victim ?? null;
      const role = roleOf(victim);
      const news = victim === null ? terms.allWell : terms.obituary(name(victim));
      return [news, role && lines.wasRole(roles[role]), lines.pouches];
    }
    case "day":
      return [town.envelope ? lines.dispatches : lines.debate];
    case "tribunal":
      return [lines.vote];
    case "defence":
      if (town.finalists.length < 2) return [lines.nobodyBanished];
      return [lines.tie(finalists), floor(town, name)];
    case "runoff":
      return [town.finalists.length < 2 ? lines.nobodyBanished : lines.voteAgain(finalists)];
    case "banishment": {
      const role = roleOf(town.banished);
      const news = role
        ? lines.banished(name(town.banished ?? -1), roles[role])
        : lines.nobodyBanished;
      return [news, options.confessione && lines.confess];
    }
    case "minigame":
      return town.minigame?.question ? [lines.estimate, word(town.minigame.question)] : [];
    case "over":
      return town.winner === "mafia"
        ? [`${terms.mafiaWins}.`, terms.mafiaRules]
        : [`${terms.amiciWin}.`, terms.palermoClean];
  }
}
