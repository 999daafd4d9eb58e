import type { Cast, Public } from "protocol/mafia";
import type { Seat } from "../../shell/game";
import { listed, phrases, word } from "../../shell/language";
import { items, minigames, roles, stakes, terms, verdicts, w } from "../words/terms";

type Entry = NonNullable<Public["chronicle"]>[number];
type Named = (seat: Seat) => string;

const told = phrases({
  wants: (by: string, target: string) =>
    w(
      `${by} will ${target} aus dem Weg haben.`,
      `${by} wants ${target} out of the way.`,
      `${by} will, dass ${target} verschwindet.`,
      `${by} wants ${target} to vanish.`,
    ),
  suspects: (by: string, target: string) =>
    w(`${by} verdächtigt ${target}.`, `${by} suspects ${target}.`),
  noAttack: w(
    "In dieser Nacht gibt es keinen Anschlag.",
    "There is no attack this night.",
    "In dieser Nacht verschwindet niemand.",
    "Nobody vanishes this night.",
  ),
  killed: (name: string) =>
    w(
      `Die Familie schlägt zu: ${name} stirbt.`,
      `The family strikes: ${name} dies.`,
      `Die Räuber lassen ${name} verschwinden.`,
      `The robbers make ${name} vanish.`,
    ),
  saved: (name: string) =>
    w(
      `Die Familie greift ${name} an, doch Protetto vereitelt den Anschlag.`,
      `The family attacks ${name}, but Protetto foils it.`,
      `Die Räuber wählen ${name}, doch der Schutz wirkt.`,
      `The robbers choose ${name}, but the protection works.`,
    ),
  caught: (by: string, target: string) =>
    w(
      `${by} überprüft ${target}: ein Mafioso!`,
      `${by} checks ${target}: a Mafioso!`,
      `${by} überprüft ${target}: ein Räuber!`,
      `${by} checks ${target}: a robber!`,
    ),
  cleared: (by: string, target: string) =>
    w(`${by} überprüft ${target}: unschuldig.`, `${by} checks ${target}: innocent.`),
  mission: (title: string, name: string, task: string) =>
    w(`${title} für ${name}: ${task}`, `${title} for ${name}: ${task}`),
  lapsed: w("Verfallen", "Lapsed"),
  decoys: w(
    "Eine Runde Depeschen, alle belanglos.",
    "A Depesche for everyone, and all of them trivia.",
    "Eine Runde Nachrichten, alle nur Spaß.",
    "A round of messages, all just for fun.",
  ),
  changed: (title: string, name: string, was: string, role: string) =>
    w(
      `${title} an ${name}: Aus ${was} wird ${role}.`,
      `${title} to ${name}: ${was} turns ${role}.`,
    ),
  awarded: (name: string, game: string, item: string) =>
    w(
      `${name} gewinnt „${game}“. Der Preis: ${item}.`,
      `${name} wins “${game}”. The prize: ${item}.`,
    ),
  ballot: w(
    "Das Tribunal stimmt ab.",
    "The tribunal votes.",
    "Die Stadt stimmt ab.",
    "The town votes.",
  ),
  runoff: w("Stichwahl.", "A runoff.", "Zweite Abstimmung.", "A second vote."),
  noVotes: w("Niemand gibt eine Stimme ab.", "Nobody casts a vote."),
  against: (target: string, count: number, voters: string) =>
    w(`${count} gegen ${target}: ${voters}.`, `${count} against ${target}: ${voters}.`),
  twice: (name: string) => w(`${name} (doppelt)`, `${name} (twice)`),
  silenced: (name: string) => w(`${name} (zählt nicht)`, `${name} (not counted)`),
  spared: (names: string) =>
    w(
      `Protetto rettet ${names}.`,
      `Protetto saves ${names}.`,
      `Der Schutz rettet ${names}.`,
      `Protection saves ${names}.`,
    ),
  removed: (name: string) => w(`${name} verlässt den Tisch.`, `${name} leaves the table.`),
});

/** What really happened, day by day. Each paragraph is a sentence and its details. */
export function story(town: Public, name: Named): { day: number; paragraphs: string[][] }[] {
  const entries = town.chronicle ?? [];
  const dayOf = (entry: Entry) => Math.max(1, entry.day);
  return [...new Set(entries.map(dayOf))].map((day) => ({
    day,
    paragraphs: entries.filter((entry) => dayOf(entry) === day).map((entry) => tell(entry, name)),
  }));
}

function tell(entry: Entry, name: Named): string[] {
  switch (entry.type) {
    case "picked":
      return [
        (entry.role === "mafioso" ? told.wants : told.suspects)(name(entry.by), name(entry.target)),
      ];
    case "attacked":
      if (entry.target === null) return [told.noAttack];
      return [(entry.saved ? told.saved : told.killed)(name(entry.target))];
    case "checked":
      return [(entry.mafioso ? told.caught : told.cleared)(name(entry.by), name(entry.target))];
    case "mission_ended":
      return [
        told.mission(terms.mission, name(entry.holder), word(entry.task)),
        `${stakes[entry.stake]}. ${entry.verdict ? verdicts[entry.verdict] : told.lapsed}.`,
      ];
    case "dispatched":
      if (entry.target === null || !entry.was || !entry.role) return [told.decoys];
      return [
        told.changed(terms.dispatch, name(entry.target), roles[entry.was], roles[entry.role]),
      ];
    case "awarded":
      return [told.awarded(name(entry.target), minigames[entry.kind], items[entry.item])];
    case "voted":
      return [entry.runoff ? told.runoff : told.ballot, ...count(entry.votes, name)];
    case "sentenced": {
      const rescue = entry.spared.length ? `${told.spared(listed(entry.spared.map(name)))} ` : "";
      const end =
        entry.target === null ? terms.nobodyLeaves : `${name(entry.target)} ${terms.isBanished}`;
      return [`${rescue}${end}.`];
    }
    case "removed":
      return [told.removed(name(entry.target))];
  }
}

function count(votes: Cast[], name: Named): string[] {
  const voter = ({ by, weight }: Cast) =>
    [told.silenced(name(by)), name(by), told.twice(name(by))][weight] ?? "";
  const piles = [...new Set(votes.map((vote) => vote.target))].map((target) => {
    const pile = votes.filter((vote) => vote.target === target);
    return { target, pile, total: pile.reduce((sum, vote) => sum + vote.weight, 0) };
  });
  piles.sort((one, other) => other.total - one.total);
  const lines = piles.map(({ target, pile, total }) =>
    told.against(name(target), total, listed(pile.map(voter))),
  );
  return lines.length ? lines : [told.noVotes];
}
