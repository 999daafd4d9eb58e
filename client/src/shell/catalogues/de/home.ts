import type { Translation } from "../../language";
import type english from "../en/home";

export default {
  say: {
    motto: "Ein Laptop, eure Handys, ein ganzer Spieleabend.",
    haveCode: "Du hast einen Code?",
    codeOrLink: "Code oder persönlicher Link",
    bringYourSeat:
      "Du hast schon Tische im Browser? Wähle dort auf der Startseite „Auf einem anderen Gerät nutzen“ und gib den Code unten ein.",
    codeMissing: "Bitte gib den Code ein.",
    join: "Beitreten",
    openTable: "Tisch eröffnen",
    openIt: "Los geht’s",
    password: "Passwort",
    aboutPassword:
      "Um hier einen Tisch zu eröffnen, brauchst du ein Passwort. Wer diesen Server betreibt, kennt es. Dieses Gerät fragt nur einmal, und deine Gäste brauchen keins.",
    serversPassword: "Passwort dieses Servers",
    guest: "Gast",
    yourTables: "Deine Tische",
    seatMoved: (code) => `Dein Platz am Tisch ${code} ist auf ein anderes Gerät gewechselt.`,
    likeThis: "Neuer Tisch wie dieser",
    aboutLikeThis:
      "Der neue Tisch übernimmt die Hausregeln und, falls vorhanden, eure eigenen Texte. Seine Plätze sind noch frei. Dieser Tisch bleibt, wie er ist.",
    inLobby: "in der Lobby",
    finished: "beendet",
    toOtherDevice: "Auf einem anderen Gerät nutzen",
    outOfReach: "Keine Verbindung. Prüfe dein WLAN, oder scanne den Code am Laptop neu.",
    others: (count) => `${count} weiteren`,
    waitsFor: (names) => `wartet auf ${names}`,
    timeLeft: (time) => `noch ${time}`,
    timeIsUp: "Zeit abgelaufen",
    youLeft: "du bist gegangen",
    youSitOut: "du setzt aus",
    forget: "Aus der Liste nehmen",
    with: (game, names) => `${game} mit ${names}`,
    playOn: (stage) => `Weiter in ${stage}`,
    newGame: "Neue Partie beginnen",
    endsRunning: "Damit gibst du deine laufende Partie auf.",
  },
} satisfies Translation<typeof english>;
