import type { Translation } from "../../../shell/language";
import type english from "../en/table";
import basics from "./terms";

const { count } = basics;

export default {
  houseRules: {
    version: "Spielversion",
    intro: "Einstieg",
    full: "Vollversion",
    aboutIntro: "Karten, Agenten und Plättchen. Das Richtige für die erste Partie.",
    aboutFull: "Ein anderer Stadtplan, dazu Geld, Aufträge, Einkäufe und Zahltage.",
    opponent: "Gegner",
    lesson: "Mit Anleitung",
    aboutLesson: "Führt dich zum ersten Plättchen. Zählt nicht als Rekord.",
    aboutThirdMan: "Er wandert durch die Stadt und hilft allen, Plätze zu umstellen.",
    guests: "Gäste",
    aboutGuests: "Je ein Agent mit eigener Fähigkeit, der sich mit Schokolade bezahlen lässt.",
    flags: "Gemischte Flaggen",
    aboutFlags: "Die Gebäude wechseln ihre Besatzungsmacht.",
    hints: "Tipps",
    aboutHints: "Alle dürfen den Meister um Rat fragen. Wer allein spielt, darf es immer.",
    pace: "Tempo der Bots",
    slow: "Gemächlich",
    normal: "Normal",
    fast: "Flott",
    chosen: (rules) => `Hausregeln: ${rules}.`,
  },

  layout: {
    turn: "Zug",
    result: "Ergebnis",
    desk: "Tisch",
    rivals: "Gegner",
    tracks: "Leisten",
    missions: "Aufträge",
    log: "Protokoll",
    folders: "Mappen",
  },

  task: {
    undo: "Zurücknehmen",
    back: "Zurück zum Zug",
    undone: "Zurückgenommen.",
  },

  cards: {
    title: "Lege drei Karten",
    laid: "Deine Karten liegen",
    confirm: "Karten legen",
    change: "Änderung bestätigen",
    waiting: (names) => `Warten auf ${names}. Du kannst noch umlegen.`,
    pickFor: (slot) => `Wähle die Karte für ${slot}`,
    drawer: "Text gilt ab jetzt",
    bribe: "Marke nehmen",
    intel: "rückt 1 Feld vor",
    twin: "ersetzt die gleiche",
    displaces: "ersetzt eine alte",
    fires: "greift sofort",
    botMoved: "Zuletzt zog ein Bot für dich.",
    tooLate:
      "Alle hatten gelegt, bevor du deine Änderung bestätigt hast. Es gilt deine frühere Wahl.",
    on: (slot) => `liegt auf ${slot}`,
    part: (slot) => `Auf ${slot}:`,
    advances: (kind) => `Der Anzeiger „${kind}“ rückt vor`,
    arranged: "Alle drei Karten sind verteilt.",
    laidByBot: "Ein Bot hat deine Karten gelegt",
    botLaid: "Ein Bot hat so gelegt. Du kannst noch umlegen.",
  },

  action: {
    title: "Agent oder Nachschub?",
    pick: "Wähle ein Gebäude",
    pickBribes: "Wähle zwei Marken",
    go: "Agenten schicken",
    take: (bribes) => `${bribes} nehmen`,
    orTake: "Wähle ein Gebäude oder nimm zwei gleiche Marken:",
    tooPoor: "Kein Gebäude bezahlbar. Nimm zwei gleiche Marken:",
    reachable: "Erreichbare Gebäude",
    canFulfil: "Hier erfüllbar",
    canTake: "Hier zu haben",
    who: (place) => `${place}: Wer geht hin?`,
    fresh: "Neuer Agent",
    placed: "Ein Agent",
    guest: "Dein Gast",
    leaves: (who, place) => `${who} verlässt ${place}`,
    pays: (bribes) => `zahlt ${bribes}`,
    change: "Ändern",
    fulfils: (missions) => `erfüllt ${count.missions(missions)}`,
    onToPayment: "Zahlung wählen",
    send: "Losschicken",
    how: "Womit zahlst du?",
    pay: "Bezahlen",
    purse: (purse) => `Du hast ${purse}`,
  },

  turnSteps: {
    which: "Welche Schublade räumst du?",
    incoming: "Neu",
    swap: "Schublade tauschen",
    pickDrawer: "Räume eine Schublade",
    fulfil: (missions) => `${count.missions(missions)} erfüllen`,
    take: "Auftrag annehmen",
    leave: "Ohne Auftrag weiter",
    done: "Dein Zug ist gespielt",
    end: "Zug beenden",
    lastChance: "Letzte Gelegenheit: Nur Geld in der Kassette bringt Punkte.",
    deposit: (coins) => `${coins} Schilling einlegen`,
    more: "Mehr einlegen",
    less: "Weniger einlegen",
  },

  roofSteps: {
    what: "Was kaufst du?",
    buy: (item) => `${item} kaufen`,
    final: (price) => `Das kostet ${price} Schilling und lässt sich nicht zurücknehmen.`,
    nothing: "Nichts kaufen",
    pickWare: "Wähle etwas aus",
    deskTiles: (points) =>
      `Telefon, Skizze, Siegel und Kassette zählen am Ende zusammen ${points} Punkte.`,
    owed: (what, owed) => `${what}: noch ${owed} zu zahlen`,
    pay: (what) => `${what} zahlen`,
    payNoMore: "Nichts mehr zahlen",
    unpaidLeave: (agents) => `Dann musst du ${agents} Agenten aus der Stadt abziehen.`,
    pickMeans: "Wähle, womit du zahlst",
    unpaid: (agents) => `Zahltag: ${count.agents(agents)} ohne Lohn`,
    recall: "Agenten abziehen",
    pickAgent: "Wähle, wer geht",
  },

  budget: {
    money: "Du hast",
    left: "danach",
    wages: (roofs, bill) =>
      `Zahltag ${roofs === 1 ? "beim nächsten Dach" : `in ${roofs} Dächern`}. Löhne derzeit: ${bill}.`,
    nothing: "keine",
    noPayday: "Es kommt kein Zahltag mehr.",
    passedOver: "Beim Einkauf gab es nichts, was du kaufen konntest.",
  },

  desk: {
    projected: "Wäre jetzt Schluss:",
    glance: "Deine Schubladen und Aufträge",
    first: "beginnt diese Runde",
    laid: "hat gelegt",
    supply: "Agenten im Vorrat",
    emptyDrawer: "leere Schublade",
    mine: "Dein Schreibtisch",
    slots: "Karten dieser Runde",
    equipment: "Ausstattung",
    tally: (open, places, done) => `${open} von ${places} · ${done} erfüllt`,
    deck: (cards) => `Karten im Nachziehstapel: ${cards}`,
    inSupply: "im Vorrat",
    guestOnly: "Lohn: 1 Schokolade. Nur wenn du den Gast setzt:",
    standIn: "Ein Bot spielt weiter",
    holds: (coins) => `${coins} Schilling darin`,
  },

  tracks: {
    over: "Das Spiel ist aus.",
    thenScoring: "Danach wird gewertet.",
    lastNext: "Die nächste Runde ist die letzte.",
    due: (tile) => `Am Rundenende: ${tile}.`,
    now: (tile) => `Jetzt: ${tile}.`,
    next: (tile) => `Nächstes Dach: ${tile}.`,
    clock: "Der Ermittler ist die Uhr des Spiels.",
    rests: "Der Ermittler ruht bis zur nächsten Runde.",
    left: (roofs) => `Noch ${roofs} ${roofs === 1 ? "Dach" : "Dächer"} bis zur letzten Runde.`,
    roof: (step, end) => `Der Ermittler steht auf Dach ${step} von ${end}.`,
    tracks: "Wert der Plättchen",
    worth: "Wert je Plättchen:",
    rises: (steps) => `noch ${count.steps(steps)}`,
    top: "ganz oben",
  },

  mission: {
    ready: "bereit",
    about: "Anzunehmen in jedem Gebäude mit derselben Flagge.",
    pile: (tier, advance, hidden) => `${tier} · ${advance} Schilling Vorschuss · ${hidden} weitere`,
    empty: (tier) => `Stapel ${tier} ist leer.`,
  },

  gains: {
    rises: "Wert steigt",
    alarms: "Wert steigt, Ermittler zieht",
  },

  building: {
    here: (names) => `Hier: ${names}`,
    expected: "Der dritte Mann kommt als Nächstes hierher",
    borders: (tiles) => `Grenzt an: ${tiles}`,
    shares: (tile, others) => `${tile} mit ${others}`,
    bare: "Daneben liegt kein Plättchen mehr",
    inReach: (bribes) => `Erreichbar für ${bribes}`,
    brings: (gains) => `Bringt ${gains}`,
    fulfils: (missions) => `Hier könntest du ${count.missions(missions)} erfüllen`,
  },

  cityMap: {
    map: "Stadtplan",
    square: (tile, points) => `${tile}, ${count.points(points)}`,
    needed: "Es fehlen noch:",
    anew: "muss hier nur neu setzen",
    tooDear: "Dafür fehlen dir Marken.",
    closer: "Heranzoomen",
    whole: "Ganze Stadt zeigen",
    keys: "Gebäude und Plättchen. Die Pfeiltasten führen von einem zum nächsten, die Eingabetaste wählt.",
    between: (tile, buildings) => `${tile}, zwischen ${buildings}`,
    youNeed: (buildings) => `Du brauchst noch ${buildings}`,
    youNeedAll: "Du hältst keines davon",
    youAnew: "Du musst hier nur neu setzen",
    rivalNeeds: (name, buildings) => `${name} braucht noch ${buildings}`,
    pan: {
      ArrowLeft: "Nach Westen schauen",
      ArrowRight: "Nach Osten schauen",
      ArrowUp: "Nach Norden schauen",
      ArrowDown: "Nach Süden schauen",
    },
  },

  directory: {
    title: "Der Stadtplan in Worten",
    agents: "Agenten",
    noAgent: "keiner in der Stadt",
    surrounded: "Plättchen, die du schon umstellt hast",
    away: (buildings) =>
      `Plättchen, für die noch ${buildings} Gebäude ${buildings === 1 ? "fehlt" : "fehlen"}`,
    buildings: "Gebäude von A bis Z",
    pick: (building) => `${building} wählen`,
  },

  note: {
    understood: "Verstanden",
    again: "Erklärungen wieder zeigen",
    willShow: "Jeder Schritt wird noch einmal erklärt.",
    goal: "Dein Ziel",
    novelty: "Neu in der Vollversion",
    minute: "Das Spiel in einer Minute",
    skip: "Anleitung überspringen",
    aboutSkip:
      "Du spielst diese Partie ohne Anleitung weiter. Die Glühbirne gibt dir weiterhin Tipps.",
  },

  lesson: {
    bribe: (bribe) =>
      `Die Karten sind schon sortiert. Die auf 2 bringt eine Marke: ${bribe}. Zwei gleiche öffnen ein Gebäude.`,
    drawer: (bribe) =>
      `Die Karte auf 1 kommt in eine Schublade, ihr Text gilt ab jetzt. Die auf 2 bringt: ${bribe}.`,
    begin: (place) =>
      `Umstelle das leuchtende Plättchen. Tippe auf das umrahmte Gebäude: ${place}.`,
    finish: (place) =>
      `Noch ein Gebäude, und das leuchtende Plättchen ist deins. Tippe darauf: ${place}.`,
    fetch: (bribes, place) =>
      `Für das umrahmte Gebäude (${place}) fehlen dir Marken. Nimm jetzt ${bribes}.`,
    take: "Die Flagge des Gebäudes bietet Aufträge. Nimm einen an: Es gibt sofort Vorschuss.",
    fulfil: "Die Flagge passt zu deinem Auftrag, und du hast, was er verlangt. Erfülle ihn.",
    onward: (missing) =>
      `Für das leuchtende Plättchen ${missing === 1 ? "fehlt" : "fehlen"} noch ${missing} Gebäude. Deine Agenten bleiben stehen.`,
    taken:
      "Das Plättchen ist deins! Es bringt jetzt Punkte und am Ende noch einmal. Ab hier entscheidest du.",
  },

  notes: {
    cards:
      "Von jeder Karte zählt nur ein Teil: auf 1 der Text, auf 2 die runde Bestechungsmarke, auf 4 das eckige Plättchen. Tippe die Karten der Reihe nach an.",
    drawer: "Alle Schubladen sind voll. Für die neue Karte muss eine alte gehen.",
    action:
      "Schritt 3: Ein Gebäude kostet zwei Marken seiner Farbe. Besetzt du alle Gebäude rund um ein Plättchen, bekommst du es und 1 Punkt je Weg.",
    agent:
      "Versetzen kostet dasselbe wie ein neuer Agent. Das verlassene Gebäude zählt dann aber nicht mehr.",
    payment: "Dank einer Fähigkeit kannst du auf mehrere Arten zahlen.",
    mission:
      "Nimm einen Auftrag mit dieser Flagge an, oder erfülle eigene, die sie tragen. Was sie verlangen, zeigst du nur vor.",
    end: "Deine Karte auf 4 hat einen Anzeiger vorgezogen: Jedes deiner Plättchen dieser Art bringt sofort 1 Punkt, und am Ende umso mehr, je weiter er kommt. Noch kannst du alles zurücknehmen.",
    guest: "Am Zahltag will dein Gast 1 Schokolade statt Geld. Sonst verlässt er die Stadt.",
    purchase:
      "Du darfst eine Sache kaufen. Denk an den Zahltag: Jeder Agent in der Stadt will dann 1 Schilling.",
    price: "Mit der Wegeskizze ersetzt jedes Bestechungsmittel einen Schilling.",
    wages:
      "Jeder Agent in der Stadt will 1 Schilling. Mit der Wegeskizze geht auch ein Bestechungsmittel.",
    recall: "Unbezahlte Agenten kehren in deinen Vorrat zurück. Du wählst, welche.",
    waiting:
      "Der Ermittler läuft über Dächer: eines in jeder Runde, in der ein Anzeiger eine Schwelle (ein erhöhtes Feld) erreicht. Ist er am Ziel, folgt die letzte Runde.",
  },

  status: {
    removal: (name) => `Ein Bot spielt für ${name} weiter.`,
    laying: "Alle legen ihre Karten",
    waitingFor: (name) => `Warten auf ${name}`,
    plays: (name) => `${name} ist am Zug`,
    shops: (name) => `${name} kauft ein`,
    pays: (name) => `${name} zahlt die Löhne`,
    wins: (name) => `${name} gewinnt`,
    undoes: (name) => `${name} nimmt das zurück.`,
    botPlays: (name) => `Ein Bot spielt für ${name}`,
    waitingForBot: "Warten auf den Bot",
  },

  recap: {
    title: "Seit deinem letzten Zug",
    goOn: "Zum Spiel",
  },

  levels: {
    easy: "leicht",
    normal: "normal",
    master: "Meister",
  },
} satisfies Translation<typeof english>;
