import type { Translation } from "../../../shell/language";
import type english from "../en/table";
import basics from "./terms";

const { count } = basics;

const roofs = (number: number) => `${number} ${number === 1 ? "tetto" : "tetti"}`;

export default {
  houseRules: {
    version: "Versione",
    intro: "Introduttiva",
    full: "Completa",
    aboutIntro: "Carte, agenti e tessere. Quella giusta per la prima partita.",
    aboutFull: "Un’altra mappa, con denaro, missioni, acquisti e giorni di paga.",
    opponent: "Avversario",
    lesson: "Con lezione",
    aboutLesson: "Ti guida alla prima tessera. Non vale per i record.",
    aboutThirdMan: "Gira per la città e aiuta tutti a circondare le piazze.",
    guests: "Ospiti",
    aboutGuests: "Un agente a testa con un’abilità tutta sua, pagato in cioccolato.",
    flags: "Bandiere mescolate",
    aboutFlags: "Gli edifici cambiano padrone.",
    hints: "Consigli",
    aboutHints: "Tutti possono chiedere consiglio al maestro. In solitario puoi farlo sempre.",
    pace: "Ritmo dei bot",
    slow: "Calmo",
    normal: "Normale",
    fast: "Svelto",
    chosen: (rules) => `Regole della casa: ${rules}.`,
  },

  layout: {
    turn: "Turno",
    result: "Esito",
    desk: "Scrivania",
    rivals: "Rivali",
    tracks: "Tracciati",
    missions: "Missioni",
    log: "Diario",
    folders: "Cartelle",
  },

  task: {
    undo: "Annulla",
    back: "Torna al tuo turno",
    undone: "Mossa annullata.",
  },

  cards: {
    title: "Gioca tre carte",
    laid: "Hai giocato le tue carte",
    confirm: "Gioca le carte",
    change: "Conferma il cambio",
    waiting: (names) => `Aspettiamo ${names}. Puoi ancora cambiare.`,
    pickFor: (slot) => `Scegli la carta per lo spazio ${slot}`,
    drawer: "Vale il testo",
    bribe: "Prendi la mazzetta",
    intel: "avanza di 1",
    twin: "al posto del doppione",
    displaces: "al posto di un’altra",
    fires: "frutta subito",
    botMoved: "La tua ultima mossa l’ha fatta un bot.",
    tooLate:
      "Tutti avevano già giocato prima che tu confermassi il cambio. Vale la tua scelta precedente.",
    on: (slot) => `è sullo spazio ${slot}`,
    part: (slot) => `Sullo spazio ${slot}:`,
    advances: (kind) => `Avanza l’indicatore «${kind}»`,
    arranged: "Tutti e tre gli spazi sono occupati.",
    laidByBot: "Un bot ha giocato le tue carte",
    botLaid: "Le ha giocate un bot. Puoi ancora cambiare.",
  },

  action: {
    title: "Un agente o altre mazzette?",
    pick: "Scegli un edificio",
    pickBribes: "Scegli due mazzette",
    go: "Manda un agente",
    take: (bribes) => `Prendi ${bribes}`,
    orTake: "Tocca un edificio evidenziato o prendi una coppia:",
    tooPoor: "Non puoi pagare nessun edificio. Prendi una coppia:",
    reachable: "Edifici alla tua portata",
    canFulfil: "Qui potresti completare",
    canTake: "Qui potresti accettare",
    who: (place) => `Chi va a «${place}»?`,
    fresh: "Un nuovo agente",
    placed: "Un agente",
    guest: "Il tuo ospite",
    leaves: (who, place) => `${who} lascia «${place}»`,
    pays: (bribes) => `paga ${bribes}`,
    change: "Cambia",
    fulfils: (missions) => `completa ${count.missions(missions)}`,
    onToPayment: "Scegli come pagare",
    send: "Manda",
    how: "Come paghi?",
    pay: "Paga",
    purse: (purse) => `Hai ${purse}`,
  },

  turnSteps: {
    which: "Quale cassetto liberi?",
    incoming: "Nuova",
    swap: "Cambia il cassetto",
    pickDrawer: "Tocca il cassetto da liberare",
    fulfil: (missions) => `Completa ${count.missions(missions)}`,
    take: "Accetta la missione",
    leave: "Prosegui senza",
    done: "Hai giocato il tuo turno",
    end: "Termina il turno",
    lastChance: "Ultima occasione: dà punti solo il denaro in cassaforte.",
    deposit: (coins) => `Deposita ${count.schilling(coins)}`,
    more: "Deposita di più",
    less: "Deposita di meno",
  },

  roofSteps: {
    what: "Che cosa compri?",
    buy: (item) => `Compra: ${item}`,
    final: (price) => `Costa ${count.schilling(price)} e non si può annullare.`,
    nothing: "Non comprare nulla",
    pickWare: "Scegli qualcosa",
    deskTiles: (points) =>
      `Telefono, piantina, sigillo e cassaforte alla fine valgono insieme ${points} punti.`,
    owed: (what, owed) => `${what}: ancora ${owed} da pagare`,
    pay: (what) => `Paga ${what}`,
    payNoMore: "Non pagare altro",
    unpaidLeave: (agents) => `Allora devi ritirare ${count.agents(agents)} dalla città.`,
    pickMeans: "Scegli con cosa pagare",
    unpaid: (agents) => `Niente paga per ${count.agents(agents)}`,
    recall: "Ritira l’agente",
    pickAgent: "Scegli chi se ne va",
  },

  budget: {
    money: "Hai",
    left: "dopo",
    wages: (steps, bill) => `Giorno di paga tra ${roofs(steps)}. Da pagare, per ora: ${bill}.`,
    nothing: "nulla",
    noPayday: "Non ci sono più giorni di paga.",
    passedOver: "Hai saltato gli acquisti: non c’era nulla che potessi comprare.",
  },

  desk: {
    projected: "Se la partita finisse ora:",
    glance: "I tuoi cassetti e le tue missioni",
    first: "apre questo round",
    laid: "ha giocato le carte",
    supply: "Agenti in riserva",
    emptyDrawer: "cassetto vuoto",
    mine: "La tua scrivania",
    slots: "Le carte di questo round",
    equipment: "Dotazione",
    tally: (open, places, done) =>
      `${open} su ${places} · ${done} ${done === 1 ? "completata" : "completate"}`,
    deck: (cards) => `Carte nel mazzo: ${cards}`,
    inSupply: "in riserva",
    guestOnly: "Paga: 1 cioccolato. Solo quando piazzi l’ospite:",
    standIn: "Continua un bot",
    holds: (coins) => `contiene ${count.schilling(coins)}`,
  },

  tracks: {
    over: "La partita è finita.",
    thenScoring: "Poi si contano i punti.",
    lastNext: "Il prossimo round è l’ultimo.",
    due: (tile) => `${tile} alla fine di questo round.`,
    now: (tile) => `Ora: ${tile.toLowerCase()}.`,
    next: (tile) => `Prossimo tetto: ${tile.toLowerCase()}.`,
    clock: "L’investigatore scandisce la partita.",
    rests: "L’investigatore riposa fino al prossimo round.",
    left: (steps) => `Ancora ${roofs(steps)} prima dell’ultimo round.`,
    roof: (step, end) => `L’investigatore è sul tetto ${step} di ${end}.`,
    tracks: "Quanto valgono le tessere",
    worth: "ogni tessera vale",
    rises: (steps) => `sale tra ${steps}`,
    top: "in cima",
  },

  mission: {
    ready: "pronta",
    about: "Puoi accettarne una in ogni edificio con la stessa bandiera.",
    pile: (tier, advance, hidden) =>
      `${tier} · anticipo ${count.schilling(advance)} · ancora ${hidden}`,
    empty: (tier) => `Il mazzo ${tier} è esaurito.`,
  },

  gains: {
    rises: "il valore sale",
    alarms: "il valore sale, l’investigatore avanza",
  },

  building: {
    here: (names) => `Qui: ${names}`,
    expected: "Prossima tappa del terzo uomo",
    borders: (tiles) => `Confina con: ${tiles}`,
    shares: (tile, others) => `${tile} con ${others}`,
    bare: "Accanto non resta nessuna tessera",
    inReach: (bribes) => `Alla tua portata per ${bribes}`,
    brings: (gains) => `Frutta ${gains}`,
    fulfils: (missions) => `Qui potresti completare ${count.missions(missions)}`,
  },

  cityMap: {
    map: "Mappa della città",
    square: (tile, points) => `${tile}, ${count.points(points)}`,
    needed: "Mancano:",
    anew: "deve solo piazzare di nuovo qui",
    tooDear: "Non hai le mazzette che servono.",
    closer: "Ingrandisci",
    whole: "Mostra tutta la città",
    keys: "Edifici e tessere. Le frecce passano dall’uno all’altro, Invio sceglie.",
    between: (tile, buildings) => `${tile}, tra ${buildings}`,
    youNeed: (buildings) => `Devi ancora occupare ${buildings}`,
    youNeedAll: "Non ne occupi nessuno",
    youAnew: "Devi solo piazzare di nuovo qui",
    rivalNeeds: (name, buildings) => `${name} deve ancora occupare ${buildings}`,
    pan: {
      ArrowLeft: "Guarda a ovest",
      ArrowRight: "Guarda a est",
      ArrowUp: "Guarda a nord",
      ArrowDown: "Guarda a sud",
    },
  },

  directory: {
    title: "La mappa a parole",
    agents: "Agenti",
    noAgent: "nessuno in città",
    surrounded: "Tessere che circondi già",
    away: (buildings) =>
      `Tessere a cui ${buildings === 1 ? "manca 1 edificio" : `mancano ${buildings} edifici`}`,
    buildings: "Edifici dalla A alla Z",
    pick: (building) => `Scegli «${building}»`,
  },

  note: {
    understood: "Ho capito",
    again: "Mostra di nuovo le spiegazioni",
    willShow: "Ogni fase sarà spiegata ancora una volta.",
    goal: "Il tuo obiettivo",
    novelty: "Novità della versione completa",
    minute: "Il gioco in un minuto",
    skip: "Salta la lezione",
    aboutSkip: "Continui questa partita senza guida. La lampadina ti dà ancora consigli.",
  },

  lesson: {
    bribe: (bribe) =>
      `Le carte sono già in ordine. Quella sullo spazio 2 dà una mazzetta: ${bribe}. Due uguali aprono un edificio.`,
    drawer: (bribe) =>
      `La carta sullo spazio 1 va in un cassetto e il suo testo vale d’ora in poi. Quella sul 2 dà: ${bribe}.`,
    begin: (place) => `Circonda la tessera che brilla. Tocca l’edificio incorniciato: «${place}».`,
    finish: (place) => `Ancora un edificio e la tessera che brilla è tua. Toccalo: «${place}».`,
    fetch: (bribes, place) =>
      `Per l’edificio incorniciato, «${place}», ti mancano le mazzette. Ora prendi ${bribes}.`,
    take: "La bandiera dell’edificio offre missioni. Accettane una: ricevi subito un anticipo.",
    fulfil: "La bandiera è quella della tua missione e hai ciò che chiede. Completala.",
    onward: (missing) =>
      `Per la tessera che brilla ${missing === 1 ? "manca ancora 1 edificio" : `mancano ancora ${missing} edifici`}. I tuoi agenti restano dove sono.`,
    taken: "La tessera è tua! Dà punti ora, e di nuovo alla fine. Da qui in poi scegli tu.",
  },

  notes: {
    cards:
      "Di ogni carta conta una sola parte: il testo sullo spazio 1, la mazzetta rotonda sul 2, la tessera quadrata sul 4. Tocca le carte in quest’ordine.",
    drawer: "I tuoi cassetti sono pieni. Una vecchia carta deve lasciare il posto alla nuova.",
    action:
      "Fase 3: un edificio costa due mazzette del suo colore. Occupa tutti gli edifici attorno a una tessera per prenderla, con 1 punto per strada.",
    agent:
      "Spostare un agente costa quanto mandarne uno nuovo, ma l’edificio che lascia non conta più.",
    payment: "Un’abilità ti permette di pagare in più modi.",
    mission:
      "Sotto questa bandiera puoi accettare una missione o completare le tue. Ciò che chiedono va solo mostrato, e resta tuo.",
    end: "La tua carta sul 4 ha mosso un indicatore: ogni tua tessera di quel tipo dà 1 punto ora, e alla fine vale di più quanto più l’indicatore sale. Puoi ancora annullare tutto.",
    guest:
      "Nel giorno di paga il tuo ospite vuole 1 cioccolato invece del denaro, altrimenti lascia la città.",
    purchase:
      "Puoi comprare una cosa. Occhio al giorno di paga: ogni agente sulla mappa vorrà 1 scellino.",
    price: "Con la piantina, una mazzetta qualsiasi vale uno scellino.",
    wages: "Ogni agente sulla mappa vuole 1 scellino. Con la piantina basta anche una mazzetta.",
    recall: "Gli agenti non pagati tornano nella tua riserva. Scegli tu quali.",
    waiting:
      "L’investigatore attraversa una fila di tetti: uno per ogni round in cui un indicatore raggiunge una soglia, cioè un gradino alto del suo tracciato. Quando arriva in fondo, si gioca un ultimo round.",
  },

  status: {
    removal: (name) => `Un bot continuerà al posto di ${name}.`,
    laying: "Tutti giocano le carte",
    waitingFor: (name) => `Aspettiamo ${name}`,
    plays: (name) => `Gioca ${name}`,
    shops: (name) => `${name} fa acquisti`,
    pays: (name) => `${name} paga gli agenti`,
    wins: (name) => `Vince ${name}`,
    undoes: (name) => `${name} annulla la mossa.`,
    botPlays: (name) => `Un bot gioca per ${name}`,
    waitingForBot: "Aspettiamo il bot",
  },

  recap: {
    title: "Dal tuo ultimo turno",
    goOn: "Al tavolo",
  },

  levels: {
    easy: "facile",
    normal: "normale",
    master: "maestro",
  },
} satisfies Translation<typeof english>;
