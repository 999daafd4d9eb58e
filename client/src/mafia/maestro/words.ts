import { phrases } from "../../shell/language";
import { w } from "../words/terms";

export const say = phrases({
  sayThis: w("Sag", "Say"),
  round: (round: number) => w(`Runde ${round}`, `Round ${round}`),
  goOn: w("Weiter", "Next"),
  dealByLot: w("Rollen verteilen", "Deal the roles"),
  aboutDeal: w(
    "Das Los entscheidet, soweit du nichts festlegst. Niemand erfährt, wie du verteilt hast.",
    "Whatever you do not assign goes by lot. Nobody learns which way you dealt.",
  ),
  assign: w("Selbst zuteilen", "Assign roles"),
  byLot: w("Zufall", "By lot"),
  stillToDeal: (cards: string) => w(`Noch im Stapel: ${cards}`, `Still in the deck: ${cards}`),
  beginNight: w("Die Nacht beginnt", "Let night fall"),
  waitingFor: (names: string) => w(`Noch offen: ${names}`, `Still waiting for: ${names}`),
  allIn: w("Alle sind so weit.", "Everyone is done."),
  offline: (names: string) => w(`Nicht verbunden: ${names}`, `Offline: ${names}`),
  passPhone: (names: string) =>
    w(`Reich dein Handy über „Handys“ an ${names}.`, `Use “Phones” to pass yours to ${names}.`),
  withoutThem: (names: string) => w(`Ohne ${names} weitermachen?`, `Go on without ${names}?`),
  abstain: (names: string) =>
    w(
      `Noch keine Stimme von ${names}. Das zählt als Enthaltung.`,
      `No vote yet from ${names}. That counts as abstaining.`,
    ),
  yesGoOn: w("Ja, weiter", "Yes, go on"),

  eyesClosed: w("Alle Augen sind zu", "All eyes are closed"),
  tapVictim: w("Tippe an, auf wen sie zeigen.", "Tap the one they point at."),
  botsCannotPoint: w(
    "Bots können nicht zeigen: Entscheide du für sie.",
    "Bots cannot point, so decide for them.",
  ),
  noAgreement: w("Keine Einigung", "They cannot agree"),
  ownFamily: w(
    "Die Familie greift keinen der Ihren an.",
    "The family does not attack its own.",
    "Die Räuber können keinen Räuber wählen.",
    "The robbers cannot choose a robber.",
  ),
  tapChecked: w("Tippe an, auf wen er zeigt.", "Tap the one he points at."),
  notHimself: w("Sich selbst kann er nicht überprüfen.", "He cannot check himself."),
  noCheck: w("Keine Überprüfung", "No check"),
  pretend: w(
    "Niemand wird erwachen, doch das weiß der Tisch nicht. Warte so lange wie sonst.",
    "Nobody will wake, but the table does not know that. Wait as long as ever.",
  ),
  thumbUp: (name: string) => w(`Daumen hoch für ${name}`, `Thumbs up for ${name}`),
  thumbDown: (name: string) => w(`Daumen runter für ${name}`, `Thumbs down for ${name}`),
  nothingToSignal: w(
    "Es gibt nichts zu zeigen. Sag den Satz trotzdem.",
    "There is nothing to signal. Say the line all the same.",
  ),
  waitForSleep: w(
    "Warte nach dem ersten Satz, bis alle Augen zu sind.",
    "After the first line, wait until all eyes are closed.",
  ),
  changeVictim: w(
    "Opfer ändern",
    "Change the victim",
    "Wahl der Räuber ändern",
    "Change the robbers’ choice",
  ),
  changeCheck: w("Andere Person überprüfen", "Check somebody else"),
  signalled: w("Gezeigt", "Signalled"),
  publish: w("Zeitung herausgeben", "Publish the newspaper"),
  openTribunal: w("Tribunal eröffnen", "Open the tribunal", "Abstimmung beginnen", "Open the vote"),
  closeBallot: w("Abstimmung schließen", "Close the ballot"),
  nextSpeaker: w("Nächste Rede", "Next speaker"),
  openRunoff: w("Zur Stichwahl", "Open the runoff", "Noch einmal abstimmen", "Vote again"),
  totalsInNotebook: w(
    "Die Auszählung steht in deinem Notizbuch.",
    "The totals are in your notebook.",
  ),

  notebook: w("Notizbuch", "Notebook"),
  totals: w("Stimmen, gewichtet", "Votes, weighted"),
  spared: (names: string) =>
    w(
      `Protetto hat ${names} gerettet.`,
      `Protetto saved ${names}.`,
      `Der Schutz hat ${names} gerettet.`,
      `Protection saved ${names}.`,
    ),
  victim: w("Opfer", "Victim", "Verschwindet", "Vanishes"),
  endsNext: w("Mit dem nächsten Schritt endet die Partie.", "The next step ends the game."),
  phones: w("Handys", "Phones"),
  aboutPhones: w("Wessen Handy soll deines zeigen?", "Whose phone shall yours show?"),

  undo: w("Rückgängig", "Undo"),
  undoes: (what: string) => w(`Zurückgenommen wird: ${what}.`, `This takes back: ${what}.`),
  alreadySeen: w(
    "Achtung: Das war schon auf anderen Handys zu sehen.",
    "Careful: it has already shown on other phones.",
  ),
  takeBack: w("Zurücknehmen", "Take it back"),

  forWhom: w("Für wen?", "For whom?"),
  kindOfTask: w("Vorschläge", "Suggestions"),
  word: w("Wort", "Word"),
  sound: w("Geräusch", "Sound"),
  gesture: w("Geste", "Gesture"),
  moreIdeas: w("Andere Vorschläge", "Other suggestions"),
  task: w("Aufgabe: auswählen oder selbst schreiben", "Task: pick one or write your own"),
  stake: w("Was steht auf dem Spiel?", "What is at stake?"),
  aboutStake: w(
    "Zeigen später alle ehrlich ihre Wahl, kann der Tisch eine doppelte oder ungültige Stimme errechnen.",
    "If all later show their votes honestly, the table can work out a doubled or silenced vote.",
  ),
  giveMission: w("Missione erteilen", "Give the Missione", "Auftrag erteilen", "Give the task"),
  oneANight: w(
    "Für diese Nacht ist die Missione vergeben.",
    "Tonight’s Missione has been given.",
    "Für diese Nacht ist der Auftrag vergeben.",
    "Tonight’s task has been given.",
  ),
  yourVerdict: w("Noch eine Frage an dich", "One question for you first"),
  alwaysAsked: w(
    "Sie kommt jeden Tag, damit niemand errät, ob eine Missione läuft.",
    "It comes every day, so that nobody can tell whether there is a Missione.",
    "Sie kommt jeden Tag, damit niemand errät, ob es einen Geheimauftrag gibt.",
    "It comes every day, so that nobody can tell whether there is a secret task.",
  ),
  nothingToJudge: w("Heute gibt es nichts zu beurteilen.", "There is nothing to judge today."),
  anyAnswer: w(
    "Tippe irgendeine Antwort an, ruhig jedes Mal eine andere.",
    "Tap any answer, and not always the same one.",
  ),
  holdToRecall: w("Zum Lesen halten", "Hold to read"),
  aboutUnsure: (name: string) =>
    w(
      `Hat ${name} die Aufgabe erfüllt? „Nicht sicher“ hat keine Folgen.`,
      `Has ${name} done the task? “Unsure” has no consequence.`,
    ),

  aboutDispatch: w(
    "Alle bekommen im selben Moment einen Umschlag. Schick ab und zu nur Belangloses, sonst verrät schon der Umschlag einen Wechsel.",
    "Everyone gets an envelope at the same moment. Send nothing but trivia now and then, or the envelope alone proves a change.",
  ),
  decoysOnly: w("Nur Belangloses schicken", "Send trivia only"),
  changeRoleOf: w("Oder eine Rolle ändern:", "Or change a role:"),
  becomes: (name: string, role: string) => w(`${name} wird ${role}`, `${name} turns ${role}`),
  impossibleChange: w(
    "Diese Rolle hat die Person schon, oder es gibt sie nur einmal.",
    "They have that role already, or it exists only once.",
  ),
  lastLook: w(
    "Prüfe den Wechsel verdeckt, bevor du ihn abschickst.",
    "Check the change in secret before you send it.",
  ),
  sendDispatches: w("An alle schicken", "Send to everyone"),
  endsGame: w(
    "Achtung: Dieser Wechsel beendet die Partie sofort.",
    "Careful: this change ends the game at once.",
  ),

  answers: w("Wie wird geantwortet?", "How do they answer?"),
  aloud: w("Laut", "Aloud"),
  onPhones: w("Auf den Handys", "On their phones"),
  onlyYouSee: w("Nur du siehst Aufgabe und Lösung.", "Only you see the task and the solution."),
  solution: w("Lösung", "Solution"),
  toSolution: w("Auflösen", "Show the solution"),
  source: w("Quelle", "Source"),
  offBy: (error: string) => w(`${error} daneben`, `off by ${error}`),
  otherQuestion: w("Andere Frage", "Another question"),
  ownQuestion: w("Eigene Frage", "Your own question"),
  question: w("Frage", "Question"),
  ask: w("Frage stellen", "Ask it"),
  noteEstimates: w(
    "Tippe einen Namen an, um die Schätzung zu notieren.",
    "Tap a name to note their estimate.",
  ),
  estimateOf: (name: string) => w(`Schätzung von ${name}`, `${name}’s estimate`),
  note: w("Notieren", "Note it"),
  seconds: w("Sekunden", "Seconds"),
  stopwatch: w("Stoppuhr", "Stopwatch"),
  stopwatchRuns: w(
    "Die Stoppuhr läuft in deinem Notizbuch.",
    "The stopwatch is running in your notebook.",
  ),
  go: w("Los!", "Go!"),
  tapWhoCalls: w("Tippe an, wer „Stopp!“ ruft.", "Tap whoever calls “Stop!”."),
  award: w("Preis vergeben", "Award the prize"),
  winner: w("Wer gewinnt?", "Who wins?"),
  aboutPrize: w(
    "Der Tisch erfährt, wer gewinnt, aber nie, was.",
    "The table learns who wins, but never what.",
  ),
  noPrize: w("Ohne Preis beenden", "End without a prize"),
});

