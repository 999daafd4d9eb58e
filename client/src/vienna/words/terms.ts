import type { Box, BuildingFace } from "protocol/vienna";
import { listed, phrases, type Text, word } from "../../shell/language";
import { at, type Bribe, type Intel, type Item, type Site } from "../table";

export const w = (de: string, en: string): Text => ({ de, en });

/** "1 point", "2 points". */
const counted = (one: Text, many: Text) => (count: number) => {
  const noun = count === 1 ? one : many;
  return w(`${count}\u00a0${noun.de}`, `${count}\u00a0${noun.en}`);
};

export const terms = phrases({
  chocolate: w("Schokolade", "Chocolate"),
  coffee: w("Kaffee", "Coffee"),
  tobacco: w("Tabak", "Tobacco"),
  wine: w("Wein", "Wine"),
  magazines: w("Zeitschriften", "Magazines"),
  microfilm: w("Mikrofilm", "Microfilm"),
  briefcase: w("Aktenkoffer", "Briefcase"),
  codebook: w("Codebuch", "Codebook"),
  photo: w("Foto", "Photo"),
  tape: w("Tonband", "Tape"),
  usa: w("USA", "USA"),
  britain: w("Großbritannien", "Britain"),
  france: w("Frankreich", "France"),
  ussr: w("Sowjetunion", "Soviet Union"),
  office: w("Amt", "Office"),
  church: w("Kirche", "Church"),
  culture: w("Kultur", "Culture"),
  hotel: w("Hotel oder Café", "Hotel or café"),
  trade: w("Handel", "Trade"),
  size2: w("Platz mit 2 Wegen", "Square with 2 paths"),
  size3: w("Platz mit 3 Wegen", "Square with 3 paths"),
  size4: w("Platz mit 4 Wegen", "Square with 4 paths"),
  moved: w("Versetzen", "Moving"),
  shared: w("Fremder Agent", "Rival agent"),
  threshold: w("Schwelle", "Threshold"),
  agent: w("Agent", "Agent"),
  telephone: w("Telefon", "Telephone"),
  sketch: w("Wegeskizze", "Sketch"),
  seal: w("Siegel", "Seal"),
  cash_box: w("Geldkassette", "Cash box"),
  side_table: w("Beistelltisch", "Side table"),
  purchase: w("Einkauf", "Purchase"),
  payday: w("Zahltag", "Payday"),
  points: w("Punkte", "Points"),
  schilling: w("Schilling", "Schilling"),
  bribe: w("Bestechung", "Bribe"),
  tile: w("Plättchen", "Tile"),
  step: w("Anzeiger", "Marker"),
  mission: w("Auftrag", "Mission"),
  missions: w("Aufträge", "Missions"),
  drawer: w("Schublade", "Drawer"),
  drawers: w("Schubladen", "Drawers"),
  building: w("Gebäude", "Building"),
  wild: w("Joker", "Wild"),
  thirdMan: w("Der dritte Mann", "The Third Man"),
  hamburg: w("Gast aus Hamburg", "Guest from Hamburg"),
  amsterdam: w("Gast aus Amsterdam", "Guest from Amsterdam"),
  new_york: w("Gast aus New York", "Guest from New York"),
  marrakesh: w("Gast aus Marrakesch", "Guest from Marrakesh"),
  finalRound: w("Letzte Runde", "Final round"),
  round: (round: number) => w(`Runde ${round}`, `Round ${round}`),
});

export const count = phrases({
  points: counted(w("Punkt", "point"), w("Punkte", "points")),
  agents: counted(w("Agent", "agent"), w("Agenten", "agents")),
  tiles: counted(w("Plättchen", "tile"), w("Plättchen", "tiles")),
  steps: counted(w("Feld", "step"), w("Felder", "steps")),
  missions: counted(w("Auftrag", "mission"), w("Aufträge", "missions")),
  squares: counted(w("Platz", "square"), w("Plätze", "squares")),
});

/** English writes these small within a sentence. */
export function noun(thing: Bribe | Intel | Item): string {
  return word(w(terms[thing], terms[thing].toLowerCase()));
}

export function amountOf(bribe: Bribe, amount: number): string {
  const single = bribe === "magazines" && amount === 1;
  return `${amount}\u00a0${single ? word(w("Zeitschrift", "magazine")) : noun(bribe)}`;
}

export function tally<T>(things: T[]): [T, number][] {
  return [...new Set(things)].map((one) => [one, things.filter((each) => each === one).length]);
}

export function bribeList(bribes: Bribe[], schilling = 0): string {
  const money = schilling ? [`${schilling} Schilling`] : [];
  return listed([...money, ...tally(bribes).map(([bribe, amount]) => amountOf(bribe, amount))]);
}

export function buildingName(box: Box, building: number): string {
  return word(at<BuildingFace>(box.map.buildings, building).name);
}

const coloured = (de: string, en: string): [Text, Text] => [
  w(`ein ${de}-Gebäude`, `a ${en} building`),
  w(`${de}-Gebäude`, `${en} buildings`),
];
const flagged = (de: string, article: string, en: string): [Text, Text] => [
  w(`ein ${de}s Gebäude`, `${article} ${en} building`),
  w(`${de} Gebäude`, `${en} buildings`),
];

/** One such building and several, in German as they stand after "auf". */
const SITES: Record<Site, [Text, Text]> = {
  chocolate: coloured("Schokoladen", "chocolate"),
  coffee: coloured("Kaffee", "coffee"),
  tobacco: coloured("Tabak", "tobacco"),
  wine: coloured("Wein", "wine"),
  magazines: coloured("Zeitschriften", "magazine"),
  usa: flagged("amerikanische", "an", "American"),
  britain: flagged("britische", "a", "British"),
  france: flagged("französische", "a", "French"),
  ussr: flagged("sowjetische", "a", "Soviet"),
  office: [w("ein Amt", "an office"), w("Ämter", "offices")],
  church: [w("eine Kirche", "a church"), w("Kirchen", "churches")],
  culture: [w("eine Kulturstätte", "a cultural venue"), w("Kulturstätten", "cultural venues")],
  hotel: [w("ein Hotel oder Café", "a hotel or café"), w("Hotels oder Cafés", "hotels or cafés")],
  trade: [w("einen Handelsort", "a place of trade"), w("Handelsorte", "places of trade")],
};

export const oneSite = (site: Site) => word(SITES[site][0]);
export const manySites = (site: Site) => word(SITES[site][1]);

export function capital(sentence: string): string {
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}
