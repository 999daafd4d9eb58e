import type { Translation } from "../../../shell/language";
import type english from "../en/introduction";

export default {
  say: {
    previous: "Voriges Bild",
    next: "Nächstes Bild",
    done: "Verstanden",
  },

  pages: {
    goal: (set) => [
      "Die meisten Punkte gewinnen",
      `Sammle Plättchen: Stehen deine Agenten auf allen Gebäuden rund um eines, gehört es dir. Jedes bringt Punkte, jeder Satz aus fünf verschiedenen ${set} extra.`,
    ],
    fullGoal: () => [
      "Die meisten Punkte gewinnen",
      "Sammle Plättchen, indem du alle Gebäude ringsum besetzt. In der Vollversion zählen keine Fünfersätze, dafür Aufträge, Einkäufe und die meisten Agenten in der Stadt.",
    ],
    bribes: () => [
      "Bestechung öffnet Türen",
      "Zahle in deinem Zug zwei Marken in der Farbe eines Gebäudes und setze dort einen Agenten ein. Oder nimm dir zwei Marken. Rivalen sind nie im Weg.",
    ],
    cards: () => [
      "Drei Karten je Runde",
      "Von jeder zählt nur ein Teil. Auf 1 gilt ab jetzt ihr Text für dich, auf 2 bekommst du ihre Marke, auf 4 zieht sie einen Anzeiger vor.",
    ],
    markers: () => [
      "Plättchen steigen im Wert",
      "Je weiter ein Anzeiger kommt, desto mehr zählen seine Plättchen. Steigt ein Wert, läuft der Ermittler über die Dächer. Ist er am Ziel, folgt die letzte Runde.",
    ],
    missions: () => [
      "Aufträge",
      "Wo du einen Agenten einsetzt, zählt die Flagge des Gebäudes: Nimm einen Auftrag mit ihr an, oder erfülle eigene, die sie tragen. Sie bringen Geld und Punkte.",
    ],
    purchases: () => [
      "Einkäufe",
      "Erreicht der Ermittler ein Dach mit Tasche, öffnet der Laden. Alle dürfen eine Sache kaufen, etwa einen Agenten oder Ausstattung, die hilft und Punkte bringt.",
    ],
    paydays: () => [
      "Zahltage",
      "Erreicht der Ermittler ein Dach mit Hand und Münzen, will jeder deiner Agenten in der Stadt 1 Schilling. Unbezahlte gehen heim, also spare etwas Geld.",
    ],
  },
} satisfies Translation<typeof english>;
