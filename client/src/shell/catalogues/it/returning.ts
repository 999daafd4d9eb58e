import type { Translation } from "../../language";
import type english from "../en/returning";
import { to } from "./grammar";

export default {
  say: {
    // The device that asks
    almostBack: "Ci sei quasi",
    hostConfirms: (host) => `${host} deve confermare che sei tu. Mostra questo numero:`,
    hostReadmits: (host) =>
      `Ti hanno tolto da questo tavolo, quindi ${host} deve farti rientrare. Il tuo numero:`,
    twoConfirm: "Altre due persone devono confermare che sei tu. Mostra loro questo numero:",
    oneMoreConfirms: "Una persona ha confermato che sei tu. Mostra questo numero a un’altra:",
    confirmed: "Conferma ricevuta. Rientri tra pochi secondi.",
    nobodyConfirms:
      "Al tavolo non ci sono abbastanza persone per confermare che sei tu. Il tuo numero:",
    waysOpen: "Puoi fare così:",
    otherWays: "Se nessuno può rispondere:",
    byOldDevice: "Sul vecchio dispositivo scegli «I miei dispositivi» nel menu.",
    byLink: "Apri il tuo link personale, se l’hai salvato.",
    byOperatorsPage:
      "Chiedi a chi gestisce Hinterzimmer: all’avvio il programma ha mostrato un link apposta.",
    withdraw: "Annulla",

    // A device without its seat
    notApproved: "La tua richiesta è stata rifiutata o è scaduta. Puoi riprovare.",
    seatGone: "Questo dispositivo non ha più un posto qui. Puoi sederti di nuovo.",
    youLeft: "Hai lasciato il tavolo.",
    youWereRemoved: "Chi ospita ti ha tolto dal tavolo.",
    seatMoved: (time) => `Il tuo posto è passato a un altro dispositivo (${time}).`,
    ifNotYou: "Se non eri tu, richiedilo con il tuo nome.",
    inNextGame: "Sei fuori da questa partita, ma giocherai la prossima.",
    seatIsLent: (host) => `Il tuo posto ora è sul telefono di ${host}.`,
    sitDownAgain: "Siediti di nuovo",
    playHere: "Continua qui",
    openElsewhere: "Aperto altrove",

    // Those who are asked
    returning: "Rientro al tavolo",
    wantsBack: (name) => `${name} vuole rientrare da un altro dispositivo. Ci vedi questo numero?`,
    removedAsks: (name) =>
      `${name} ha dovuto lasciare il tavolo e chiede di sedersi di nuovo. Il numero:`,
    wantsYourSeat:
      "Un altro dispositivo chiede il tuo posto. Se non sei tu, rifiuta subito. Il suo numero:",
    requests: (count) => `${count} ${count === 1 ? "richiesta" : "richieste"} di rientro`,
    requestsWithYours: (count) => `Qualcuno chiede il tuo posto (richieste in tutto: ${count})`,
    lentRequests: (host) =>
      `Qualcuno vuole rientrare al tavolo. Passa un attimo il telefono ${to(host)}.`,
    lentSeatWanted: (host) =>
      `Un altro dispositivo chiede il posto di ${host}. Mostra subito questo avviso ${to(host)}.`,
    letIn: "Fai entrare",
    refuse: "Rifiuta",
    refuseAll: "Rifiuta tutte",

    // What everybody is told
    newDevice: (name) => `${name} ora gioca da un altro dispositivo.`,
    newHost: (name) => `Ora è ${name} a guidare il tavolo.`,
    approvedBy: (names) => `Il cambio è stato approvato da ${names}.`,
    byOwner: "Il cambio è avvenuto con il vecchio dispositivo o con il link personale.",
    byOperator: "Il cambio è stato approvato da chi gestisce Hinterzimmer.",
    withoutApproval: "L’approvazione era disattivata.",

    // A host who has gone
    hostIsGone: (host) => `Continua senza ${host}`,
    aboutSuccession: (host) =>
      `Prendi tu la guida se un’altra persona è d’accordo, o non ce n’è nessuna, e ${host} non si fa sentire per tre minuti. Nessuno vedrà le carte o il ruolo degli altri.`,
    agreeToSuccessor: (name, host) =>
      `Sembra che ${host} non ci sia più. Vuoi che ${name} prenda la guida?`,
    areYouGone: (name) => `Vogliono che guidi ${name}, perché sembra che tu non ci sia più.`,
    successionIn: (name, host, minutes) =>
      `${name} prende la guida tra ${minutes} min, se ${host} non si fa sentire.`,
    agree: "D’accordo",
    keepHost: "Non cambiare guida",
    stillHere: "Sono ancora qui",

    // The menu
    aboutPass:
      "Inquadralo con l’altro dispositivo, oppure apri lì l’indirizzo e digita il codice. Vale una sola volta, entro cinque minuti. Non mostrarlo a nessuno.",
    qrToMove: "Codice QR per l’altro tuo dispositivo",
    aboutLink:
      "Questo link ti riporta al tuo posto da qualsiasi dispositivo, senza chiedere a nessuno. Salvalo o mandalo a te, e a nessun altro.",
    oldLinkEnds: "I tuoi link precedenti smettono di funzionare.",
    makeLink: "Crea il mio link",
    renewLink: "Rinnova il link",
    personalLink: "Il mio link personale",
    seatAnother: "Fai sedere qualcun altro in questa scheda",
    ifYouHaveASeat: "Se hai già un posto qui:",
    byOpening: "Chiedi a chi guida di aprire un attimo il tavolo.",
    youWatch: "Stai guardando, e giocherai la prossima partita.",
    botPlaysOn: "Un bot continua per te.",
    botStepsIn: (name) => `${name} è fuori dalla partita, continua un bot.`,
    furtherDevice: (name) => `${name} ha aggiunto un dispositivo.`,
    hostUnseen: (host) => `Il telefono di ${host} non risponde da un po’.`,
    takeLead: "Riprendi la guida",
    aboutNewMaestro: (host) =>
      `Chi è fuori o non gioca può guidare al posto di ${host}, se due giocatori sono d’accordo, e conoscerà tutti i ruoli. Oppure ${host} rientra da un telefono qualsiasi, con il codice del tavolo e il suo nome.`,
    iTakeOver: "Prendo io la guida",
    takesOver: (name) => `Guida ${name}`,
    dropOut: "Esci dal gioco per guidare",
    aboutDroppingOut:
      "Esci per sempre da questa partita, che per te non conterà. Poi potrai proporti.",
    votesMissing: (name, count) => `Dovrebbe guidare ${name}. Voti mancanti: ${count}`,
    successionSoon: (name, host) =>
      `${name} prende la guida tra poco, se ${host} non si fa sentire.`,
    ownerInDoubt:
      "Il tuo posto è arrivato qui sulla parola di una sola persona. Per eliminare il tavolo, due giocatori o chi gestisce Hinterzimmer devono confermare che sei tu.",
    askWitnesses: "Chiedi conferma",
    device: "Dispositivo",
    thisDevice: "questo",
    addDevice: "Aggiungi un dispositivo",
    deviceCode: "Codice",
    newCode: "Il codice è scaduto. Creane uno nuovo",
    signOutOthers: "Scollega gli altri",
    aboutSignOut:
      "Solo questo dispositivo mantiene il tuo posto. Anche il tuo link personale smette di funzionare.",
    playAs: (name) => `Gioca qui come ${name}`,
    bothOrHere: "Vuoi che l’altro dispositivo resti collegato?",
    bothForAll: (count) =>
      `Così porti qui ${count} tavoli. Vuoi che l’altro dispositivo resti collegato?`,
    useBoth: "Sì, usali entrambi",
    moveHere: "No, solo questo",
    saveYourLink: "Salva il modo di rientrare",
    browsersForget: "Se resti via per qualche settimana, il browser può dimenticare il tuo posto.",
    onToTheGame: "Vai alla partita",
    youResigned: "Hai dichiarato la resa.",
    hasResigned: (name) => `${name} si arrende, continua un bot.`,
  },
} satisfies Translation<typeof english>;
