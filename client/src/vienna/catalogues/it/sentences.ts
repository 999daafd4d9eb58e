import type { Translation } from "../../../shell/language";
import type { Site } from "../../table";
import type english from "../en/sentences";
import { THE_ITEM } from "./grammar";
import basics from "./terms";

const { terms, count } = basics;

/** One such building, and several. */
const SITES: Record<Site, [string, string]> = {
  chocolate: ["un edificio Cioccolato", "edifici Cioccolato"],
  coffee: ["un edificio Caffè", "edifici Caffè"],
  tobacco: ["un edificio Tabacco", "edifici Tabacco"],
  wine: ["un edificio Vino", "edifici Vino"],
  magazines: ["un edificio Riviste", "edifici Riviste"],
  usa: ["un edificio americano", "edifici americani"],
  britain: ["un edificio britannico", "edifici britannici"],
  france: ["un edificio francese", "edifici francesi"],
  ussr: ["un edificio sovietico", "edifici sovietici"],
  office: ["un ufficio", "uffici"],
  church: ["una chiesa", "chiese"],
  culture: ["un luogo di cultura", "luoghi di cultura"],
  hotel: ["un hotel o locale", "hotel o locali"],
  trade: ["un luogo di commercio", "luoghi di commercio"],
};

const building = (site: Site | null) => (site ? SITES[site][0] : "un edificio");
const whom = (guest: boolean) => (guest ? "l’ospite" : "un agente");
const andScores = (tiles: number) => (tiles ? ` e fa punti con ${count.tiles(tiles)}` : "");

