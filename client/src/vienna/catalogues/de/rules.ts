import type { Translation } from "../../../shell/language";
import type english from "../en/rules";

export default {
  // Each chapter is its title and then its paragraphs.
  chapters: {
    idea: [
      "Worum es geht",
      "Wer die meisten Punkte hat, gewinnt. Auf den Plätzen Wiens liegen Geheiminformationen: die eckigen Plättchen. Wer alle Gebäude rund um einen Platz mit eigenen Agenten besetzt, bekommt sein Plättchen. Plättchen bringen Punkte, im Einstiegsspiel auch jeder Satz aus fünf verschiedenen.",
    ],
    bribes: [
      "Bestechung",
      "Jedes Gebäude öffnet sich für ein bestimmtes Bestechungsmittel: die runde Marke in seiner Farbe. Du beginnst mit einer Marke jeder Sorte, einem Plättchen und sechs Agenten.",
    ],
    round: [
      "Eine Runde",
      "Alle ziehen drei Karten und legen sie gleichzeitig und verdeckt auf die Plätze 1, 2 und 4. Dann spielt ihr reihum je vier Schritte; in der nächsten Runde beginnt die nächste Person.",
      "1. Die erste Karte kommt in eine deiner drei Schubladen. Ihr Text gilt, solange sie dort liegt. Sind alle voll, muss eine alte Karte gehen.",
      "2. Du bekommst die Marke der zweiten Karte.",
      "3. Nimm zwei gleiche Marken, oder zahle zwei in der Farbe eines Gebäudes und stelle einen Agenten dorthin, neu oder von einem anderen Gebäude. Je Gebäude steht höchstens einer von dir; fremde stören nicht. Jeder Platz, den du damit umstellst, bringt sein Plättchen und einen Punkt je Weg.",
      "4. Der Anzeiger der letzten Karte rückt ein Feld vor, und jedes deiner Plättchen dieser Art bringt einen Punkt. An jeder Schwelle steigt der Wert solcher Plättchen. Die erste Schwelle einer Runde schickt außerdem den Ermittler ein Dach weiter.",
    ],
    end: (roofs, set) => [
      "Das Ende",
      `Erreicht der Ermittler das letzte Dach (Nummer ${roofs} zu zweit, dritt, viert), folgt noch eine Runde. Dann zählt jedes Plättchen den Wert seiner Leiste, 1 bis 6. Im Einstiegsspiel bringt jeder Satz aus fünf verschiedenen ${set} Punkte dazu.`,
    ],
    missions: [
      "Vollversion: Aufträge",
      "Du beginnst mit 1 Schilling und einem Auftrag; drei passen auf deinen Tisch. Hast du einen Agenten gesetzt, darfst du unter der Flagge des Gebäudes entweder einen Auftrag annehmen, mit Vorschuss, oder beliebig viele eigene erfüllen. Was sie verlangen, zeigst du nur vor.",
    ],
    roof: (wares) => [
      "Vollversion: das Dach",
      "Betritt der Ermittler ein Dach mit Zeichen, folgt am Rundenende ein Zahltag oder ein Einkauf. Am Zahltag kostet jeder Agent in der Stadt 1 Schilling; unbezahlte kehren heim. Beim Einkauf darf jeder eine Sache kaufen:",
      ...wares,
    ],
    scoring: (deskTiles, majority) => [
      "Vollversion: Wertung",
      `Sätze zählen nicht. Zu den Plättchen kommen die Geldkassette, ${deskTiles} Punkte für ein bis vier Stücke Ausstattung (Telefon, Skizze, Siegel, Kassette) und die Mehrheit an Agenten in der Stadt: ${majority}, je nach Spielerzahl.`,
    ],
    modules: [
      "Module",
      "Der dritte Mann (III) geht seine gestrichelte Route auf und ab, ein Gebäude pro Runde. Wenn du setzt, zählt er beim Umstellen als dein Agent, sonst nie.",
      "Ein Gast (★) ersetzt in der Vollversion einen deiner Agenten. Seine Fähigkeit wirkt, wenn du ihn setzt. Sein Lohn ist eine Schokolade, niemals Geld.",
    ],
    rulings: [
      "Wie wir Zweifelsfälle entscheiden",
      "Gelegte Karten darfst du ändern, bis alle gelegt haben, und deinen Zug zurücknehmen, bis du ihn beendest.",
      "Eine neue Schublade wirkt sofort und ersetzt eine gleiche. Fähigkeiten addieren sich, greifen je einmal pro Zug und lösen einander nicht aus. Ein Gebäude kostet immer mindestens eine Marke.",
      "Versetzen gilt als Setzen und ist auch mit Agenten im Vorrat erlaubt. Das verlassene Gebäude zählt nicht mehr mit. Leere Plätze bleiben leer.",
      "Ein Anzeiger am Ende seiner Leiste bleibt stehen und punktet weiter. Zusätzliche Felder punkten auch und können den Ermittler bewegen. Ist keine Schwelle mehr übrig, folgt ebenfalls die letzte Runde.",
      "Aufträge lassen sich nicht abwerfen, und unerfüllte kosten nichts. Neue werden am Zugende aufgedeckt. Außer Agenten gibt es jeden Einkauf nur einmal pro Person. Löhne musst du zahlen, solange dein Geld reicht. Aus der Kassette kommt nichts zurück.",
      "Gleichstand im Einstiegsspiel: mehr Marken, dann mehr Agenten in der Stadt. In der Vollversion, auch bei der Mehrheit: mehr Geld außerhalb der Kassette, dann mehr Marken. Zuletzt gewinnt, wer in der letzten Runde später am Zug war.",
    ],
    credits: [
      "Von wem das ist",
      "Vienna ist ein Brettspiel von Stefan Feld, erschienen bei Queen Games. Diese Umsetzung ist inoffiziell und hat mit beiden nichts zu tun. Die Spielregeln sind die des Autors. Stadtpläne, Karten, Aufträge, Leistenlängen, Zeichnungen, dieser Text, der Weg des dritten Mannes und die Fähigkeiten der Gäste stammen von uns und weichen vom gedruckten Spiel ab.",
    ],
  },

  say: {
    ware: (item, price, effect) => `${item}, ${price} Schilling: ${effect}`,
  },
} satisfies Translation<typeof english>;
