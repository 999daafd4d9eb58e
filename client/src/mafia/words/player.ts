import { phrases } from "../../shell/language";
import { w } from "./terms";

export const duties = phrases({
  mafioso: w(
    "Nachts wählt die Familie ein Opfer. Rede tagsüber früh mit, statt dich zu verstecken.",
    "By night the family picks a victim. By day, join the talk early rather than hide.",
    "Nachts lässt deine Bande jemanden verschwinden. Rede tagsüber ganz normal mit.",
    "By night your gang makes somebody vanish. By day, talk just like everyone else.",
  ),
  carabiniere: w(
    "Nachts überprüfst du eine Person. Gib dich tagsüber nicht zu früh zu erkennen.",
    "By night you check one person. By day, do not give yourself away too early.",
  ),
  amico: w(
    "Du hast deine Stimme und deine Menschenkenntnis. Finde heraus, wer hier lügt.",
    "You have your vote and your instincts. Find out who at this table is lying.",
  ),
});

export const say = phrases({
  shuffling: w("Die Karten werden gemischt", "The cards are being shuffled"),
  roleSoon: w(
    "Gleich bekommst du deine Rolle. Halte dein Handy so, dass niemand mitliest.",
    "Your role is on its way. Hold your phone so that nobody else can see it.",
  ),
  yourRole: w("Deine Rolle", "Your role"),
  readInSecret: w("Lies sie verdeckt und bestätige dann.", "Read it in secret, then confirm."),
  holdToRead: w("Zum Lesen halten", "Hold to read"),
  understood: w("Verstanden", "Got it"),
  coverDisplay: w(
    "Deck dein Display ab. Die Nacht beginnt, wenn alle so weit sind.",
    "Cover your display. Night falls when everyone is ready.",
  ),
  closeEyes: w(
    "Schließ die Augen und hör auf den Maestro.",
    "Close your eyes and listen to the Maestro.",
    "Schließ die Augen und hör gut zu.",
    "Close your eyes and listen carefully.",
  ),
  pickSomebody: w(
    "Wähle still eine Person. Was das bewirkt, verrät dein Beutel.",
    "Pick somebody in silence. Your pouch tells you what that does.",
  ),
  picked: w("Du hast gewählt", "You have picked"),
  nightEnds: w(
    "Die Nacht endet, wenn alle gewählt haben.",
    "The night ends when everyone has picked.",
  ),
  lookInPouch: w("Alle schauen jetzt in ihren Beutel.", "Everyone: look into your pouch now."),
  discuss: w(
    "Redet miteinander: Wer ist verdächtig, wer hat ein Alibi?",
    "Talk it over: who is suspicious, and who has an alibi?",
    "Redet miteinander: Wer könnte ein Räuber sein?",
    "Talk it over: who could be a robber?",
  ),
  whoMustGo: w(
    "Wer soll aus Palermo verbannt werden?",
    "Who is to be banished from Palermo?",
    "Wer soll die Stadt verlassen?",
    "Who should leave town?",
  ),
  ballot: w("Stimmzettel", "Ballot paper"),
  voted: w("Stimme abgegeben", "Vote cast"),
  othersVote: w(
    "Bis die Abstimmung schließt, kannst du dich umentscheiden.",
    "You can change your mind until the ballot closes.",
  ),
  livingVote: w("Die anderen stimmen ab.", "The others are voting."),
  change: w("Wahl ändern", "Change my choice"),
  tie: (names: string) => w(`Gleichstand: ${names}.`, `A tie: ${names}.`),
  defendYourself: w("Du hast das Wort. Verteidige dich!", "You have the floor. Defend yourself!"),
  iVotedFor: w("Meine Stimme ging an", "My vote went to"),
  iAbstained: w("Ich habe mich enthalten", "I abstained"),
  holdItUp: w(
    "Halte dein Handy hoch und sag kurz, warum. Geheime Gegenstände können das Ergebnis verändern.",
    "Hold your phone up and say briefly why. Secret items can change the outcome.",
  ),
  showSilently: w("Halte dein Handy schweigend hoch.", "Hold your phone up in silence."),
  nightSoon: w("Gleich geht es weiter.", "The game goes on in a moment."),
  youAreOut: w(
    "Du bist ausgeschieden. Bleib am Tisch und schweig.",
    "You are out. Stay at the table and keep silent.",
    "Du schaust jetzt still zu.",
    "Now you watch quietly.",
  ),
  youWatch: w(
    "Du schaust zu und spielst die nächste Partie mit.",
    "You are watching, and will be dealt in next game.",
  ),
  ready: w("Bereit", "Ready"),
  readyToVote: w("Bereit zur Abstimmung", "Ready to vote"),
  doneSpeaking: w("Fertig", "I’m done"),
  waitingForOthers: w(
    "Es geht weiter, wenn alle bereit sind.",
    "Play continues when everyone is ready.",
  ),

  answerAloud: w(
    "Hör dir die Frage an und schätze laut.",
    "Listen to the question and give your estimate aloud.",
  ),
  typeEstimate: w(
    "Hör dir die Frage an und tippe deine Schätzung ein.",
    "Listen to the question and type your estimate.",
  ),
  callStop: w(
    "Zähl im Kopf mit und ruf „Stopp!“, wenn die Zeit um ist.",
    "Count in your head and call “Stop!” when the time is up.",
  ),
  tapStop: w(
    "Zähl ab „Los!“ im Kopf mit und tippe, wenn die Zeit um ist.",
    "From “Go!”, count in your head and tap when the time is up.",
  ),
  stopped: w("Deine Zeit ist notiert.", "Your time has been noted."),
  stop: w("Stopp!", "Stop!"),
  estimate: w("Deine Schätzung", "Your estimate"),
  send: w("Abgeben", "Send"),
  echo: (number: string) => w(`Notiert: ${number}`, `Noted: ${number}`),

  pouch: w("Beutel", "Pouch"),
  hold: w("gedrückt halten", "press and hold"),
  noRoleYet: w("Dein Beutel ist noch leer.", "Your pouch is still empty."),
  youKnow: w("Du weißt", "You know"),
  yourFamily: (names: string) =>
    w(
      `Die Familie: ${names}.`,
      `The family: ${names}.`,
      `Die Bande: ${names}.`,
      `The gang: ${names}.`,
    ),
  guilty: (names: string) =>
    w(
      `Gehört zur Familie: ${names}.`,
      `In the family: ${names}.`,
      `Räuber: ${names}.`,
      `Robbers: ${names}.`,
    ),
  innocent: (names: string) => w(`Unschuldig: ${names}.`, `Innocent: ${names}.`),
  knowsNothing: w("Bisher nur, dass du unschuldig bist.", "So far, only that you are innocent."),
  youHave: w("Du hast", "You have"),
  nothing: w("Nichts.", "Nothing."),
  none: w("Keine.", "None.", "Keiner.", "None."),
  yourVote: w("Deine Stimme", "Your vote"),
  tonight: w("Heute Nacht", "Tonight"),
  noPickYet: w("Noch keine Wahl.", "No pick yet."),
  picks: (by: string, target: string) => w(`${by} wählt ${target}.`, `${by} picks ${target}.`),

  telegram: w("Telegramma", "Telegramma", "Telegramm", "Telegram"),
  newRole: (role: string) =>
    w(
      `Für dich hat sich alles geändert. Ab sofort bist du ${role}. Lass dir nichts anmerken.`,
      `Everything has changed for you. Your role is now ${role}. Do not let it show.`,
    ),
  joined: (name: string) =>
    w(
      `Wir haben Zuwachs: ${name} gehört ab sofort zur Familie. Lass dir nichts anmerken.`,
      `Our numbers have grown: ${name} belongs to the family from now on. Do not let it show.`,
      `Wir haben Zuwachs: ${name} gehört ab sofort zur Bande. Lass dir nichts anmerken.`,
      `Our numbers have grown: ${name} belongs to the gang from now on. Do not let it show.`,
    ),
  left: (name: string) =>
    w(
      `Sei auf der Hut: ${name} gehört nicht mehr zur Familie. Lass dir nichts anmerken.`,
      `Be on your guard: ${name} no longer belongs to the family. Do not let it show.`,
      `Sei auf der Hut: ${name} gehört nicht mehr zur Bande. Lass dir nichts anmerken.`,
      `Be on your guard: ${name} no longer belongs to the gang. Do not let it show.`,
    ),
});

export const pickMeanings = phrases({
  mafioso: w(
    "Du stimmst über das Opfer ab; Stimmen gegen Mafiosi verfallen.",
    "You vote on the victim; a pick inside the family is void.",
    "Du stimmst ab, wer verschwindet; Stimmen gegen Räuber verfallen.",
    "You vote on who vanishes; robbers do not count.",
  ),
  carabiniere: w("Du überprüfst diese Person.", "You check that person."),
  amico: w("Du notierst einen Verdacht.", "You note a suspicion."),
});
