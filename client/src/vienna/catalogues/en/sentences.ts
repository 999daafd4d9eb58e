import type { Bribe, Intel, Item, Site } from "../../table";
import basics from "./terms";

const { terms, count } = basics;

/** One such building, and several. */
const SITES: Record<Site, [string, string]> = {
  chocolate: ["a chocolate building", "chocolate buildings"],
  coffee: ["a coffee building", "coffee buildings"],
  tobacco: ["a tobacco building", "tobacco buildings"],
  wine: ["a wine building", "wine buildings"],
  magazines: ["a magazine building", "magazine buildings"],
  usa: ["an American building", "American buildings"],
  britain: ["a British building", "British buildings"],
  france: ["a French building", "French buildings"],
  ussr: ["a Soviet building", "Soviet buildings"],
  office: ["an office", "offices"],
  church: ["a church", "churches"],
  culture: ["a cultural venue", "cultural venues"],
  hotel: ["a hotel or café", "hotels or cafés"],
  trade: ["a place of trade", "places of trade"],
};

const buildings = (site: Site | null) => (site ? SITES[site][1] : "buildings");
const capital = (sentence: string) => sentence.charAt(0).toUpperCase() + sentence.slice(1);
const noun = (thing: Bribe | Intel | Item) => terms[thing].toLowerCase();
const theItem = (item: Item) => `${item === "agent" ? "an" : "the"} ${noun(item)}`;
const whom = (guest: boolean) => (guest ? "the guest" : "an agent");
const andScores = (tiles: number) => (tiles ? ` and scores for ${count.tiles(tiles)}` : "");

