import type { Translation } from "../../language";
import type english from "../en/past";

export default {
  say: {
    rematch: "Noch eine Partie",
    waitingForRematch: (host) => `${host} kann die nächste Partie starten.`,
    toLobby: "Weiter zur Lobby",
    toGame: "Zurück zur aktuellen Partie",
    begun: "Die nächste Partie hat begonnen",
    past: "Bisherige Partien",
    older: "Ältere Partien zeigen",
    game: (number) => `Partie ${number}`,
    won: "Gewonnen:",
    lost: (names) => `Verloren: ${names}`,
    standing: "Siege",
    tonight: "Heute",
    allTime: "Gesamt",
    scores: "Punkte",
    average: "Schnitt",
    best: "Rekord",
    against: (level) => `gegen Bot (${level})`,
    duels: (ahead, behind) => `${ahead}× vorn, ${behind}× hinten`,
    winsOf: (wins, games) => `${wins} von ${games}`,
    resigned: "aufgegeben",
    byBot: "vom Bot gespielt, zählt nicht",
  },
} satisfies Translation<typeof english>;
