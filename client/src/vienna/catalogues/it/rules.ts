import type { Translation } from "../../../shell/language";
import type english from "../en/rules";
import basics from "./terms";

const { count } = basics;

export default {
  // Each chapter is its title and then its paragraphs.
  chapters: {
    idea: [
      "Scopo del gioco",
      "Vince chi fa più punti. Sulle piazze di Vienna ci sono informazioni segrete: le tessere scure. Metti i tuoi agenti in tutti gli edifici attorno a una piazza e la sua tessera è tua. Le tessere danno punti e, nella versione introduttiva, anche le cinquine di tessere diverse.",
    ],
    bribes: [
      "Le mazzette",
      "Ogni edificio apre la porta a un solo tipo di mazzetta: il gettone rotondo del suo colore. Inizi con una mazzetta per tipo, una tessera e sei agenti.",
    ],
    round: [
      "Un round",
      "Tutti pescano tre carte e le giocano, insieme e in segreto, sugli spazi 1, 2 e 4. Poi, a turno, ognuno svolge quattro fasi; il round seguente lo apre la persona successiva.",
      "1. La prima carta va in uno dei tuoi tre cassetti. Il suo testo vale finché resta lì. Se sono tutti pieni, devi scartare una vecchia carta.",
      "2. Ricevi il gettone della seconda carta.",
      "3. Prendi due gettoni uguali, oppure pagane due del colore di un edificio e mettici un agente, nuovo o preso da un altro edificio. In ogni edificio puoi averne uno solo; i rivali non sono mai d’intralcio. Ogni piazza che circondi così ti dà la sua tessera e un punto per strada.",
      "4. L’indicatore dell’ultima carta avanza di una casella, e ogni tua tessera di quel tipo ti dà un punto. A ogni soglia quelle tessere aumentano di valore. La prima soglia di un round fa anche avanzare di un tetto l’investigatore.",
    ],
    end: (roofs, set) => [
      "Fine della partita",
      `Quando l’investigatore raggiunge l’ultimo tetto (il numero ${roofs} se si gioca in due, tre, quattro), si fa ancora un round. Poi ogni tessera vale quanto indica il suo tracciato, da 1 a 6 punti. Nel gioco introduttivo ogni serie di cinque tessere diverse dà ${count.points(set)} in più.`,
    ],
    missions: [
      "Gioco completo: le missioni",
      "Inizi con 1 scellino e una missione; sulla scrivania ce ne stanno tre. Dopo aver piazzato un agente puoi, sotto la bandiera di quell’edificio, accettare una missione, con un anticipo, oppure completare quante vuoi delle tue. Ciò che chiedono va solo mostrato.",
    ],
    roof: (wares) => [
      "Gioco completo: i tetti",
      "Quando l’investigatore arriva su un tetto con un’insegna, il round si chiude con un giorno di paga o con gli acquisti. Nel giorno di paga ogni agente sulla mappa costa 1 scellino, e quelli non pagati tornano a casa. Durante gli acquisti ognuno può comprare una cosa:",
      ...wares,
    ],
    scoring: (deskTiles, majority) => [
      "Gioco completo: il punteggio",
      `Le serie non contano. Oltre alle tessere danno punti la cassaforte, gli accessori (telefono, piantina, sigillo, cassaforte: ${deskTiles} se ne hai da uno a quattro) e la maggioranza di agenti sulla mappa: ${majority}, secondo il numero di giocatori.`,
    ],
    modules: [
      "I moduli",
      "Il terzo uomo (III) va avanti e indietro lungo il percorso tratteggiato, un edificio per round. Quando piazzi un agente conta come tuo per circondare le piazze, e per nient’altro.",
      "Nel gioco completo un ospite (★) sostituisce uno dei tuoi agenti. La sua abilità si attiva quando lo piazzi. La sua paga è un cioccolato, mai denaro.",
    ],
    rulings: [
      "Le nostre precisazioni",
      "Puoi cambiare le carte giocate finché non hanno giocato tutti, e annullare il tuo turno finché non lo termini.",
      "Un nuovo cassetto vale subito e sostituisce il suo doppione. Le abilità si sommano, si attivano una volta per turno ciascuna e non si innescano mai a vicenda. Un edificio costa sempre almeno una mazzetta.",
      "Spostare un agente conta come piazzarlo, e si può fare anche con agenti ancora in riserva. L’edificio appena lasciato non conta più. Le piazze vuote restano vuote.",
      "Un indicatore arrivato in cima resta lì e dà ancora punti. Anche le caselle in più danno punti e possono muovere l’investigatore. Si passa all’ultimo round anche quando non resta nessuna soglia.",
      "Le missioni non si possono scartare, e quelle non completate non costano nulla. Le nuove si scoprono alla fine del turno. Agenti a parte, puoi avere un solo esemplare di ogni acquisto. Le paghe vanno versate finché hai denaro. Dalla cassaforte non esce nulla.",
      "In caso di parità, nel gioco introduttivo prevale chi ha più mazzette, poi chi ha più agenti sulla mappa. Nel gioco completo, anche per la maggioranza, prevale chi ha più denaro fuori dalla cassaforte, poi chi ha più mazzette. Infine vince chi ha giocato dopo nell’ultimo round.",
    ],
    credits: [
      "Di chi è questo gioco",
      "Vienna è un gioco da tavolo di Stefan Feld, pubblicato da Queen Games. Questo adattamento non è ufficiale e non ha legami né con l’autore né con l’editore. Le regole sono dell’autore. Le mappe, le carte, le missioni, la lunghezza dei tracciati, la grafica, questo testo, il percorso del terzo uomo e le abilità degli ospiti sono nostri, e differiscono dal gioco in scatola.",
    ],
  },

  say: {
    ware: (item, price, effect) => `${item}, ${count.schilling(price)}: ${effect}`,
  },
} satisfies Translation<typeof english>;
