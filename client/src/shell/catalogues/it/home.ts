import type { Translation } from "../../language";
import type english from "../en/home";

export default {
  say: {
    motto: "Un portatile, i vostri telefoni, una serata di giochi.",
    haveCode: "Hai un codice?",
    codeOrLink: "Codice o link personale",
    bringYourSeat:
      "Hai già dei tavoli nel browser? Nella sua pagina iniziale scegli «Usali su un altro dispositivo» e inserisci qui sotto il codice.",
    codeMissing: "Inserisci il codice.",
    join: "Entra",
    openTable: "Apri un tavolo",
    openIt: "Si parte",
    password: "Password",
    aboutPassword:
      "Per aprire un tavolo qui serve una password. La conosce chi gestisce questo server. Questo dispositivo la chiede una volta sola, e ai tuoi ospiti non serve.",
    serversPassword: "Password di questo server",
    guest: "Anonimo",
    yourTables: "I tuoi tavoli",
    seatMoved: (code) => `Il tuo posto al tavolo ${code} è passato a un altro dispositivo.`,
    likeThis: "Nuovo tavolo come questo",
    aboutLikeThis:
      "Il nuovo tavolo parte con le stesse regole della casa, gli eventuali testi tuoi e i posti vuoti. Questo resta com’è.",
    inLobby: "in sala d’attesa",
    finished: "partita finita",
    toOtherDevice: "Usali su un altro dispositivo",
    outOfReach:
      "Nessuna connessione. Controlla il Wi-Fi, o inquadra di nuovo il codice del portatile.",
    others: (count) => `altre ${count} persone`,
    waitsFor: (names) => `aspetta ${names}`,
    timeLeft: (time) => `ancora ${time}`,
    timeIsUp: "tempo scaduto",
    youLeft: "hai lasciato il tavolo",
    youSitOut: "sei in pausa",
    forget: "Togli dall’elenco",
    with: (game, names) => `${game} con ${names}`,
    playOn: (stage) => `Continua: ${stage}`,
    newGame: "Inizia una nuova partita",
    endsRunning: "Così abbandoni la partita in corso.",
  },
} satisfies Translation<typeof english>;
