import type { Translation } from "../../../shell/language";
import type english from "../en/coach";
import { THE_ITEM } from "./grammar";
import basics from "./terms";

const { terms, count } = basics;

const some = (n: number, one: string, many: string) => `${n}\u00a0${n === 1 ? one : many}`;
const not = (theirs: number) => (theirs ? ` invece di ${theirs}` : "");
const lacking = (n: number) => `ti ${n === 1 ? "manca" : "mancano"} ${some(n, "cosa", "cose")}`;
const buildings = (n: number) => some(n, "edificio", "edifici");
const bribes = (n: number) => some(n, "mazzetta", "mazzette");

export default {
  hint: {
    ask: "Consiglio",
    none: "Qui il maestro non ha consigli da darti.",
    next: (moves) => `Poi: ${moves}`,
    close: "Di poco dietro:",
    behind: (points) => `Seconda scelta, alla fine circa ${points} in meno:`,
    earlier: "Il piano di prima:",
    likely: "Seconda scelta, probabilmente più debole:",
    catchesUp: "Di poco dietro, perché poi dovrebbe recuperare:",
    level: "Va altrettanto bene:",
  },

  news: {
    barred: "Nuovo piano: quello di prima non è più possibile.",
    taken: "Nuovo piano: qualcuno ha preso una tessera a cui puntava quello di prima.",
    bettered: "Nuovo piano: per come stanno ora le cose, ce n’è uno migliore.",
  },

  // A move, as a hint or a review names it.
  moves: {
    assign: (drawer, bribe, intel) =>
      `Metti ${terms[bribe]} sul 2, ${terms[intel]} sul 4 e nel cassetto: «${drawer}»`,
    giveUp: (drawer) => `Rinuncia al cassetto «${drawer}».`,
    take: (bribes) => `Prendi ${bribes}.`,
    visit: (place) => `Vai a «${place}».`,
    sendGuest: "Manda l’ospite.",
    sendNew: "Manda un nuovo agente.",
    sendFrom: (origin) => `Sposta l’agente da «${origin}».`,
    pay: (bribes) => `Paga ${bribes}.`,
    accept: (needs) => `Accetta la missione che chiede ${needs}.`,
    fulfil: (missions) => `Completa ${count.missions(missions)}.`,
    decline: "Lascia stare le missioni.",
    deposit: (schilling) => `Metti ${count.schilling(schilling)} in cassaforte.`,
    endTurn: "Termina il turno.",
    buy: (item) => `Compra ${THE_ITEM[item]}.`,
    spend: (bribe) => `Paga ${bribe}.`,
    settle: "Da qui in poi paga solo in denaro.",
    recall: (place) => `Ritira l’agente da «${place}».`,
    swap: (one, other) => `Scambia le carte ${one === 1 ? "sull’1" : `sul ${one}`} e sul ${other}.`,
    fulfilOne: (needs) => `Completa la missione che chiede ${needs}.`,
    buyNothing: "Non comprare nulla.",
  },

  why: {
    first: (fact) => `Così ${fact}.`,
    second: (fact) => `Inoltre ${fact}.`,
    undecided: "Qui non decide un singolo vantaggio.",
    unexplained:
      "Non lo spiega un singolo vantaggio: il maestro valuta meglio la posizione che ne esce.",
    only: "Non c’è altro da fare.",
    adds: "ottieni un cassetto",
    keeps: (drawer) => `tieni il cassetto «${drawer}»,`,
    alike: "Un’altra delle tue carte farebbe esattamente lo stesso.",
    effect: (fact) => `Con questa mossa ${fact}.`,
  },

  facts: {
    points: (ours, theirs) =>
      `fai ${count.points(ours - theirs)}${theirs ? " in più" : ""} in questo turno`,
    tiles: (ours, theirs) => `prendi ${count.tiles(ours)}${not(theirs)}`,
    snatch: (ours) => `prendi ${count.tiles(ours)} per cui a un rivale mancava un solo agente`,
    value: (ours, theirs) => `le tue tessere valgono ${count.points(ours)}${not(theirs)}`,
    rivals_value: (ours, theirs) =>
      `le tessere dei rivali restano a ${count.points(ours)}${not(theirs)}`,
    sets: (ours, theirs) => `le tue cinquine valgono ${count.points(ours)}${not(theirs)}`,
    cash_box: (ours, theirs) =>
      `in questo turno porti la cassaforte a ${count.points(ours)}${not(theirs)}`,
    desk_tiles: (ours, theirs) =>
      `alla fine gli accessori danno ${count.points(ours)}${not(theirs)}`,
    majority: (ours, theirs) =>
      `la maggioranza, allo stato attuale, ti dà ${count.points(ours)}${not(theirs)}`,
    fulfils: (ours, theirs) => `incassi subito ${count.points(ours)}${not(theirs)} dalle missioni`,
    reward: (ours, theirs) => `ottieni una missione da ${count.points(ours)}${not(theirs)}`,
    easier: (ours, theirs) => `ottieni la missione più facile: ${lacking(ours)}${not(theirs)}`,
    ready: (_ours, _theirs, needs) => `hai tutto per la missione che chiede ${needs}`,
    nearer: (ours, theirs, needs) =>
      `ti avvicini alla missione che chiede ${needs}: ${lacking(ours)}${not(theirs)}`,
    room: () => "ti resta posto per un’altra missione",
    opening: (ours, _theirs, place) =>
      `prepari ${count.tiles(ours)} a «${place}» per il prossimo round, e hai già di che pagare`,
    near: (ours, theirs) => `sei a un solo agente da ${count.tiles(ours)}${not(theirs)}`,
    posts: (ours, theirs) => `i tuoi agenti sono accanto a ${count.tiles(ours)}${not(theirs)}`,
    idle: (ours, theirs) =>
      `scegli un agente che ${ours ? `ha accanto ${count.tiles(ours)}` : "non ha più tessere accanto"}${theirs ? `; l’altro ne ha ${theirs}` : ""}`,
    stays: (ours, _theirs, place) => `l’agente a «${place}» resta accanto a ${count.tiles(ours)}`,
    agents: (ours, theirs) => `tieni sulla mappa ${count.agents(ours)}${not(theirs)}`,
    bribes: (ours, theirs) => `resti con ${bribes(ours)}${not(theirs)}`,
    stock: (_ours, theirs, bribes) => `resti con ${bribes}${not(theirs)}`,
    scarce: (_ours, theirs, bribes) =>
      `ricevi la mazzetta che ti manca di più: hai ${bribes}, e ${theirs} dell’altro tipo`,
    reach: (ours, theirs) =>
      `ti restano le mazzette per scegliere tra ${buildings(ours)}${not(theirs)}`,
    unpaid: (ours, theirs) =>
      ours
        ? `hai ${count.schilling(theirs - ours)} in più per il prossimo giorno di paga`
        : `copri il prossimo giorno di paga, altrimenti scoperto di ${count.schilling(theirs)}`,
    schilling: (ours, theirs) => `hai ${count.schilling(ours)}${not(theirs)} per acquisti e paghe`,
    affords: (_ours, _theirs, place) => `puoi pagare «${place}» già in questo turno`,
    marker: (ours, theirs, intel) =>
      `fai ${count.points(ours)}${not(theirs)} con l’indicatore ${intel}`,
    fires: (_ours, _theirs, drawer) => `${drawer} che agisce già in questo turno`,
    sites: (ours, theirs, drawer) =>
      `${drawer} che agisce in ${buildings(ours)}${not(theirs)} con tessere accanto`,
    loot: (ours, theirs, drawer) =>
      `${drawer} che vale per ${count.tiles(ours)}${not(theirs)} sulla mappa`,
    errands: (ours, theirs, drawer) =>
      `${drawer} che vale per ${some(ours, "missione aperta", "missioni aperte")}${not(theirs)}`,
    hands: (ours, theirs, drawer) =>
      `${drawer} che puoi attivare con ${ours} mani su 100${not(theirs)}`,
    thresholds: (ours, _theirs, drawer) =>
      `${drawer} che ha ancora ${some(ours, "soglia", "soglie")} davanti`,
    spent: () => "rinunci a un cassetto che ora nulla sul tavolo può attivare",
    agent: () => "occupi un edificio in più senza lasciarne un altro, ora che la riserva è vuota",
    telephone: (ours) => `scegli tra quattro carte per almeno ${ours}\u00a0round`,
    sketch: (ours) => `puoi usare ${bribes(ours)} come denaro`,
    seal: (ours) => `le missioni che hai valgono ${count.points(ours)} in più`,
    savings: (ours) =>
      `il denaro e le missioni che hai possono fruttare ${count.points(ours)} in più`,
    side_table: (ours) => `hai posto per ${ours} cassetti, ora che i tuoi sono pieni`,
    coins: (ours, theirs) => `hai ${count.schilling(ours)}${not(theirs)} per la cassaforte`,
    later: (ours, theirs) =>
      `tieni a disposizione ${count.schilling(ours)}${not(theirs)}, e la cassaforte puoi riempirla anche dopo`,
    payout: (ours, theirs, drawer) =>
      `${drawer} che dà ${count.points(ours)}${not(theirs)} ogni volta`,
    met: () => "ottieni una missione per cui hai già tutto",
    outnumber: (ours, theirs) =>
      `hai ${count.agents(ours)} per la maggioranza, e nessun rivale ne ha più di ${theirs}`,
    total: (ours, theirs) => `chiudi a ${count.points(ours)}${not(theirs)}, allo stato attuale`,
    unbeaten: (ours) =>
      `chiudi a ${count.points(ours)}, allo stato attuale, e l’altra non rende di più`,
    beside: (ours, theirs) => `metti un agente accanto a ${count.tiles(ours)}${not(theirs)}`,
    supply: (ours, theirs) => `hai ${count.agents(ours)}${not(theirs)} in riserva`,
    payroll: (ours, theirs) => `il giorno di paga ti costa ${count.schilling(ours)}${not(theirs)}`,
    target: (_ours, _theirs, place) =>
      `hai le mazzette per «${place}», accanto a una tessera che stai già circondando`,
    twice: (_ours, _theirs, place) =>
      `paghi quella visita e ti restano le mazzette per «${place}» al prossimo round`,
    rivals_tiles: (ours, theirs, intel) =>
      `fai avanzare l’indicatore ${intel}: di quel tipo i rivali ${ours ? `hanno solo ${count.tiles(ours)}` : "non hanno tessere"}, dell’altro ne hanno ${theirs}`,
    coming_tiles: (ours, theirs, intel) =>
      `fai avanzare l’indicatore ${intel}, e i tuoi agenti sono accanto a ${count.tiles(ours)} di quel tipo${not(theirs)}`,
    saves: (_ours, _theirs, drawer) =>
      `${drawer} che fa risparmiare una mazzetta, mentre un jolly la sostituisce soltanto`,
  },

  replay: {
    back: "Turno precedente",
    on: "Turno successivo",
    play: "Riproduci",
    pause: "Pausa",
    turn: (turn, turns) => `Turno ${turn} di ${turns}`,
    start: "Prima del primo turno",
    slider: "Turno",
    end: "Dopo l’ultimo turno",
  },

  habits: {
    tiles: "Prima di confermare, confronta cosa darebbero altri edifici e altri agenti.",
    missions:
      "Accetta le missioni per cui ti manca poco, tieni ciò che chiedono e vai alla loro bandiera.",
    posts:
      "Metti gli agenti dove a una piazza ne manca poi uno solo, e sposta quelli senza tessere accanto.",
    bribes: "Scegli prima l’edificio del prossimo round, poi raccogli le mazzette che servono.",
    money:
      "Tieni uno scellino per agente per il giorno di paga, e alla fine metti il resto in cassaforte.",
    markers: "Fai avanzare gli indicatori delle tessere che hai in maggior numero.",
    drawers: "Tieni i cassetti che attiverai davvero nei prossimi turni.",
    purchases:
      "Prima di comprare, calcola quanto può ancora rendere ogni cosa nei round che restano.",
    cards: "Scegli prima l’edificio, poi gioca le carte che lo pagano e che lì fanno punti.",
    tempo: "Prendi due mazzette solo se nessun edificio che puoi pagare ti fa avanzare.",
  },
} satisfies Translation<typeof english>;
