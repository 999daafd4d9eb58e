import { phrases } from "./language";

export const say = phrases({
  add: { de: "Hinzufügen", en: "Add" },
  back: { de: "Zurück", en: "Back" },
  cancel: { de: "Abbrechen", en: "Cancel" },
  close: { de: "Schließen", en: "Close" },
  menu: { de: "Menü", en: "Menu" },
  name: { de: "Name", en: "Name" },
  rules: { de: "Regeln", en: "Rules" },
  sound: { de: "Ton", en: "Sound" },
  somebody: { de: "Jemand", en: "Somebody" },
  fullScreen: { de: "Vollbild", en: "Full screen" },
  otherLanguage: { de: "English", en: "Deutsch" },
  toHome: { de: "Zur Startseite", en: "Home page" },
  yourTurn: { de: "Du bist dran", en: "Your turn" },
  textSize: (step: number, steps: number) => ({
    de: `Schriftgröße ${step} von ${steps}`,
    en: `text size ${step} of ${steps}`,
  }),
  reconnecting: { de: "Verbindung wird wiederhergestellt …", en: "Reconnecting …" },
  unstored: {
    de: "Der Server speichert nicht. Dein Zug wartet …",
    en: "The server cannot save. Your move is waiting …",
  },
  unreachable: {
    de: "Keine Verbindung. Bist du im richtigen WLAN?",
    en: "No connection. Are you on the right Wi-Fi?",
  },

  // Joining
  noTable: { de: "Hier ist niemand", en: "Nobody here" },
  invitedBy: (host: string) => ({
    de: `${host} bittet zu Tisch.`,
    en: `${host} invites you to the table.`,
  }),
  gameRunning: {
    de: "Die Partie läuft schon. Warst du dabei, gib denselben Namen ein. Sonst schaust du zu und spielst die nächste mit.",
    en: "A game is under way. If you were in it, enter the same name. If not, you can watch and play the next one.",
  },
  yourName: { de: "Dein Name", en: "Your name" },
  takeSeat: { de: "Platz nehmen", en: "Take a seat" },
  useAsScreen: {
    de: "Dieses Gerät als Tischbildschirm nutzen",
    en: "Use this device as the table screen",
  },
  backToMySeat: { de: "Zurück zu meinem Platz", en: "Back to my seat" },
  isThatYou: { de: "Bist du das?", en: "Is that you?" },
  thatIsMe: { de: "Ja, das bin ich", en: "Yes, that is me" },
  otherName: { de: "Nein, anderen Namen wählen", en: "No, choose another name" },
  almostBack: { de: "Gleich bist du zurück", en: "Nearly back" },
  claimWaits: {
    de: "Jemand am Tisch muss bestätigen, dass du es bist. Zeig dort diese Zahl:",
    en: "Somebody at the table has to confirm that it is you. Show them this number:",
  },
  claimTakesTwo: {
    de: "Spielt der Gastgeber mit oder ist es sein Platz, müssen zwei Leute bestätigen. Das dauert 20 Sekunden.",
    en: "If it is the host’s seat, or the host is playing, two people have to confirm, and it takes 20 seconds.",
  },
  claimDenied: { de: "Deine Anfrage wurde nicht bestätigt.", en: "Your request was not approved." },
  seatGone: {
    de: "Mit diesem Gerät sitzt du nicht mehr am Tisch. Du kannst dich wieder dazusetzen.",
    en: "This device no longer has a seat here. You can sit down again.",
  },
  claims: { de: "Rückkehr an den Tisch", en: "Returning to the table" },
  claimOn: (name: string) => ({
    de: `${name} möchte auf einem anderen Gerät weiterspielen. Steht dort diese Zahl?`,
    en: `${name} wants to return on another device. Does it show this number?`,
  }),
  claimOnYou: {
    de: "Ein anderes Gerät will deinen Platz übernehmen. Bist du das nicht, lehne schnell ab. Dort steht die Zahl",
    en: "Another device is asking for your seat. Refuse quickly if that is not you. Its number:",
  },
  approve: { de: "Einlassen", en: "Let in" },
  deny: { de: "Ablehnen", en: "Refuse" },

  // The lobby
  letThemScan: {
    de: "Lass alle diesen Code mit der Handykamera scannen.",
    en: "Have everyone scan this code with their phone’s camera.",
  },
  scanToJoin: { de: "Scannen und Platz nehmen.", en: "Scan the code to take a seat." },
  youAreSeated: { de: "Du hast deinen Platz.", en: "You have your seat." },
  qrToJoin: { de: "QR-Code zum Beitreten", en: "QR code for joining" },
  tableCode: { de: "Tischcode", en: "Table code" },
  otherAddress: { de: "Andere Adresse versuchen", en: "Try another address" },
  nobodyArrives: {
    de: "Kommt niemand an? Alle Handys müssen im selben WLAN sein wie der Laptop. Gäste-WLANs trennen Geräte oft voneinander; dann hilft der Hotspot eines Handys. Auch ein VPN oder die Firewall des Laptops kann im Weg sein.",
    en: "Nobody arriving? All phones must be on the same Wi-Fi as the laptop. Guest Wi-Fi often keeps devices apart; a phone’s hotspot helps then. A VPN or the laptop’s firewall can be in the way too.",
  },
  atTheTable: (players: number, most: number) => ({
    de: `${players} von ${most} Plätzen besetzt`,
    en: `${players} of ${most} seats taken`,
  }),
  start: { de: "Partie starten", en: "Start the game" },
  playersMissing: (count: number) => ({
    de: count === 1 ? "Es fehlt noch eine Person" : `Es fehlen noch ${count} Leute`,
    en: `${count} more ${count === 1 ? "player" : "players"} needed`,
  }),
  tooMany: (most: number) => ({
    de: `Höchstens ${most} spielen mit`,
    en: `At most ${most} can play`,
  }),
  needPhones: (name: string) => ({
    de: `${name} braucht dafür ein Handy`,
    en: `${name} needs a phone for this`,
  }),
  rulesUnfit: { de: "Zu wenige für diese Hausregeln", en: "Too few for these house rules" },
  waitingForStart: (host: string) => ({
    de: `Gleich geht’s los: ${host} startet die Partie.`,
    en: `Waiting for ${host} to start the game.`,
  }),
  addBot: { de: "Bot dazusetzen", en: "Add a bot" },
  addBotOf: (level: string) => ({ de: `+ Bot: ${level}`, en: `+ Bot: ${level}` }),
  addGuest: { de: "Gast ohne Handy", en: "Guest without a phone" },
  aboutGuests: {
    de: "Wenn diese Person dran ist, reichst du ihr dein Handy. Es zeigt dann nur ihren Platz.",
    en: "When it is their turn, you pass them your phone. It then shows their seat and nothing else.",
  },
  houseRules: { de: "Hausregeln", en: "House rules" },
  rulesSetBy: (host: string) => ({
    de: `Die Hausregeln legt ${host} fest.`,
    en: `${host} sets the house rules.`,
  }),
  approveReturns: { de: "Rückkehr bestätigen", en: "Approve returns" },
  aboutApproval: {
    de: "Ohne Bestätigung bekommt jeder, der einen Namen eintippt, dessen Platz und Geheimnisse.",
    en: "Without approval, anyone who types a name gets that seat and its secrets.",
  },
  tableScreen: { de: "Tischbildschirm", en: "Table screen" },

  // The seats
  you: { de: "du", en: "you" },
  host: { de: "Gastgeber", en: "host" },
  botOf: (level: string) => ({ de: `Bot, ${level}`, en: `bot, ${level}` }),
  phoneless: { de: "ohne Handy", en: "no phone" },
  watching: { de: "schaut zu", en: "watching" },
  removed: { de: "ausgestiegen", en: "has left" },
  offline: { de: "nicht verbunden", en: "offline" },
  wins: (wins: number) => ({
    de: `${wins} ${wins === 1 ? "Sieg" : "Siege"}`,
    en: `${wins} ${wins === 1 ? "win" : "wins"}`,
  }),
  rename: { de: "Umbenennen", en: "Rename" },
  remove: { de: "Vom Tisch nehmen", en: "Remove from the table" },
  restore: { de: "Wieder selbst spielen lassen", en: "Let them play again" },
  handOver: { de: "Die Leitung übergeben", en: "Hand the lead over" },
  lend: { de: "Akku leer: spielt auf meinem Handy", en: "Flat battery: plays on my phone" },
  lookAtPhone: { de: "Sein Handy ansehen", en: "Look at its phone" },
  passPhone: (name: string) => ({
    de: `Handy an ${name} reichen`,
    en: `Pass the phone to ${name}`,
  }),
  giveBack: { de: "Fertig", en: "Done" },
  handBackTo: (host: string) => ({
    de: `Gib das Handy an ${host} zurück`,
    en: `Hand the phone back to ${host}`,
  }),
  holdIfYouAre: (host: string) => ({
    de: `Ich bin ${host}: gedrückt halten`,
    en: `I am ${host}: press and hold`,
  }),
  standing: { de: "Stand des Abends", en: "The evening so far" },
  winsOf: (wins: number, games: number) => ({
    de: `${wins} von ${games} gewonnen`,
    en: `won ${wins} of ${games}`,
  }),
  rematch: { de: "Noch eine Partie", en: "Play again" },
  waitingForRematch: (host: string) => ({
    de: `${host} kann die nächste Partie starten.`,
    en: `${host} can start the next game.`,
  }),

  // The menu
  invite: { de: "QR-Code zum Tisch", en: "The table’s QR code" },
  aboutReturning: {
    de: "Wer seinen Platz verloren hat, scannt den Code und gibt denselben Namen wieder ein.",
    en: "Anyone who has lost their seat scans the code and enters the same name again.",
  },
  people: { de: "Wer am Tisch sitzt", en: "Who is at the table" },
  moveDevice: { de: "Auf ein anderes Gerät wechseln", en: "Move to another device" },
  aboutPass: {
    de: "Wer diesen Code scannt, übernimmt deinen Platz. Er gilt einmal und fünf Minuten lang. Zeig ihn niemandem.",
    en: "Whoever scans this code takes over your seat. It works once, within five minutes. Show it to nobody.",
  },
  qrToMove: { de: "QR-Code für dein anderes Gerät", en: "QR code for your other device" },
  seatAnother: { de: "Weitere Person in diesem Tab", en: "Seat somebody else in this tab" },
  leave: { de: "Tisch verlassen", en: "Leave the table" },
  aboutLeaving: { de: "Dein Platz wird frei.", en: "You give up your seat." },
  abandon: { de: "Partie vorzeitig beenden", en: "Break off the game" },
  aboutAbandoning: {
    de: "Die Partie endet ohne Sieger, und alle kehren in die Lobby zurück.",
    en: "The game ends without a winner, and everyone returns to the lobby.",
  },
  deleteTable: { de: "Tisch löschen", en: "Delete the table" },
  aboutDeleting: {
    de: "Der Tisch wird mit allen Namen und Partien gelöscht, für alle und für immer.",
    en: "The table is deleted with all its names and games, for everyone and for good.",
  },
});

const levels = phrases({
  easy: { de: "leicht", en: "easy" },
  normal: { de: "normal", en: "normal" },
  master: { de: "Meister", en: "master" },
});

export function botLevel(level: string): string {
  return levels[level as keyof typeof levels];
}