// A building's name stands in quotes, since its article is not known.
export default {
  // An ability is an occasion and an effect, or else a change of price.
  ability: {
    sentence: (occasion, effect) => `Quando ${occasion}, ${effect}.`,
    discount: (site) => `Paghi 1\u00a0mazzetta in meno per ${building(site)}.`,
    oneOfAnyKind: (site) =>
      `Quando paghi ${building(site)}, una delle due mazzette può essere di qualsiasi tipo.`,
    bothOfAnyKind: (site) => `Puoi pagare ${building(site)} con due mazzette qualsiasi.`,
    wild: (site, bribes) => `Quando paghi ${building(site)}, puoi usare ${bribes} come jolly.`,
  },

  occasions: {
    bribe: (bribe) => `la fase 2 ti dà ${bribe ? terms[bribe].toLowerCase() : "una mazzetta"}`,
    take: (bribe) => `prendi ${bribe ? count.bribes(bribe, 2) : "due mazzette"}`,
    accept: "accetti una missione",
    fulfil: "completi missioni",
    place: (site) => (site ? `vai in ${SITES[site][0]}` : "piazzi o sposti un agente"),
    move: "sposti un agente",
    share: "raggiungi un agente rivale",
    tile: (kind) => `prendi ${kind ? `una tessera ${terms[kind]}` : "tessere"}`,
    square: (paths) => `svuoti una piazza con ${paths} strade`,
    advance: (kind) => `muovi ${kind ? `l’indicatore ${terms[kind]}` : "un indicatore"}`,
    threshold: "porti un indicatore su una soglia",
  },

  effects: {
    step: (kind, steps) => `l’indicatore ${terms[kind]} avanza di ${count.steps(steps)}`,
    further: (steps) => `avanza di ${count.steps(steps)} in più`,
    gain: (gain) => `ottieni ${gain}`,
    onTop: (gain) => `ottieni ${gain} in più`,
    perTile: (gain) => `ottieni ${gain} per tessera`,
    perAnyTile: (gain) => `ottieni ${gain} per ogni tessera presa in questo turno`,
    perSuchTile: (gain) => `ottieni ${gain} per ogni tessera di quel tipo`,
  },

  // What a mission asks for.
  needs: {
    tiles: (kind, tiles) => `${count.tiles(tiles)} ${terms[kind]}`,
    agents: (site, agents) => `${count.agents(agents)} in ${SITES[site][agents > 1 ? 1 : 0]}`,
  },

  items: {
    agent: "Un agente in più nella tua riserva.",
    telephone: "Peschi quattro carte e ne giochi tre.",
    sketch: "Le mazzette valgono come scellini per acquisti e paghe.",
    seal: (points) => `${count.points(points)} in più per ogni missione che completi.`,
    cash_box: (coins, points) =>
      `Ogni moneta al suo interno vale ${count.points(points)}, fino a un massimo di ${coins} monete. Ogni missione che completi ne aggiunge una.`,
    side_table: "Uno spazio in più per le missioni, uno per i cassetti e uno per gli accessori.",
  },

  titles: {
    regular: "L’habitué",
    ration: "Razione extra",
    hoard: "La scorta",
    barter: "Baratto",
    back_door: "Dal retro",
    keepsake: "Un pensierino",
    rendezvous: "Rendez-vous",
    councillor: "Il funzionario",
    sexton: "Il sagrestano",
    prompter: "Il suggeritore",
    porter: "Il portiere",
    grocer: "Il droghiere",
    attache: "L’attaché",
    cabby: "Il vetturino",
    double_agent: "Doppio gioco",
    dragnet: "Retata",
    dead_drop: "Nascondiglio",
    retainer: "L’anticipo",
    medal: "La medaglia",
    headline: "Prima pagina",
    wireless: "La radio",
    big_wheel: "La ruota",
  },

  deeds: {
    title: "Gli ultimi turni",
    visit: (place) => `visita «${place}»`,
    bribes: (bribes) => `prende ${bribes}`,
    buys: (item) => `compra: ${item}`,
    buysNothing: "non compra nulla",
    byBot: (deed) => `(bot) ${deed}`,
  },

  payslip: {
    paid: (wages) => `Hai speso ${wages} per le paghe.`,
    paidNothing: "Non hai pagato nessun agente.",
    recalled: (places) => `Agenti ritirati: ${places}.`,
  },

  log: {
    missing: (n) => (n === 1 ? "Manca una voce precedente." : `Mancano ${n} voci precedenti.`),
    lastRound: (round) => `${terms.round(round)}, l’ultimo`,
    fills: (who, ability) => `${who} riempie un cassetto: «${ability}»`,
    swaps: (who, ability) => `${who} cambia un cassetto: «${ability}»`,
    receives: (who, bribe) => `${who} riceve ${bribe}.`,
    takes: (who, bribes) => `${who} prende ${bribes}.`,
    sends: (who, guest, place, paid) => `${who} manda ${whom(guest)} a «${place}» pagando ${paid}.`,
    moves: (who, guest, origin, place, paid) =>
      `${who} sposta ${whom(guest)} da «${origin}» a «${place}» pagando ${paid}.`,
    encloses: (who, paths, kind) =>
      `${who} circonda una piazza con ${paths} strade e prende la tessera ${terms[kind]}.`,
    uses: (who, ability) => `${who} usa: «${ability}»`,
    accepts: (who, flag, schilling) =>
      `${who} accetta una missione (${flag}) con un anticipo di ${count.schilling(schilling)}.`,
    fulfils: (who, flag, reward) => `${who} completa una missione (${flag}): ${reward}.`,
    forSeal: (points) => `${count.points(points)} per il sigillo`,
    forCashBox: (schilling) => `${count.schilling(schilling)} per la cassaforte`,
    advances: (who, kind, tiles) => `${who} muove l’indicatore ${terms[kind]}${andScores(tiles)}.`,
    staysAtTop: (who, kind, tiles) =>
      `${who} lascia in cima l’indicatore ${terms[kind]}${andScores(tiles)}.`,
    nowWorth: (points) => `Ora ogni tessera di quel tipo vale ${count.points(points)}.`,
    investigator: "L’investigatore avanza sui tetti.",
    deposits: (who, schilling) => `${who} mette ${count.schilling(schilling)} in cassaforte.`,
    buys: (who, item, price) => `${who} compra ${THE_ITEM[item]} per ${price}.`,
    buysNothing: (who) => `${who} non compra nulla.`,
    pays: (who, wages) => `${who} spende ${wages} per le paghe.`,
    paysNothing: (who) => `${who} non paga nessun agente.`,
    paysGuest: (who) => `${who} paga l’ospite in cioccolato.`,
    recallsGuest: (who, place) => `${who} non ha cioccolato per l’ospite, che lascia «${place}».`,
    recalls: (who, place) => `${who} ritira da «${place}» un agente non pagato.`,
    resigns: (who) => `${who} si arrende.`,
    botOf: (who) => `Il bot di ${who}`,
    thirdMan: (place) => `Il terzo uomo raggiunge «${place}».`,
  },
} satisfies Translation<typeof english>;