export const aboutMinigames = phrases({
  tempo: w("Sekunden im Kopf zählen", "counting seconds in the head"),
  palermo: w("Schätzfrage zur Stadt", "an estimate about the city"),
  italia: w("Schätzfrage zum Land", "an estimate about the country"),
  furti: w("Schätzfrage zu berühmten Diebstählen", "an estimate about a famous theft"),
});

/** Verdicts in words that tell a neighbour nothing. */
export const answers = phrases({
  done: w("Ja", "Yes"),
  failed: w("Nein", "No"),
  unsure: w("Nicht sicher", "Unsure"),
});

const deeds = phrases({
  next: w("der Wechsel in diese Phase", "the move into this phase"),
  assign: w("die letzte Zuteilung", "the last assignment"),
  kill: w(
    "die Wahl der Familie",
    "the family’s choice",
    "die Wahl der Räuber",
    "the robbers’ choice",
  ),
  check: w("die Überprüfung", "the check"),
  give_mission: w("die Missione", "the Missione", "der Auftrag", "the task"),
  verdict: w("dein Urteil über die Aufgabe", "your verdict on the task"),
  dispatch: w("die Depesche", "the Depesche", "die Nachricht", "the message"),
  award: w("der Preis", "the prize"),
  remove: w("das Ausscheiden einer Person", "a player’s removal"),
  leave: w("das Ausscheiden einer Person", "a player’s leaving"),
  pause: w("das Anhalten der Uhr", "pausing the clock"),
  resume: w("das Weiterlaufen der Uhr", "resuming the clock"),
  extend: w("die zusätzliche Minute", "the extra minute"),
  next_speaker: w("der Aufruf zur nächsten Rede", "calling the next speaker"),
  other: w(
    "dein letzter Schritt im Mini-Gioco",
    "your last step in the Mini-Gioco",
    "dein letzter Schritt im Minispiel",
    "your last step in the mini-game",
  ),
});

export function deed(type: string): string {
  return deeds[type as keyof typeof deeds] ?? deeds.other;
}
