import type { Translation } from "../../language";
import type english from "../en/returning";

export default {
  say: {
    // The device that asks
    almostBack: "Gleich bist du zurück",
    hostConfirms: (host) => `${host} muss bestätigen, dass du es bist. Zeig diese Zahl:`,
    hostReadmits: (host) =>
      `Du wurdest von diesem Tisch genommen, deshalb muss ${host} dich einlassen. Deine Zahl:`,
    twoConfirm: "Zwei der anderen müssen bestätigen, dass du es bist. Zeig ihnen diese Zahl:",
    oneMoreConfirms: "Eine Person hat bestätigt, dass du es bist. Zeig einer zweiten diese Zahl:",
    confirmed: "Bestätigt. In wenigen Sekunden bist du zurück.",
    nobodyConfirms:
      "An diesem Tisch sitzen zu wenige, die bestätigen könnten, dass du es bist. Deine Zahl:",
    waysOpen: "So kommst du zurück:",
    otherWays: "Falls niemand antworten kann:",
    byOldDevice: "Wähle auf deinem alten Gerät im Menü „Meine Geräte“.",
    byLink: "Öffne deinen persönlichen Link, falls du ihn gespeichert hast.",
    byOperatorsPage:
      "Frag die Person, die Hinterzimmer gestartet hat. Sie hat beim Start einen Link dafür bekommen.",
    withdraw: "Abbrechen",

    // A device without its seat
    notApproved: "Deine Anfrage wurde abgelehnt oder ist verfallen. Du kannst noch einmal fragen.",
    seatGone: "Mit diesem Gerät sitzt du nicht mehr am Tisch. Du kannst dich wieder dazusetzen.",
    youLeft: "Du hast den Tisch verlassen.",
    youWereRemoved: "Du wurdest vom Tisch genommen.",
    seatMoved: (time) => `Dein Platz ist auf ein anderes Gerät gewechselt (${time}).`,
    ifNotYou: "Warst du das nicht, hol ihn dir mit deinem Namen zurück.",
    inNextGame: "Aus dieser Partie bist du raus, in der nächsten spielst du mit.",
    seatIsLent: (host) => `Dein Platz wird auf dem Handy von ${host} gespielt.`,
    sitDownAgain: "Wieder dazusetzen",
    playHere: "Hier weiterspielen",
    openElsewhere: "Woanders geöffnet",

    // Those who are asked
    returning: "Rückkehr an den Tisch",
    wantsBack: (name) =>
      `${name} möchte auf einem anderen Gerät weiterspielen. Steht dort diese Zahl?`,
    removedAsks: (name) =>
      `${name} wurde vom Tisch genommen und möchte sich wieder dazusetzen. Die Zahl:`,
    wantsYourSeat:
      "Ein anderes Gerät will deinen Platz übernehmen. Bist du das nicht, lehne schnell ab. Dort steht die Zahl",
    requests: (count) => `${count} ${count === 1 ? "will" : "wollen"} zurück`,
    requestsWithYours: (count) => `Jemand will deinen Platz (insgesamt ${count})`,
    lentRequests: (host) => `Jemand möchte zurück an den Tisch. Gib das Handy kurz an ${host}.`,
    lentSeatWanted: (host) =>
      `Ein anderes Gerät will den Platz von ${host} übernehmen. Zeig das sofort ${host}.`,
    letIn: "Einlassen",
    refuse: "Ablehnen",
    refuseAll: "Alle ablehnen",

    // What everybody is told
    newDevice: (name) => `${name} spielt jetzt auf einem anderen Gerät.`,
    newHost: (name) => `${name} leitet jetzt den Tisch.`,
    approvedBy: (names) => `Bestätigt von: ${names}.`,
    byOwner: "Das geschah mit dem alten Gerät oder dem persönlichen Link.",
    byOperator: "Bestätigt hat das, wer Hinterzimmer gestartet hat.",
    withoutApproval: "Die Bestätigung war ausgeschaltet.",

    // A host who has gone
    hostIsGone: (host) => `Ohne ${host} weitermachen`,
    aboutSuccession: (host) =>
      `Du übernimmst die Leitung, wenn eine zweite Person zustimmt oder es keine gibt und ${host} sich drei Minuten lang nicht meldet. Niemand bekommt fremde Karten oder Rollen zu sehen.`,
    agreeToSuccessor: (name, host) =>
      `${host} scheint weg zu sein. Soll ${name} die Leitung übernehmen?`,
    areYouGone: (name) => `${name} soll die Leitung übernehmen, weil du weg zu sein scheinst.`,
    successionIn: (name, host, minutes) =>
      `${name} übernimmt in ${minutes} Min. die Leitung, falls ${host} sich nicht meldet.`,
    agree: "Zustimmen",
    keepHost: "Nichts ändern",
    stillHere: "Ich bin noch da",

    // The menu
    aboutPass:
      "Scanne das mit deinem anderen Gerät, oder öffne dort die Adresse und tippe den Code ein. Er gilt einmal und fünf Minuten lang. Zeig ihn niemandem.",
    qrToMove: "QR-Code für dein anderes Gerät",
    aboutLink:
      "Mit diesem Link kommst du auf jedem Gerät an deinen Platz zurück, ohne jemanden zu fragen. Speichere ihn oder schick ihn dir selbst, aber niemandem sonst.",
    oldLinkEnds: "Ein früherer Link von dir gilt dann nicht mehr.",
    makeLink: "Meinen Link erstellen",
    renewLink: "Link erneuern",
    personalLink: "Mein persönlicher Link",
    seatAnother: "Weitere Person in diesem Tab",
    ifYouHaveASeat: "Wenn du hier einen Platz hast:",
    byOpening: "Bitte darum, den Tisch kurz zu öffnen.",
    youWatch: "Du schaust zu und spielst die nächste Partie mit.",
    botPlaysOn: "Ein Bot spielt für dich weiter.",
    botStepsIn: (name) => `${name} ist raus, ein Bot spielt weiter.`,
    furtherDevice: (name) => `${name} hat ein Gerät hinzugefügt.`,
    hostUnseen: (host) => `Das Handy von ${host} meldet sich schon länger nicht.`,
    takeLead: "Die Leitung zurückholen",
    aboutNewMaestro: (host) =>
      `Wer ausgeschieden ist oder nicht mitspielt, kann für ${host} leiten, sobald zwei zustimmen, und kennt dann alle Rollen. Oder ${host} kehrt mit Tischcode und Namen auf irgendeinem Handy zurück.`,
    iTakeOver: "Ich übernehme",
    takesOver: (name) => `${name} übernimmt`,
    dropOut: "Aussteigen, um zu übernehmen",
    aboutDroppingOut:
      "Du bist dann endgültig aus dieser Partie raus, und sie zählt für dich nicht. Danach kannst du dich vorschlagen.",
    votesMissing: (name, count) =>
      `${name} soll die Leitung übernehmen. Fehlende Stimmen: ${count}`,
    successionSoon: (name, host) =>
      `${name} übernimmt gleich die Leitung, falls ${host} sich nicht meldet.`,
    ownerInDoubt:
      "Dein Platz kam auf das Wort einer einzigen Person auf dieses Gerät. Zum Löschen des Tisches müssen zwei Mitspielende bestätigen, dass du es bist, oder wer Hinterzimmer gestartet hat.",
    askWitnesses: "Um Bestätigung bitten",
    device: "Gerät",
    thisDevice: "dieses hier",
    addDevice: "Gerät hinzufügen",
    deviceCode: "Code",
    newCode: "Der Code ist abgelaufen. Neuen erstellen",
    signOutOthers: "Die anderen abmelden",
    aboutSignOut:
      "Nur dieses Gerät behält deinen Platz. Auch dein persönlicher Link gilt dann nicht mehr.",
    playAs: (name) => `Hier als ${name} spielen`,
    bothOrHere: "Soll dein anderes Gerät angemeldet bleiben?",
    bothForAll: (count) =>
      `Das bringt ${count} Tische hierher. Soll dein anderes Gerät angemeldet bleiben?`,
    useBoth: "Ja, beide nutzen",
    moveHere: "Nein, nur dieses",
    saveYourLink: "Sichere deinen Rückweg",
    browsersForget: "Ein Browser kann deinen Platz vergessen, wenn du ein paar Wochen wegbleibst.",
    onToTheGame: "Weiter zur Partie",
    youResigned: "Du hast aufgegeben.",
    hasResigned: (name) => `${name} hat aufgegeben, ein Bot spielt weiter.`,
  },
} satisfies Translation<typeof english>;
