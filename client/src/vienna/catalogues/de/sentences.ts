import type { Translation } from "../../../shell/language";
import type { Site } from "../../table";
import type english from "../en/sentences";
import basics from "./terms";

const { terms, count } = basics;

/** One such building and several, as they stand after "auf". */
const SITES: Record<Site, [string, string]> = {
  chocolate: ["ein Schokoladen-Gebäude", "Schokoladen-Gebäude"],
  coffee: ["ein Kaffee-Gebäude", "Kaffee-Gebäude"],
  tobacco: ["ein Tabak-Gebäude", "Tabak-Gebäude"],
  wine: ["ein Wein-Gebäude", "Wein-Gebäude"],
  magazines: ["ein Zeitschriften-Gebäude", "Zeitschriften-Gebäude"],
  usa: ["ein amerikanisches Gebäude", "amerikanische Gebäude"],
  britain: ["ein britisches Gebäude", "britische Gebäude"],
  france: ["ein französisches Gebäude", "französische Gebäude"],
  ussr: ["ein sowjetisches Gebäude", "sowjetische Gebäude"],
  office: ["ein Amt", "Ämter"],
  church: ["eine Kirche", "Kirchen"],
  culture: ["eine Kulturstätte", "Kulturstätten"],
  hotel: ["ein Hotel oder Café", "Hotels oder Cafés"],
  trade: ["einen Handelsort", "Handelsorte"],
};

const buildings = (site: Site | null) => (site ? SITES[site][1] : "Gebäude");
const capital = (sentence: string) => sentence.charAt(0).toUpperCase() + sentence.slice(1);
const whom = (guest: boolean) => (guest ? "den Gast" : "einen Agenten");
const andScores = (tiles: number) => (tiles ? ` und punktet für ${count.tiles(tiles)}` : "");

