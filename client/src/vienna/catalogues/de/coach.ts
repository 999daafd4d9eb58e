import type { Translation } from "../../../shell/language";
import type english from "../en/coach";
import basics from "./terms";

const { terms, count } = basics;

const some = (n: number, one: string, many: string) => `${n}\u00a0${n === 1 ? one : many}`;
const not = (theirs: number) => (theirs ? ` statt ${theirs}` : "");
const things = (n: number) => some(n, "Teil", "Teile");
const lack = (n: number) => (n === 1 ? "fehlt" : "fehlen");

export default {
  hint: {
    ask: "Tipp",
    none: "Dazu hat der Meister keinen Rat.",
    next: (moves) => `Danach: ${moves}`,
    close: "Knapp dahinter:",
    behind: (points) => `Am Ende etwa ${points} dahinter:`,
    earlier: "Der alte Plan:",
    likely: "Wohl schwächer:",
    catchesUp: "Holt das später wohl auf und liegt nur knapp dahinter:",
    level: "Genauso gut:",
  },

  news: {
    barred: "Neuer Plan, denn der alte geht nicht mehr.",
    taken: "Neuer Plan, denn jemand hat ein Plättchen genommen, auf das der alte zielte.",
    bettered: "Neuer Plan: So wie es jetzt steht, gibt es einen besseren.",
  },

  moves: {
    assign: (drawer, bribe, intel) =>
      `${terms[bribe]} auf 2, ${terms[intel]} auf 4 und in die Schublade: „${drawer}“`,
    swap: (one, other) => `Die Karten auf ${one} und ${other} tauschen.`,
    giveUp: (drawer) => `Die Schublade „${drawer}“ aufgeben.`,
    take: (bribes) => `${bribes} nehmen.`,
    visit: (place) => `${place} besuchen.`,
    sendGuest: "Den Gast schicken.",
    sendNew: "Einen neuen Agenten schicken.",
    sendFrom: (origin) => `Den Agenten vom Posten ${origin} schicken.`,
    pay: (bribes) => `Mit ${bribes} bezahlen.`,
    accept: (needs) => `Den Auftrag „${needs}“ annehmen.`,
    fulfilOne: (needs) => `Den Auftrag „${needs}“ erfüllen.`,
    fulfil: (missions) => `${count.missions(missions)} erfüllen.`,
    decline: "Die Aufträge liegen lassen.",
    deposit: (schilling) => `${schilling} Schilling in die Kassette legen.`,
    endTurn: "Den Zug beenden.",
    buy: (item) => `${item === "agent" ? "Einen Agenten" : terms[item]} kaufen.`,
    buyNothing: "Nichts kaufen.",
    spend: (bribe) => `Mit ${bribe} zahlen.`,
    settle: "Ab jetzt nur mit Geld zahlen.",
    recall: (place) => `Den Agenten vom Posten ${place} abziehen.`,
  },

  why: {
    first: (fact) => `Das ${fact}.`,
    second: (fact) => `Und es ${fact}.`,
    undecided: "Kein einzelner Vorteil entscheidet hier.",
    unexplained:
      "Kein einzelner Vorteil erklärt es: Der Meister schätzt die Lage danach höher ein.",
    only: "Mehr ist nicht zu tun.",
    adds: "gibt dir eine Schublade",
    keeps: (drawer) => `erhält dir die Schublade „${drawer}“`,
    alike: "Eine andere deiner Karten täte genau dasselbe.",
    effect: (fact) => `Dieser Zug ${fact}.`,
  },

  facts: {
    points: (ours, theirs) =>
      `bringt in diesem Zug ${count.points(ours - theirs)}${theirs ? " mehr" : ""}`,
    tiles: (ours, theirs) => `holt ${count.tiles(ours)}${not(theirs)}`,
    snatch: (ours) => `holt ${count.tiles(ours)}, wo einem Gegner nur noch ein Agent fehlte`,
    value: (ours, theirs) => `macht deine Plättchen ${count.points(ours)} wert${not(theirs)}`,
    rivals_value: (ours, theirs) =>
      `hält den Wert der gegnerischen Plättchen bei ${ours}${not(theirs)}`,
    sets: (ours, theirs) => `bringt am Ende ${count.points(ours)}${not(theirs)} für Fünfersätze`,
    cash_box: (ours, theirs) =>
      `füllt die Kassette in diesem Zug auf ${count.points(ours)}${not(theirs)}`,
    desk_tiles: (ours, theirs) =>
      `bringt am Ende ${count.points(ours)}${not(theirs)} für die Ausstattung`,
    majority: (ours, theirs) =>
      `bringt nach jetzigem Stand ${count.points(ours)}${not(theirs)} für die Mehrheit`,
    fulfils: (ours, theirs) => `holt sofort ${count.points(ours)}${not(theirs)} aus Aufträgen`,
    reward: (ours, theirs) => `bringt einen Auftrag über ${count.points(ours)}${not(theirs)}`,
    easier: (ours, theirs) =>
      `bringt den leichteren Auftrag: Dir ${lack(ours)} dafür ${things(ours)}${not(theirs)}`,
    ready: (_ours, _theirs, needs) => `sorgt dafür, dass du für den Auftrag „${needs}“ alles hast`,
    nearer: (ours, theirs, needs) =>
      `bringt dich dem Auftrag „${needs}“ näher: Dann ${lack(ours)} noch ${things(ours)}${not(theirs)}`,
    room: () => "lässt Platz für einen weiteren Auftrag",
    opening: (ours, _theirs, place) =>
      `bereitet für die nächste Runde ${count.tiles(ours)} vor (${place}), samt den Marken dafür`,
    near: (ours, theirs) =>
      `sorgt dafür, dass dir bei ${count.tiles(ours)}${not(theirs)} nur noch ein Agent fehlt`,
    posts: (ours, theirs) => `lässt deine Agenten neben ${count.tiles(ours)} stehen${not(theirs)}`,
    idle: (ours, theirs) =>
      `trifft einen Agenten, der an ${ours ? count.tiles(ours) : "kein Plättchen mehr"} grenzt${theirs ? `; der andere grenzt an ${theirs}` : ""}`,
    stays: (ours, _theirs, place) => `hält den Posten ${place}, der an ${count.tiles(ours)} grenzt`,
    agents: (ours, theirs) => `hält ${ours}\u00a0Agenten${not(theirs)} in der Stadt`,
    bribes: (ours, theirs) => `lässt dir ${some(ours, "Marke", "Marken")}${not(theirs)}`,
    stock: (_ours, theirs, bribes) => `lässt dir noch ${bribes}${not(theirs)}`,
    scarce: (_ours, theirs, bribes) =>
      `bringt die Marke, die dir eher fehlt: Du hast ${bribes}, von der anderen Sorte ${theirs}`,
    reach: (ours, theirs) =>
      `lässt dir Marken, mit denen du ${ours}\u00a0Gebäude zur Wahl hast${not(theirs)}`,
    unpaid: (ours, theirs) =>
      ours
        ? `lässt dir ${count.schilling(theirs - ours)} mehr für den nächsten Zahltag, an dem es knapp wird`
        : `deckt den nächsten Zahltag, für den sonst ${count.schilling(theirs)} ${lack(theirs)}`,
    schilling: (ours, theirs) =>
      `lässt dir ${count.schilling(ours)}${not(theirs)} für Einkäufe und Löhne`,
    affords: (_ours, _theirs, place) => `macht das Ziel ${place} in diesem Zug erst bezahlbar`,
    marker: (ours, theirs, intel) =>
      `bringt mit dem ${intel}-Anzeiger ${count.points(ours)}${not(theirs)}`,
    fires: (_ours, _theirs, drawer) => `${drawer}, die gleich in diesem Zug wirkt`,
    sites: (ours, theirs, drawer) =>
      `${drawer}, die an ${some(ours, "Gebäude", "Gebäuden")} neben Plättchen wirkt${theirs ? ` statt an ${theirs}` : ""}`,
    loot: (ours, theirs, drawer) =>
      `${drawer}, zu der noch ${count.tiles(ours)}${not(theirs)} auf dem Plan ${ours === 1 ? "passt" : "passen"}`,
    errands: (ours, theirs, drawer) =>
      `${drawer}, die zu ${some(ours, "offenem Auftrag", "offenen Aufträgen")}${not(theirs)} passt`,
    hands: (ours, theirs, drawer) =>
      `${drawer}, für die du in ${ours}${not(theirs)}\u00a0% der Runden eine Karte ziehst`,
    thresholds: (ours, _theirs, drawer) =>
      `${drawer}, für die es noch ${some(ours, "Schwelle", "Schwellen")} gibt`,
    spent: () => "opfert eine Schublade, zu der gerade nichts auf dem Tisch passt",
    agent: () => "füllt deinen leeren Vorrat: ein Posten mehr, ohne einen anderen zu räumen",
    telephone: (ours) =>
      `gibt dir noch mindestens ${some(ours, "Runde", "Runden")} lang eine vierte Karte zur Wahl`,
    sketch: (ours) => `lässt dich mit ${some(ours, "Marke", "Marken")} zahlen wie mit Geld`,
    seal: (ours) => `macht deine offenen Aufträge ${count.points(ours)} wertvoller`,
    savings: (ours) =>
      `kann aus deinem Geld und deinen Aufträgen ${count.points(ours)} extra machen`,
    side_table: (ours) => `schafft Platz für ${ours} Schubladen, denn deine sind voll`,
    coins: (ours, theirs) => `lässt dir ${count.schilling(ours)}${not(theirs)} für die Kassette`,
    later: (ours, theirs) =>
      `hält ${count.schilling(ours)}${not(theirs)} flüssig, und die Kassette kannst du auch später noch füllen`,
    payout: (ours, theirs, drawer) =>
      `${drawer}, die jedes Mal ${count.points(ours)} bringt${not(theirs)}`,
    met: () => "bringt einen Auftrag, für den du dann schon alles hast",
    outnumber: (ours, theirs) =>
      `gibt dir ${count.agents(ours)} für die Mehrheit; kein Gegner hat mehr als ${theirs}`,
    total: (ours, theirs) =>
      `bringt dich nach jetzigem Stand auf ${count.points(ours)}${not(theirs)}`,
    unbeaten: (ours) =>
      `bringt dich nach jetzigem Stand auf ${count.points(ours)}, und mehr holt auch der andere nicht`,
    beside: (ours, theirs) => `stellt einen Agenten neben ${count.tiles(ours)}${not(theirs)}`,
    supply: (ours, theirs) =>
      `lässt dir ${some(ours, "Agenten", "Agenten")}${not(theirs)} im Vorrat`,
    payroll: (ours, theirs) => `kostet am Zahltag ${count.schilling(ours)} Lohn${not(theirs)}`,
    target: (_ours, _theirs, place) =>
      `lässt dir die Marken für das Ziel ${place}, wo du schon an einem Plättchen stehst`,
    twice: (_ours, _theirs, place) =>
      `bezahlt diesen Besuch und lässt dir noch die Marken für das nächste Ziel, ${place}`,
    rivals_tiles: (ours, theirs, intel) =>
      `zieht den ${intel}-Anzeiger vor: Von dieser Sorte haben deine Gegner ${ours ? `nur ${count.tiles(ours)}` : "kein Plättchen"}, von der anderen ${theirs}`,
    coming_tiles: (ours, theirs, intel) =>
      `zieht den ${intel}-Anzeiger vor, und deine Agenten stehen neben ${count.tiles(ours)} dieser Sorte${not(theirs)}`,
    saves: (_ours, _theirs, drawer) => `${drawer}, die eine Marke spart; ein Joker ersetzt sie nur`,
  },

  replay: {
    back: "Voriger Zug",
    on: "Nächster Zug",
    play: "Abspielen",
    pause: "Anhalten",
    turn: (turn, turns) => `Zug ${turn} von ${turns}`,
    start: "Vor dem ersten Zug",
    end: "Nach dem letzten Zug",
    slider: "Zug",
  },

  habits: {
    tiles: "Vergleiche vor dem Bestätigen, was andere Gebäude und Agenten brächten.",
    missions:
      "Nimm Aufträge, für die dir wenig fehlt, behalte das Verlangte, und besuch ihre Flagge.",
    posts:
      "Setze Agenten so, dass einem Platz nur noch einer fehlt, und versetze die ohne Plättchen in der Nähe.",
    bribes: "Wähle erst das Gebäude für die nächste Runde, und sammle dann die Marken dafür.",
    money:
      "Behalte für den Zahltag 1 Schilling je Agent, und leg den Rest zuletzt in die Kassette.",
    markers: "Zieh die Anzeiger der Plättchen vor, von denen du am meisten hast.",
    drawers: "Behalte die Schubladen, die du in den nächsten Zügen wirklich auslöst.",
    purchases: "Überschlage vor dem Einkauf, was jedes Stück in den übrigen Runden noch bringt.",
    cards:
      "Such dir erst das Gebäude aus, und leg dann die Karten, die es bezahlen und dort punkten.",
    tempo: "Nimm nur dann zwei Marken, wenn dich kein bezahlbares Gebäude weiterbringt.",
  },
} satisfies Translation<typeof english>;
