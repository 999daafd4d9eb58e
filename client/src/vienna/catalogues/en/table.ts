import basics from "./terms";

const { count } = basics;

export default {
  houseRules: {
    version: "Version",
    intro: "Introductory",
    full: "Full game",
    aboutIntro: "Cards, agents and tiles. The right one for a first game.",
    aboutFull: "Another map, with money, missions, purchases and paydays.",
    opponent: "Opponent",
    lesson: "Lesson",
    aboutLesson: "Guides you to your first tile. Its score sets no record.",
    aboutThirdMan: "He walks the city and helps everybody to enclose squares.",
    guests: "Guests",
    aboutGuests: "One agent each with an ability of its own, who is paid in chocolate.",
    flags: "Shuffled flags",
    aboutFlags: "The buildings change hands.",
    hints: "Hints",
    aboutHints: "Everybody may ask the master for advice. Playing alone, you always may.",
    pace: "The bots’ pace",
    slow: "Leisurely",
    normal: "Normal",
    fast: "Brisk",
    chosen: (rules: string) => `House rules: ${rules}.`,
  },

  layout: {
    turn: "Turn",
    result: "Result",
    desk: "Desk",
    rivals: "Rivals",
    tracks: "Tracks",
    missions: "Missions",
    log: "Log",
    folders: "Folders",
  },

  task: {
    undo: "Undo",
    back: "Back to your turn",
    undone: "Undone.",
  },

  cards: {
    title: "Lay three cards",
    laid: "Your cards are laid",
    confirm: "Lay the cards",
    change: "Confirm the change",
    waiting: (names: string) => `Waiting for ${names}. You can still change.`,
    pickFor: (slot: number) => `Pick the card for ${slot}`,
    drawer: "Its text applies",
    bribe: "Take its bribe",
    intel: "moves 1 step",
    twin: "replaces its twin",
    displaces: "replaces an old one",
    fires: "pays off at once",
    botMoved: "A bot made your last move.",
    tooLate: "Everybody had laid before you confirmed your change. Your earlier choice counts.",
    on: (slot: number) => `lies on ${slot}`,
    part: (slot: number) => `On ${slot}:`,
    advances: (kind: string) => `Advances the marker “${kind}”`,
    arranged: "All three slots are filled.",
    laidByBot: "A bot has laid your cards",
    botLaid: "A bot has laid these. You can still change.",
  },

  action: {
    title: "An agent, or more bribes?",
    pick: "Pick a building",
    pickBribes: "Pick two bribes",
    go: "Send an agent",
    take: (bribes: string) => `Take ${bribes}`,
    orTake: "Tap a marked building, or take two of a kind:",
    tooPoor: "You can afford no building. Take two of a kind:",
    reachable: "Buildings within reach",
    canFulfil: "You could fulfil here",
    canTake: "You could take here",
    who: (place: string) => `Who goes to ${place}?`,
    fresh: "A new agent",
    placed: "An agent",
    guest: "Your guest",
    leaves: (who: string, place: string) => `${who} leaves ${place}`,
    pays: (bribes: string) => `pays ${bribes}`,
    change: "Change",
    fulfils: (missions: number) => `fulfils ${count.missions(missions)}`,
    onToPayment: "Choose the payment",
    send: "Send",
    how: "How do you pay?",
    pay: "Pay",
    purse: (purse: string) => `You have ${purse}`,
  },

  turnSteps: {
    which: "Which drawer makes way?",
    incoming: "New",
    swap: "Swap the drawer",
    pickDrawer: "Tap the drawer that goes",
    fulfil: (missions: number) => `Fulfil ${count.missions(missions)}`,
    take: "Take the mission",
    leave: "Go on without",
    done: "Your turn is played",
    end: "End the turn",
    lastChance: "Last chance: only money in the cash box scores.",
    deposit: (coins: number) => `Put in ${coins} Schilling`,
    more: "Put in more",
    less: "Put in less",
  },

  roofSteps: {
    what: "What do you buy?",
    buy: (item: string) => `Buy: ${item}`,
    final: (price: number) => `It costs ${price} Schilling and cannot be undone.`,
    nothing: "Buy nothing",
    pickWare: "Pick something",
    deskTiles: (points: string) =>
      `Telephone, sketch, seal and cash box together score ${points} at the end.`,
    owed: (what: string, owed: number) => `${what}: ${owed} left to pay`,
    pay: (what: string) => `Pay ${what}`,
    payNoMore: "Pay no more",
    unpaidLeave: (agents: number) => `Then you must recall ${count.agents(agents)} from the city.`,
    pickMeans: "Pick what to pay with",
    unpaid: (agents: number) => `Payday: ${count.agents(agents)} unpaid`,
    recall: "Recall the agent",
    pickAgent: "Pick who leaves",
  },

  budget: {
    money: "You have",
    left: "afterwards",
    wages: (roofs: number, bill: string) =>
      `Payday in ${roofs} ${roofs === 1 ? "roof" : "roofs"}. Wages as of now: ${bill}.`,
    nothing: "none",
    noPayday: "No payday is left.",
    passedOver: "The purchase passed you by: there was nothing that you could buy.",
  },

  desk: {
    projected: "If the game ended now:",
    glance: "Your drawers and missions",
    first: "starts this round",
    laid: "has laid",
    supply: "Agents in supply",
    emptyDrawer: "empty drawer",
    mine: "Your desk",
    slots: "This round’s cards",
    equipment: "Equipment",
    tally: (open: number, places: number, done: number) =>
      `${open} of ${places} · ${done} fulfilled`,
    deck: (cards: number) => `Cards in the deck: ${cards}`,
    inSupply: "in supply",
    guestOnly: "Wage: 1 chocolate. Only when you place the guest:",
    standIn: "A bot is playing on",
    holds: (coins: number) => `holds ${coins} Schilling`,
  },

  tracks: {
    over: "The game is over.",
    thenScoring: "Then comes the final scoring.",
    lastNext: "The next round is the last.",
    due: (tile: string) => `${tile} at the end of this round.`,
    now: (tile: string) => `Now: ${tile.toLowerCase()}.`,
    next: (tile: string) => `Next roof: ${tile.toLowerCase()}.`,
    clock: "The investigator is the game’s clock.",
    rests: "The investigator rests until next round.",
    left: (roofs: number) =>
      `${roofs} ${roofs === 1 ? "roof" : "roofs"} to go until the final round.`,
    roof: (step: number, end: number) => `The investigator is on roof ${step} of ${end}.`,
    tracks: "What tiles are worth",
    worth: "each tile is worth",
    rises: (steps: number) => `rises in ${steps}`,
    top: "at the top",
  },

  mission: {
    ready: "ready",
    about: "Take one at any building with the same flag.",
    pile: (tier: string, advance: number, hidden: number) =>
      `${tier} · advance ${advance} Schilling · ${hidden} more`,
    empty: (tier: string) => `Pile ${tier} is empty.`,
  },

  gains: {
    rises: "value rises",
    alarms: "value rises, investigator moves",
  },

  building: {
    here: (names: string) => `Here: ${names}`,
    expected: "The Third Man comes here next",
    borders: (tiles: string) => `Next to: ${tiles}`,
    shares: (tile: string, others: string) => `${tile} with ${others}`,
    bare: "No tile is left beside it",
    inReach: (bribes: string) => `Within reach for ${bribes}`,
    brings: (gains: string) => `Brings ${gains}`,
    fulfils: (missions: number) => `You could fulfil ${count.missions(missions)} here`,
  },

  cityMap: {
    map: "City map",
    square: (tile: string, points: number) => `${tile}, ${count.points(points)}`,
    needed: "Still needed:",
    anew: "only has to place here anew",
    tooDear: "You lack the bribes for it.",
    closer: "Zoom in",
    whole: "Show the whole city",
    keys: "Buildings and tiles. The arrow keys move between them, and Enter picks.",
    between: (tile: string, buildings: string) => `${tile}, between ${buildings}`,
    youNeed: (buildings: string) => `You still need ${buildings}`,
    youNeedAll: "You hold none of them",
    youAnew: "You only have to place here anew",
    rivalNeeds: (name: string, buildings: string) => `${name} still needs ${buildings}`,
    pan: {
      ArrowLeft: "Look west",
      ArrowRight: "Look east",
      ArrowUp: "Look north",
      ArrowDown: "Look south",
    },
  },

  directory: {
    title: "The map in words",
    agents: "Agents",
    noAgent: "none on the map",
    surrounded: "Tiles that you already surround",
    away: (buildings: number) =>
      `Tiles that need ${buildings} more ${buildings === 1 ? "building" : "buildings"}`,
    buildings: "Buildings from A to Z",
    pick: (building: string) => `Pick ${building}`,
  },

  note: {
    understood: "Got it",
    again: "Show the guiding notes again",
    willShow: "Each step will be explained once more.",
    goal: "Your goal",
    novelty: "New in the full game",
    minute: "The game in a minute",
    skip: "Skip the lesson",
    aboutSkip: "You finish this game without guidance. The light bulb still gives hints.",
  },

  lesson: {
    bribe: (bribe: string) =>
      `We have arranged your cards. The one on slot 2 brings a bribe: ${bribe}. Two of a kind open a building.`,
    drawer: (bribe: string) =>
      `The card on slot 1 goes into a drawer, and its text works from now on. Slot 2 brings: ${bribe}.`,
    begin: (place: string) =>
      `Surround the glowing tile. Begin by tapping the framed building: ${place}.`,
    finish: (place: string) =>
      `One more building, and the glowing tile is yours. Tap it: ${place}.`,
    fetch: (bribes: string, place: string) =>
      `You lack the bribes for the framed building, ${place}. Take ${bribes} now, and go next round.`,
    take: "A building’s flag offers missions. Take one: you get an advance at once.",
    fulfil: "The flag matches your mission, and you have what it asks for. Fulfil it.",
    onward: (missing: number) =>
      `The glowing tile still needs ${missing} ${missing === 1 ? "building" : "buildings"}. Your agents stay where they are.`,
    taken: "The tile is yours! It scores now, and again at the end. From here on, you choose.",
  },

  notes: {
    cards:
      "Only one part of each card counts: its text on 1, its round bribe on 2, its square tile on 4. Tap the cards in that order.",
    drawer: "Your drawers are full. An old card has to make way for the new one.",
    action:
      "Step 3: A building costs two bribes of its colour. Hold all the buildings around a tile to win it, and 1 point per path.",
    agent:
      "Moving an agent costs the same as a new one, but the building it leaves no longer counts.",
    payment: "An ability lets you pay in more than one way.",
    mission:
      "Under this flag you may take a mission or fulfil your own. You only show what they ask for, and keep it.",
    end: "Your card on 4 has advanced a marker: each of your tiles of that kind scores 1 point now, and more at the end the further it gets. You can still undo everything.",
    guest: "On payday your guest wants 1 chocolate instead of money, or else leaves the city.",
    purchase:
      "You may buy one thing. Mind the payday: each agent on the map will want 1 Schilling.",
    price: "With the sketch, any bribe stands in for a Schilling.",
    wages: "Each agent on the map wants 1 Schilling. With the sketch, a bribe will do.",
    recall: "Unpaid agents return to your supply. You choose which.",
    waiting:
      "The investigator crosses a row of roofs: one in each round in which a marker reaches a threshold, a tall step of its track. Once he is across, one last round follows.",
  },

  status: {
    removal: (name: string) => `A bot will play on for ${name}.`,
    laying: "Everybody lays their cards",
    waitingFor: (name: string) => `Waiting for ${name}`,
    plays: (name: string) => `It is ${name}’s turn`,
    shops: (name: string) => `${name} is shopping`,
    pays: (name: string) => `${name} pays the wages`,
    wins: (name: string) => `${name} wins`,
    undoes: (name: string) => `${name} takes that back.`,
    botPlays: (name: string) => `A bot plays for ${name}`,
    waitingForBot: "Waiting for the bot",
  },

  recap: {
    title: "Since your last turn",
    goOn: "To the table",
  },

  levels: {
    easy: "easy",
    normal: "normal",
    master: "master",
  },
};
