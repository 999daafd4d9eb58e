import type { Translation } from "../../../shell/language";
import type english from "../en/ending";

export default {
  ending: {
    scoring: "Punteggio",
    chart: "Grafico",
    replay: "Moviola",
    review: "Analisi",
    fetching: "Recupero del fascicolo …",
    byBot: "di un bot",
  },

  sources: {
    squares: "Piazze",
    markers: "Indicatori",
    abilities: "Abilità",
    missions: "Missioni",
    tiles: "Tessere",
    sets: "Cinquine",
    cash_box: "Cassaforte",
    desk_tiles: "Accessori",
    majority: "Maggioranza",
  },

  reasons: {
    squares: "1 punto per ogni strada di una piazza circondata",
    markers: "1 punto per ogni tua tessera del tipo che hai fatto avanzare",
    abilities: "ciò che hanno fruttato i testi nei cassetti",
    missions: "le ricompense delle missioni completate",
    tiles: "ognuna vale quanto indica il suo tracciato",
    sets: "per ogni serie di cinque tessere diverse",
    cash_box: "per le monete che contiene",
    desk_tiles: "telefono, piantina, sigillo e cassaforte",
    majority: "per chi ha più agenti sulla mappa",
  },

  scoring: {
    why: "Da dove vengono i punti?",
    title: "Punteggio finale",
    total: "Totale",
    resigned: (name) => `${name} ha dichiarato la resa.`,
    brokenOff: (round) => `I punti sono quelli del round ${round} e non valgono per i record.`,
    mostlyBot: (name) =>
      `Un bot ha preso la maggior parte delle decisioni di ${name}, quindi la partita non conta per ${name}.`,
    botFinished: (name) =>
      `Alla fine giocava un bot al posto di ${name}, quindi la partita non conta per ${name}.`,
  },

  ties: {
    pieces: (count) => `${count}\u00a0${count === 1 ? "pezzo" : "pezzi"}`,
    majority: "Parità di agenti:",
    victory: "Parità di punti:",
    before: (one, other, why) => `${one} batte ${other} ${why}.`,
    schilling: (more, less) => `per denaro, ${more} a ${less}`,
    bribes: (more, less) => `per mazzette, ${more} a ${less}`,
    agents: (more, less) => `per agenti sulla mappa, ${more} a ${less}`,
    turn_order: () => "perché ha giocato dopo nell’ultimo round",
  },

  chart: {
    race: "Il punteggio dopo ogni round",
    bySource: "Da dove sono arrivati i punti",
    end: "Fine",
  },
} satisfies Translation<typeof english>;
