import type { Translation } from "../../../shell/language";
import type english from "../en/ending";

export default {
  ending: {
    scoring: "Wertung",
    chart: "Verlauf",
    replay: "Rückblick",
    review: "Analyse",
    fetching: "Die Akte wird geholt …",
    byBot: "vom Bot",
  },

  sources: {
    squares: "Plätze",
    markers: "Anzeiger",
    abilities: "Fähigkeiten",
    missions: "Aufträge",
    tiles: "Plättchen",
    sets: "Fünfersätze",
    cash_box: "Geldkassette",
    desk_tiles: "Ausstattung",
    majority: "Mehrheit",
  },

  reasons: {
    squares: "1 Punkt je Weg eines umstellten Platzes",
    markers: "1 Punkt je eigenes Plättchen der Art, die man vorzog",
    abilities: "was die Texte in den Schubladen brachten",
    missions: "der Lohn erfüllter Aufträge",
    tiles: "jedes zählt den Wert seiner Leiste",
    sets: "für je fünf verschiedene Plättchen",
    cash_box: "für die Münzen darin",
    desk_tiles: "Telefon, Skizze, Siegel und Kassette",
    majority: "für die meisten Agenten in der Stadt",
  },

  scoring: {
    why: "Wofür gab es Punkte?",
    title: "Schlusswertung",
    total: "Summe",
    resigned: (name) => `${name} hat aufgegeben.`,
    brokenOff: (round) =>
      `Die Punkte sind der Stand von Runde ${round} und zählen für keinen Rekord.`,
    mostlyBot: (name) =>
      `Ein Bot hat die meisten Entscheidungen für ${name} getroffen. Die Partie zählt für ${name} deshalb nicht.`,
    botFinished: (name) =>
      `Am Ende hat ein Bot für ${name} gespielt. Die Partie zählt für ${name} deshalb nicht.`,
  },

  ties: {
    pieces: (count) => `${count}\u00a0Stück`,
    majority: "Gleich viele Agenten:",
    victory: "Gleich viele Punkte:",
    before: (one, other, why) => `${one} liegt vor ${other}, ${why}.`,
    schilling: (more, less) => `mit ${more} zu ${less} Schilling`,
    bribes: (more, less) => `mit ${more} zu ${less} Bestechungsmitteln`,
    agents: (more, less) => `mit ${more} zu ${less} Agenten in der Stadt`,
    turn_order: () => "weil zuletzt später am Zug",
  },

  chart: {
    race: "Punktestand nach jeder Runde",
    bySource: "Woher die Punkte kamen",
    end: "Ende",
  },
} satisfies Translation<typeof english>;