export default {
  // An ability is an occasion and an effect, or else a change of price.
  ability: {
    sentence: (occasion, effect) => `${occasion}, ${effect}.`,
    discount: (site) => capital(`${buildings(site)} kosten dich 1\u00a0Marke weniger.`),
    oneOfAnyKind: (site) => `Für ${buildings(site)} darfst du eine der beiden Marken frei wählen.`,
    bothOfAnyKind: (site) => `Für ${buildings(site)} darfst du beide Marken frei wählen.`,
    wild: (site, bribes) =>
      `Zahlst du für ${buildings(site)}, darfst du ${bribes} als Joker nutzen.`,
  },

  occasions: {
    bribe: (bribe) => `Bringt Schritt 2 dir ${bribe ? terms[bribe] : "etwas"}`,
    take: (bribe) => `Nimmst du ${bribe ? `zweimal ${terms[bribe]}` : "zwei gleiche Marken"}`,
    accept: "Nimmst du einen Auftrag an",
    fulfil: "Erfüllst du Aufträge",
    place: (site) =>
      site ? `Setzt du auf ${SITES[site][0]}` : "Setzt oder versetzt du einen Agenten",
    move: "Versetzt du einen Agenten",
    share: "Setzt du zu einem fremden Agenten",
    tile: (kind) => `Erbeutest du ${kind ? `ein ${terms[kind]}-` : ""}Plättchen`,
    square: (paths) => `Räumst du einen Platz mit ${paths} Wegen`,
    advance: (kind) => `Ziehst du ${kind ? `den ${terms[kind]}-` : "einen "}Anzeiger`,
    threshold: "Ziehst du einen Anzeiger auf eine Schwelle",
  },

  effects: {
    step: (kind, steps) => `rückt der ${terms[kind]}-Anzeiger ${count.steps(steps)} vor`,
    further: (steps) => `rückt er ${count.steps(steps)} weiter`,
    gain: (gain) => `gibt es ${gain}`,
    onTop: (gain) => `gibt es ${gain} dazu`,
    perTile: (gain) => `gibt es ${gain} je Plättchen`,
    perAnyTile: (gain) => `gibt es ${gain} für jedes Plättchen aus diesem Zug`,
    perSuchTile: (gain) => `gibt es ${gain} je Plättchen dieser Art`,
  },

  // What a mission asks for.
  needs: {
    tiles: (kind, tiles) => `${tiles}\u00a0×\u00a0${terms[kind]}`,
    agents: (site, agents) => `${count.agents(agents)} (${terms[site]})`,
  },

  items: {
    agent: "Ein weiterer Agent für deinen Vorrat.",
    telephone: "Zieh vier Karten und lege drei.",
    sketch: "Deine Marken zählen bei Einkauf und Zahltag als Schilling.",
    seal: (points) => `${count.points(points)} mehr für jeden erfüllten Auftrag.`,
    cash_box: (coins, points) =>
      `Bis zu ${coins} Münzen darin zählen je ${count.points(points)}. Jeder erfüllte Auftrag legt eine dazu.`,
    side_table: "Je ein Platz mehr für Aufträge, Schubladen und Ausstattung.",
  },

  titles: {
    regular: "Stammgast",
    ration: "Extraration",
    hoard: "Hamsterfahrt",
    barter: "Tauschhandel",
    back_door: "Hintertür",
    keepsake: "Mitbringsel",
    rendezvous: "Treffpunkt",
    councillor: "Der Hofrat",
    sexton: "Der Mesner",
    prompter: "Souffleuse",
    porter: "Der Portier",
    grocer: "Der Greißler",
    attache: "Der Attaché",
    cabby: "Der Fiaker",
    double_agent: "Doppelagent",
    dragnet: "Razzia",
    dead_drop: "Das Versteck",
    retainer: "Handgeld",
    medal: "Der Orden",
    headline: "Schlagzeile",
    wireless: "Funkspruch",
    big_wheel: "Riesenrad",
  },

  deeds: {
    title: "Die letzten Züge",
    visit: (place) => `besetzt ${place}`,
    bribes: (bribes) => `nimmt ${bribes}`,
    buys: (item) => `kauft: ${item}`,
    buysNothing: "kauft nichts",
    byBot: (deed) => `(Bot) ${deed}`,
  },

  payslip: {
    paid: (wages) => `Du hast ${wages} Lohn gezahlt.`,
    paidNothing: "Du hast keinen Lohn gezahlt.",
    recalled: (places) => `Abgezogen: ${places}.`,
  },

  log: {
    missing: (n) => (n === 1 ? "Ein früherer Eintrag fehlt." : `${n} frühere Einträge fehlen.`),
    lastRound: (round) => `${terms.round(round)}, die letzte`,
    fills: (who, ability) => `${who} füllt eine Schublade: „${ability}“`,
    swaps: (who, ability) => `${who} tauscht eine Schublade: „${ability}“`,
    receives: (who, bribe) => `${who} bekommt ${bribe}.`,
    takes: (who, bribes) => `${who} nimmt ${bribes}.`,
    sends: (who, guest, place, paid) => `${who} setzt für ${paid} ${whom(guest)} ein: ${place}.`,
    moves: (who, guest, origin, place, paid) =>
      `${who} versetzt für ${paid} ${whom(guest)}: ${origin} → ${place}.`,
    encloses: (who, paths, kind) =>
      `${who} umstellt einen Platz mit ${paths} Wegen und erbeutet ein ${terms[kind]}-Plättchen.`,
    uses: (who, ability) => `${who} nutzt: „${ability}“`,
    accepts: (who, flag, schilling) =>
      `${who} nimmt einen Auftrag an (${flag}) und bekommt ${schilling}\u00a0Schilling Vorschuss.`,
    fulfils: (who, flag, reward) => `${who} erfüllt einen Auftrag (${flag}): ${reward}.`,
    forSeal: (points) => `${count.points(points)} fürs Siegel`,
    forCashBox: (schilling) => `${schilling} Schilling für die Kassette`,
    advances: (who, kind, tiles) =>
      `${who} zieht den ${terms[kind]}-Anzeiger vor${andScores(tiles)}.`,
    staysAtTop: (who, kind, tiles) =>
      `${who} lässt den ${terms[kind]}-Anzeiger ganz oben${andScores(tiles)}.`,
    nowWorth: (points) => `Jedes solche Plättchen zählt jetzt ${points}.`,
    investigator: "Der Ermittler rückt auf dem Dach vor.",
    deposits: (who, schilling) => `${who} legt ${schilling} Schilling in die Geldkassette.`,
    buys: (who, item, price) => `${who} kauft für ${price}: ${terms[item]}.`,
    buysNothing: (who) => `${who} kauft nichts.`,
    pays: (who, wages) => `${who} zahlt ${wages} Lohn.`,
    paysNothing: (who) => `${who} zahlt keinen Lohn.`,
    paysGuest: (who) => `${who} entlohnt den Gast mit Schokolade.`,
    recallsGuest: (who, place) =>
      `${who} hat keine Schokolade für den Gast und zieht ihn ab: ${place}.`,
    recalls: (who, place) => `${who} zieht einen unbezahlten Agenten ab: ${place}.`,
    resigns: (who) => `${who} gibt auf.`,
    botOf: (who) => `Der Bot für ${who}`,
    thirdMan: (place) => `Der dritte Mann zieht weiter: ${place}.`,
  },
} satisfies Translation<typeof english>;
