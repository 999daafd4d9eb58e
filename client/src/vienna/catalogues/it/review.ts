import type { Translation } from "../../../shell/language";
import type english from "../en/review";

const decisions = (n: number) => `${n}\u00a0${n === 1 ? "decisione" : "decisioni"}`;

export default {
  review: {
    title: "Punti persi",
    costliestFirst: "Prima le peggiori",
    progress: (done, all) => `Il maestro controlla: ${done} su ${all}`,
    patience:
      "Possono volerci un paio di minuti. Ogni decisione che è costata punti compare qui, e puoi riprovarla.",
    checked: (n) => `${decisions(n)} ${n === 1 ? "controllata" : "controllate"}`,
    about: "Stime del maestro, in base a ciò che si poteva sapere allora.",
    flawless: "Il maestro non trova errori evidenti.",
    nothing: "Non c’era nulla da decidere.",
    seatsOnly: "L’analisi è per chi ha un posto a questo tavolo.",
    skipped: (n) => `Non è stato possibile controllare ${decisions(n)}.`,
    standIn: (n) => `Fuori dal conto: ${decisions(n)} di un bot.`,
    cost: (points) => `circa ${points}`,
    played: "Giocato:",
    better: "Meglio:",
    again: "Riprova",
    reveal: "Soluzione",
    habits: "Su cosa lavorare",
    tally: (n, points) => `${decisions(n)}, circa ${points}`,
  },

  secondTry: {
    title: "Nuovo tentativo",
    back: "Torna all’analisi",
    fetching: "Si prepara la mappa …",
    judging: "Il maestro controlla il tuo tentativo …",
    playOn: "Continua",
    aboutPlayingOn: "Da qui puoi continuare contro i bot. Non conta per le statistiche.",
    discards:
      "Stai ancora continuando un tentativo precedente. Uno nuovo chiude quella partita, e non potrai più riprenderla.",
    later: (points, move) => `Più avanti nel tentativo hai perso circa ${points}: ${move}`,
    over: (points) => `Non conta per le statistiche. Nella partita vera: ${points}.`,
    called: "La partita in corso ti aspetta.",
  },

  grades: {
    found: "È la mossa del maestro",
    good: "Vale quanto la mossa del maestro",
    spoilt: "Solo l’inizio era giusto",
    better: "Meglio, ma si può fare di più",
    same: "La stessa mossa della partita",
    level: "Non meglio che in partita",
    worse: "Peggio che in partita",
  },

  costs: {
    none: (before) => `La mossa della partita è costata circa ${before}.`,
    unchanged: (now) => `Il tuo tentativo costa circa ${now}.`,
    both: (now, before) =>
      `Il tuo tentativo costa circa ${now}, la mossa della partita circa ${before}.`,
  },
} satisfies Translation<typeof english>;
