import type { Translation } from "../../../shell/language";
import type english from "../en/introduction";

export default {
  say: {
    previous: "Immagine precedente",
    next: "Immagine successiva",
    done: "Ho capito",
  },

  pages: {
    goal: (set) => [
      "Vince chi fa più punti",
      `Raccogli tessere: metti i tuoi agenti su tutti gli edifici attorno a una, ed è tua. Ognuna dà punti, e ogni cinquina di tessere diverse ne dà altri ${set}.`,
    ],
    fullGoal: () => [
      "Vince chi fa più punti",
      "Raccogli tessere occupando tutti gli edifici attorno. Nella versione completa non contano le cinquine, ma le missioni, gli acquisti e la maggioranza di agenti.",
    ],
    bribes: () => [
      "Le mazzette aprono le porte",
      "Nel tuo turno paga due mazzette del colore di un edificio e mandaci un agente, oppure prendi due mazzette. I rivali non sono mai d’intralcio.",
    ],
    cards: () => [
      "Tre carte a round",
      "Di ognuna conta una sola parte. Sullo spazio 1 il suo testo vale per te d’ora in poi, sul 2 ricevi la sua mazzetta, sul 4 fa avanzare un indicatore.",
    ],
    markers: () => [
      "Le tessere salgono di valore",
      "Più un indicatore avanza, più valgono le sue tessere. Quando un valore sale, l’investigatore avanza sui tetti. Arrivato in fondo, si gioca un ultimo round.",
    ],
    missions: () => [
      "Le missioni",
      "Dove piazzi un agente, accetta una missione con la bandiera di quell’edificio o completa le tue che la portano. Fruttano denaro e punti.",
    ],
    purchases: () => [
      "Gli acquisti",
      "Quando l’investigatore arriva su un tetto con la borsa, apre il negozio. Ognuno può comprare una cosa, come un altro agente o un accessorio che aiuta e dà punti.",
    ],
    paydays: () => [
      "I giorni di paga",
      "Quando l’investigatore arriva su un tetto con la mano e le monete, ogni tuo agente sulla mappa vuole 1 scellino. Chi non è pagato torna a casa: risparmia un po’.",
    ],
  },
} satisfies Translation<typeof english>;
