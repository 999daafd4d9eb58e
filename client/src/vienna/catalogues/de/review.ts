import type { Translation } from "../../../shell/language";
import type english from "../en/review";

const decisions = (n: number) => `${n}\u00a0${n === 1 ? "Entscheidung" : "Entscheidungen"}`;

export default {
  review: {
    title: "Verschenkte Punkte",
    costliestFirst: "Teuerste zuerst",
    progress: (done, all) => `Der Meister prüft: ${done} von ${all}`,
    patience:
      "Das kann ein, zwei Minuten dauern. Was Punkte gekostet hat, erscheint hier, und du kannst es neu versuchen.",
    checked: (n) => `${decisions(n)} geprüft`,
    about: "Geschätzt vom Meister, nur mit dem Wissen von damals.",
    flawless: "Der Meister findet keinen klaren Fehler.",
    nothing: "Es gab nichts zu entscheiden.",
    seatsOnly: "Die Analyse gibt es für alle, die an diesem Tisch einen Platz haben.",
    skipped: (n) => `${decisions(n)} ${n === 1 ? "ließ" : "ließen"} sich nicht prüfen.`,
    standIn: (n) => `Nicht gewertet: ${decisions(n)} eines Bots.`,
    cost: (points) => `etwa ${points}`,
    played: "Gespielt:",
    better: "Besser:",
    again: "Neuer Versuch",
    reveal: "Lösung",
    habits: "Zum Üben",
    tally: (n, points) => `${decisions(n)}, etwa ${points}`,
  },

  secondTry: {
    title: "Neuer Versuch",
    back: "Zurück zur Analyse",
    fetching: "Der Plan wird aufgebaut …",
    judging: "Der Meister prüft deinen Versuch …",
    playOn: "Weiterspielen",
    aboutPlayingOn: "Von hier aus kannst du gegen Bots weiterspielen. Das zählt für keine Bilanz.",
    discards:
      "Du spielst noch einen früheren Versuch weiter. Ein neuer Versuch beendet diese Partie, und du kannst nicht zu ihr zurück.",
    later: (points, move) => `Später im Versuch hast du etwa ${points} verschenkt: ${move}`,
    over: (points) => `Das zählt für keine Bilanz. In der echten Partie: ${points}.`,
    called: "Die aktuelle Partie wartet auf dich.",
  },

  grades: {
    found: "So spielt auch der Meister",
    good: "So gut wie der Zug des Meisters",
    spoilt: "Nur der Anfang war richtig",
    better: "Besser, aber es geht noch mehr",
    same: "Derselbe Zug wie in der Partie",
    level: "Nicht besser als in der Partie",
    worse: "Schlechter als in der Partie",
  },

  costs: {
    none: (before) => `Der Zug in der Partie hat etwa ${before} gekostet.`,
    unchanged: (now) => `Dein Versuch kostet etwa ${now}.`,
    both: (now, before) => `Dein Versuch kostet etwa ${now}, der Zug in der Partie etwa ${before}.`,
  },
} satisfies Translation<typeof english>;
