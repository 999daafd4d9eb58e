import type { Translation } from "../../language";
import type english from "../en/people";

export default {
  say: {
    addLocal: "Person an diesem Gerät",
    aboutLocals:
      "Ihr wechselt euch an diesem Gerät ab. Ein Vorhang verdeckt die Karten, bis die nächste Person es in der Hand hat.",
    whoMayCome: "Wer darf noch dazukommen?",
    aboutAccess:
      "Auch ein Tischbildschirm ist ein Zuschauer. Nur ein offener Tisch nimmt Anfragen zur Rückkehr an.",
    anybody: "Alle",
    onlookersOnly: "Zuschauer",
    nobodyElse: "Niemand",
    approveReturns: "Rückkehr bestätigen",
    aboutApproval:
      "Ohne Bestätigung bekommt jeder, der einen Namen eintippt, dessen Platz und Geheimnisse. Spielst du selbst mit, wird während der Partie immer gefragt.",
    add: "Hinzufügen",
    name: "Name",
    addBot: "Bot dazusetzen",
    addBotOf: (level) => `+ Bot: ${level}`,
    addGuest: "Gast ohne Handy",
    aboutGuests:
      "Wenn diese Person dran ist, reichst du ihr dein Handy. Es zeigt dann nur ihren Platz.",
    houseRules: "Hausregeln",
    rulesSetBy: (host) => `Die Hausregeln legt ${host} fest.`,
    tableScreen: "Tischbildschirm",
    rename: "Umbenennen",
    remove: "Vom Tisch nehmen",
    restore: "Wieder selbst spielen lassen",
    handOver: "Die Leitung übergeben",
    aboutRemoving: (name) => `${name} verliert diesen Platz.`,
    aboutHandOver: (name) =>
      `${name} leitet dann die Partien. Wem der Tisch gehört, ändert sich nicht.`,
    handOverOffline: (name) =>
      `${name} ist nicht verbunden. Solange das so bleibt, kann niemand eine Partie starten.`,
    lend: "Akku leer: spielt auf meinem Handy",
    lookAtPhone: "Sein Handy ansehen",
    passPhone: (name) => `Handy an ${name} reichen`,
    invite: "QR-Code zum Tisch",
    aboutReturning:
      "Wer seinen Platz verloren hat, scannt den Code und gibt denselben Namen wieder ein.",
    people: "Wer am Tisch sitzt",
    leave: "Tisch verlassen",
    aboutLeaving:
      "Dein Platz wird frei. Um eine Partie oder einen Abend auszulassen, setz lieber aus.",
    abandon: "Partie vorzeitig beenden",
    aboutAbandoning: "Die Partie endet ohne Sieger, und alle kehren in die Lobby zurück.",
    deleteTable: "Tisch löschen",
    aboutDeleting: "Der Tisch wird mit allen Namen und Partien gelöscht, für alle und für immer.",
    settings: "Einstellungen",
    myDevices: "Meine Geräte",
    exits: "Gehen oder beenden",
    gameLost: (name) => `Diese Partie zählt für ${name} dann nicht, auch nicht als Sieg.`,
    tablePasses: (host) => `Dein Platz wird frei, und der Tisch gehört dann ${host}.`,
    tableStays: "Du setzt dann aus, und der Tisch bleibt deiner.",
    giveTable: "Den Tisch abgeben",
    aboutGiving: (name) => `Nur ${name} kann den Tisch dann löschen oder die Leitung zurückholen.`,
    sit_out: "Aussetzen",
    playsHere: (name) => `${name} spielt an diesem Gerät`,
    removeSeveral: "Mehrere vom Tisch nehmen",
    aboutSeveral: (name) =>
      `${name} und alle, die später kamen, sind angehakt. Tippe an, wer bleiben darf.`,
    removeThese: (count) => `${count} vom Tisch nehmen`,
    botsSeated: (count) => `Bots am Tisch: ${count}`,
    botAfter: (time) => `Zeit für einen Zug: ${time}`,
    nobodyArrives:
      "Kommt niemand an? Alle Handys müssen im selben WLAN sein wie der Laptop. Gäste-WLANs trennen Geräte oft voneinander; dann hilft der Hotspot eines Handys. Auch ein VPN oder die Firewall des Laptops kann im Weg sein.",
    start: "Partie starten",
    playersMissing: (count) =>
      count === 1 ? "Es fehlt noch eine Person" : `Es fehlen noch ${count} Leute`,
    tooMany: (most) => `Höchstens ${most} spielen mit`,
    needPhones: (name) => `${name} braucht dafür ein Handy`,
    rulesUnfit: "Zu wenige für diese Hausregeln",
    notSeen: "Sind alle da?",
    aboutNotSeen: "Diese Handys haben sich länger nicht gemeldet. Wer angehakt bleibt, setzt aus.",
    startWithout: "Ohne sie starten",
    letSitOut: "Aussetzen lassen",
    startWithAll: "Mit allen starten",
    onTo: (game) => `Weiter zu ${game}`,
    aboutOnTo: "Hake an, wer mitgeht. Alle folgen mit einem Tippen und setzen hier so lange aus.",
    leadsInstead: (name) => `An deiner Stelle leitet hier dann ${name}.`,
    askOver: "Einladen",
    pickSomebody: "Hake jemanden an",
    tooManyToGo: (most) => `Höchstens ${most} können mit`,
    needsYou: (name) => `${name} kann nur mit dir gehen`,
    asksYouOver: (name, game) => `${name} lädt dich zu ${game} ein.`,
    follow: "Mitgehen",
    stay: "Hierbleiben",
    backTo: (game) => `Zurück zu ${game}`,
    resign: "Aufgeben",
    resignNote: "Du verlierst, und das Ergebnis zählt.",
    leaveNote: "Ein Bot spielt für dich, bis du zurückkommst.",
    abandonNote: "Ohne Ergebnis: Die Partie zählt für niemanden.",
    resignTo: (name, rival) =>
      `${name} verliert und ${rival} gewinnt, egal wie es steht. Das lässt sich nicht zurücknehmen.`,
    resignEnds: (name) =>
      `${name} verliert, und die Partie endet. Von den anderen gewinnt, wer jetzt die meisten Punkte hat. Das lässt sich nicht zurücknehmen.`,
    resignGoesOn: (name) =>
      `${name} verliert. Die anderen spielen weiter, ein Bot übernimmt den Platz. Das lässt sich nicht zurücknehmen.`,
  },
} satisfies Translation<typeof english>;