export default {
  // An ability is an occasion and an effect, or else a change of price.
  ability: {
    sentence: (occasion: string, effect: string) => `When ${occasion}, ${effect}.`,
    discount: (site: Site | null) => capital(`${buildings(site)} cost you 1\u00a0bribe less.`),
    oneOfAnyKind: (site: Site | null) =>
      `When you pay for ${buildings(site)}, one of the two bribes may be of any kind.`,
    bothOfAnyKind: (site: Site | null) => `Pay for ${buildings(site)} with any two bribes.`,
    wild: (site: Site | null, bribes: string) =>
      `When you pay for ${buildings(site)}, ${bribes} may be wild.`,
  },

  occasions: {
    bribe: (bribe: Bribe | null) => `step 2 brings you ${bribe ? noun(bribe) : "a bribe"}`,
    take: (bribe: Bribe | null) => `you take ${bribe ? count.bribes(bribe, 2) : "two bribes"}`,
    accept: "you take a mission",
    fulfil: "you fulfil missions",
    place: (site: Site | null) =>
      site ? `you go to ${SITES[site][0]}` : "you place or move an agent",
    move: "you move an agent",
    share: "you join a rival’s agent",
    tile: (kind: Intel | null) => `you take ${kind ? `a ${noun(kind)} tile` : "tiles"}`,
    square: (paths: number) => `you clear a square with ${paths} paths`,
    advance: (kind: Intel | null) => `you advance ${kind ? `the ${noun(kind)}` : "a"} marker`,
    threshold: "your marker reaches a threshold",
  },

  effects: {
    step: (kind: Intel, steps: number) => `the ${noun(kind)} marker moves ${count.steps(steps)}`,
    further: (steps: number) => `it moves ${count.steps(steps)} further`,
    gain: (gain: string) => `gain ${gain}`,
    onTop: (gain: string) => `gain ${gain} on top`,
    perTile: (gain: string) => `gain ${gain} per tile`,
    perAnyTile: (gain: string) => `gain ${gain} for every tile that this turn brings`,
    perSuchTile: (gain: string) => `gain ${gain} per tile of that kind`,
  },

  // What a mission asks for.
  needs: {
    tiles: (kind: Intel, tiles: number) => `${tiles} ${noun(kind)} tile${tiles > 1 ? "s" : ""}`,
    agents: (site: Site, agents: number) =>
      `${count.agents(agents)} at ${SITES[site][agents > 1 ? 1 : 0]}`,
  },

  items: {
    agent: "One more agent for your supply.",
    telephone: "Draw four cards and lay three.",
    sketch: "Bribes count as Schilling at purchases and paydays.",
    seal: (points: number) => `${count.points(points)} more for each mission you fulfil.`,
    cash_box: (coins: number, points: number) =>
      `Up to ${coins} coins in it score ${points} each. Every mission you fulfil adds one.`,
    side_table: "One more place each for missions, drawers and desk tiles.",
  },

  titles: {
    regular: "The Regular",
    ration: "Extra Ration",
    hoard: "The Hoarder",
    barter: "Barter",
    back_door: "Back Door",
    keepsake: "A Small Gift",
    rendezvous: "Rendezvous",
    councillor: "The Official",
    sexton: "The Sexton",
    prompter: "The Prompter",
    porter: "The Porter",
    grocer: "The Grocer",
    attache: "The Attaché",
    cabby: "The Cabby",
    double_agent: "Double Agent",
    dragnet: "Dragnet",
    dead_drop: "Dead Drop",
    retainer: "Retainer",
    medal: "The Medal",
    headline: "Headline",
    wireless: "The Wireless",
    big_wheel: "Big Wheel",
  },

  deeds: {
    title: "The latest turns",
    visit: (place: string) => `visits ${place}`,
    bribes: (bribes: string) => `takes ${bribes}`,
    buys: (item: string) => `buys: ${item}`,
    buysNothing: "buys nothing",
    byBot: (deed: string) => `(bot) ${deed}`,
  },

  payslip: {
    paid: (wages: string) => `You paid ${wages} in wages.`,
    paidNothing: "You paid no wages.",
    recalled: (places: string) => `Recalled from ${places}.`,
  },

  log: {
    missing: (n: number) =>
      `${n === 1 ? "One earlier entry is" : `${n} earlier entries are`} missing.`,
    lastRound: (round: number) => `${terms.round(round)}, the last`,
    fills: (who: string, ability: string) => `${who} fills a drawer: “${ability}”`,
    swaps: (who: string, ability: string) => `${who} swaps a drawer: “${ability}”`,
    receives: (who: string, bribe: string) => `${who} receives ${bribe}.`,
    takes: (who: string, bribes: string) => `${who} takes ${bribes}.`,
    sends: (who: string, guest: boolean, place: string, paid: string) =>
      `${who} sends ${whom(guest)} to ${place} for ${paid}.`,
    moves: (who: string, guest: boolean, origin: string, place: string, paid: string) =>
      `${who} moves ${whom(guest)} from ${origin} to ${place} for ${paid}.`,
    encloses: (who: string, paths: number, kind: Intel) =>
      `${who} encloses a square with ${paths} paths and takes its ${noun(kind)} tile.`,
    uses: (who: string, ability: string) => `${who} uses: “${ability}”`,
    accepts: (who: string, flag: string, schilling: number) =>
      `${who} takes a mission (${flag}) and an advance of ${schilling} Schilling.`,
    fulfils: (who: string, flag: string, reward: string) =>
      `${who} fulfils a mission (${flag}): ${reward}.`,
    forSeal: (points: number) => `${count.points(points)} for the seal`,
    forCashBox: (schilling: number) => `${schilling} Schilling for the cash box`,
    advances: (who: string, kind: Intel, tiles: number) =>
      `${who} advances the ${noun(kind)} marker${andScores(tiles)}.`,
    staysAtTop: (who: string, kind: Intel, tiles: number) =>
      `${who} leaves the ${noun(kind)} marker at the top${andScores(tiles)}.`,
    nowWorth: (points: number) => `Each such tile is now worth ${points}.`,
    investigator: "The investigator moves along the roof.",
    deposits: (who: string, schilling: number) =>
      `${who} puts ${schilling} Schilling in the cash box.`,
    buys: (who: string, item: Item, price: string) => `${who} buys ${theItem(item)} for ${price}.`,
    buysNothing: (who: string) => `${who} buys nothing.`,
    pays: (who: string, wages: string) => `${who} pays ${wages} in wages.`,
    paysNothing: (who: string) => `${who} pays no wages.`,
    paysGuest: (who: string) => `${who} pays the guest in chocolate.`,
    recallsGuest: (who: string, place: string) =>
      `${who} has no chocolate for the guest, who leaves ${place}.`,
    recalls: (who: string, place: string) => `${who} recalls an unpaid agent from ${place}.`,
    resigns: (who: string) => `${who} gives up.`,
    botOf: (who: string) => `${who}’s bot`,
    thirdMan: (place: string) => `The Third Man walks on to ${place}.`,
  },
};
