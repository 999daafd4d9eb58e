import type { Translation } from "../../language";
import type english from "../en/past";

export default {
  say: {
    rematch: "Gioca ancora",
    waitingForRematch: (host) => `${host} può avviare la prossima partita.`,
    toLobby: "Vai alla sala d’attesa",
    toGame: "Torna alla partita in corso",
    begun: "La nuova partita è iniziata",
    past: "Partite passate",
    older: "Mostra le partite precedenti",
    game: (number) => `Partita ${number}`,
    won: "Vittoria:",
    lost: (names) => `Sconfitta: ${names}`,
    standing: "Vittorie",
    tonight: "Stasera",
    allTime: "Di sempre",
    scores: "Punti",
    average: "Media",
    best: "Record",
    against: (level) => `contro il bot (${level})`,
    duels: (ahead, behind) => `${ahead} davanti, ${behind} dietro`,
    winsOf: (wins, games) => `${wins} su ${games}`,
    resigned: "resa",
    byBot: "giocata da un bot, non conta",
  },
} satisfies Translation<typeof english>;
