import type { Bribe, Intel, Item } from "../../table";
import basics from "./terms";

const { terms, count } = basics;

const noun = (thing: Bribe | Intel | Item) => terms[thing].toLowerCase();
const theItem = (item: Item) => `${item === "agent" ? "an" : "the"} ${noun(item)}`;
const some = (n: number, one: string, many = `${one}s`) => `${n}\u00a0${n === 1 ? one : many}`;
const not = (theirs: number) => (theirs ? ` instead of ${theirs}` : "");

export default {
  hint: {
    ask: "Hint",
    none: "The master has no advice on this.",
    next: (moves: string) => `After that: ${moves}`,
    close: "A close second:",
    behind: (points: string) => `Next best, about ${points} behind in the end:`,
    earlier: "The earlier plan:",
    likely: "Next best, and probably weaker:",
    catchesUp: "A close second, as it should make up for that later:",
    level: "Just as good:",
  },

  // Why a hint leaves the plan of the one before.
  news: {
    barred: "New plan, as the earlier one is no longer possible.",
    taken: "New plan, as somebody has taken a tile that the earlier one was after.",
    bettered: "New plan: as things stand now, there is a better one.",
  },

  // A move, as a hint or a review names it.
  moves: {
    assign: (drawer: string, bribe: Bribe, intel: Intel) =>
      `Lay ${noun(bribe)} on 2, ${noun(intel)} on 4, and in the drawer: “${drawer}”`,
    swap: (one: number, other: number) => `Swap the cards on ${one} and ${other}.`,
    giveUp: (drawer: string) => `Give up the drawer “${drawer}”.`,
    take: (bribes: string) => `Take ${bribes}.`,
    visit: (place: string) => `Go to ${place}.`,
    sendGuest: "Send the guest.",
    sendNew: "Send a new agent.",
    sendFrom: (origin: string) => `Move the agent from ${origin}.`,
    pay: (bribes: string) => `Pay ${bribes}.`,
    accept: (needs: string) => `Take the mission for ${needs}.`,
    fulfilOne: (needs: string) => `Fulfil the mission for ${needs}.`,
    fulfil: (missions: number) => `Fulfil ${count.missions(missions)}.`,
    decline: "Leave the missions alone.",
    deposit: (schilling: number) => `Put ${schilling} Schilling in the cash box.`,
    endTurn: "End the turn.",
    buy: (item: Item) => `Buy ${theItem(item)}.`,
    buyNothing: "Buy nothing.",
    spend: (bribe: string) => `Pay ${bribe}.`,
    settle: "Pay with money only from here on.",
    recall: (place: string) => `Recall the agent from ${place}.`,
  },

  // A reason is one or two of the facts below. Without any, it tells an effect of the move.
  why: {
    first: (fact: string) => `That ${fact}.`,
    second: (fact: string) => `It also ${fact}.`,
    undecided: "No single gain decides it.",
    unexplained: "No single gain explains it: the master rates the position after it higher.",
    only: "There is nothing else to do.",
    adds: "adds a drawer that",
    keeps: (drawer: string) => `keeps the drawer “${drawer}”, which`,
    alike: "Another of your cards would do just the same.",
    effect: (fact: string) => `This move ${fact}.`,
  },

  // Each gets the advised move's figure, the best that the other can reach (0 if nothing is
  // compared), and the thing that it is about.
  facts: {
    points: (ours: number, theirs: number) =>
      `scores ${count.points(ours - theirs)}${theirs ? " more" : ""} this turn`,
    tiles: (ours: number, theirs: number) => `takes ${count.tiles(ours)}${not(theirs)}`,
    snatch: (ours: number) => `takes ${count.tiles(ours)} that a rival was one agent short of`,
    value: (ours: number, theirs: number) =>
      `leaves your tiles worth ${count.points(ours)}${not(theirs)}`,
    rivals_value: (ours: number, theirs: number) =>
      `keeps your rivals’ tiles at ${count.points(ours)}${not(theirs)}`,
    sets: (ours: number, theirs: number) =>
      `makes your sets of five worth ${count.points(ours)}${not(theirs)}`,
    cash_box: (ours: number, theirs: number) =>
      `gets the cash box to ${count.points(ours)}${not(theirs)} in this turn`,
    desk_tiles: (ours: number, theirs: number) =>
      `makes your desk tiles worth ${count.points(ours)}${not(theirs)}`,
    majority: (ours: number, theirs: number) =>
      `earns ${count.points(ours)}${not(theirs)} for the majority, as the agents stand`,
    fulfils: (ours: number, theirs: number) =>
      `earns ${count.points(ours)}${not(theirs)} from missions right now`,
    reward: (ours: number, theirs: number) =>
      `brings a mission worth ${count.points(ours)}${not(theirs)}`,
    easier: (ours: number, theirs: number) =>
      `brings a mission that is easier for you: ${some(ours, "thing")} to go${not(theirs)}`,
    ready: (_ours: number, _theirs: number, needs: string) =>
      `leaves the mission for ${needs} ready to fulfil`,
    nearer: (ours: number, theirs: number, needs: string) =>
      `brings you closer to the mission for ${needs}: ${some(ours, "thing")} to go${not(theirs)}`,
    room: () => "leaves a place free for another mission",
    opening: (ours: number, _theirs: number, place: string) =>
      `sets up ${count.tiles(ours)} at ${place} for next round, with the bribes in hand`,
    near: (ours: number, theirs: number) =>
      `leaves ${count.tiles(ours)}${not(theirs)} just one agent away`,
    posts: (ours: number, theirs: number) =>
      `leaves your agents next to ${count.tiles(ours)}${not(theirs)}`,
    idle: (ours: number, theirs: number) =>
      `picks an agent with ${ours ? count.tiles(ours) : "no tile"} left beside it${theirs ? `; the other has ${theirs}` : ""}`,
    stays: (ours: number, _theirs: number, place: string) =>
      `lets the agent at ${place} stay next to ${count.tiles(ours)}`,
    agents: (ours: number, theirs: number) =>
      `keeps ${count.agents(ours)}${not(theirs)} on the map`,
    bribes: (ours: number, theirs: number) => `leaves you ${some(ours, "bribe")}${not(theirs)}`,
    stock: (_ours: number, theirs: number, bribes: string) =>
      `leaves you ${bribes} instead of ${theirs || "none"}`,
    scarce: (_ours: number, theirs: number, bribes: string) =>
      `brings the bribe that you have less of: you hold ${bribes}, and ${theirs} of the other kind`,
    reach: (ours: number, theirs: number) =>
      `leaves you the bribes for a choice of ${some(ours, "building")}${not(theirs)}`,
    unpaid: (ours: number, theirs: number) =>
      ours
        ? `brings you ${count.schilling(theirs - ours)} closer to the next payday’s wages`
        : `covers the next payday, for which you would otherwise be ${count.schilling(theirs)} short`,
    schilling: (ours: number, theirs: number) =>
      `leaves you ${count.schilling(ours)}${not(theirs)} for purchases and wages`,
    affords: (_ours: number, _theirs: number, place: string) =>
      `lets you pay for ${place} this turn`,
    marker: (ours: number, theirs: number, intel: string) =>
      `scores ${count.points(ours)}${not(theirs)} with the ${intel.toLowerCase()} marker`,
    fires: (_ours: number, _theirs: number, drawer: string) => `${drawer} works this very turn`,
    sites: (ours: number, theirs: number, drawer: string) =>
      `${drawer} works at ${some(ours, "building")} with tiles nearby${not(theirs)}`,
    loot: (ours: number, theirs: number, drawer: string) =>
      `${drawer} fits ${ours} of the tiles on the map${not(theirs)}`,
    errands: (ours: number, theirs: number, drawer: string) =>
      `${drawer} fits ${some(ours, "open mission")}${not(theirs)}`,
    hands: (ours: number, theirs: number, drawer: string) =>
      `${drawer} you can set off with ${ours}% of all hands${theirs ? ` instead of ${theirs}%` : ""}`,
    thresholds: (ours: number, _theirs: number, drawer: string) =>
      `${drawer} has ${some(ours, "threshold")} left to work on`,
    spent: () => "gives up a drawer that nothing on the table sets off at present",
    agent: () => "lets you take one more post without leaving another, as your supply is empty",
    telephone: (ours: number) =>
      `gives you a fourth card to choose from for at least ${some(ours, "round")}`,
    sketch: (ours: number) => `lets your ${some(ours, "bribe")} stand in for money`,
    seal: (ours: number) => `adds ${count.points(ours)} to the missions that you hold`,
    savings: (ours: number) =>
      `can turn the money and missions that you hold into ${some(ours, "extra point")}`,
    side_table: (ours: number) => `lets you keep ${ours} drawers, now that yours are full`,
    coins: (ours: number, theirs: number) =>
      `leaves you ${count.schilling(ours)}${not(theirs)} for the cash box`,
    later: (ours: number, theirs: number) =>
      `keeps ${count.schilling(ours)}${not(theirs)} at hand, and the cash box can still be filled later`,
    payout: (ours: number, theirs: number, drawer: string) =>
      `${drawer} pays ${count.points(ours)} each time${not(theirs)}`,
    met: () => "brings a mission whose condition you then already meet",
    outnumber: (ours: number, theirs: number) =>
      `gives you ${count.agents(ours)} for the majority, where no rival has more than ${theirs}`,
    total: (ours: number, theirs: number) =>
      `ends your game on ${count.points(ours)}${not(theirs)}, as things stand`,
    unbeaten: (ours: number) =>
      `ends your game on ${count.points(ours)}, as things stand, and the other gets no more`,
    beside: (ours: number, theirs: number) =>
      `puts an agent next to ${count.tiles(ours)}${not(theirs)}`,
    supply: (ours: number, theirs: number) =>
      `leaves ${count.agents(ours)}${not(theirs)} in your supply`,
    payroll: (ours: number, theirs: number) =>
      `makes payday cost you ${count.schilling(ours)}${not(theirs)}`,
    target: (_ours: number, _theirs: number, place: string) =>
      `leaves you the bribes for ${place}, beside a tile that you have begun to surround`,
    twice: (_ours: number, _theirs: number, place: string) =>
      `pays for that visit and leaves the bribes for ${place} next round`,
    rivals_tiles: (ours: number, theirs: number, intel: string) =>
      `advances the ${intel.toLowerCase()} marker, and your rivals hold ${ours ? `only ${count.tiles(ours)}` : "no tile"} of that kind but ${theirs} of the other`,
    coming_tiles: (ours: number, theirs: number, intel: string) =>
      `advances the ${intel.toLowerCase()} marker, with ${count.tiles(ours)}${not(theirs)} of its kind next to your agents`,
    saves: (_ours: number, _theirs: number, drawer: string) =>
      `${drawer} saves a bribe, while a wild bribe only stands in for another`,
  },

  replay: {
    back: "Previous turn",
    on: "Next turn",
    play: "Play",
    pause: "Pause",
    turn: (turn: number, turns: number) => `Turn ${turn} of ${turns}`,
    start: "Before the first turn",
    end: "After the last turn",
    slider: "Turn",
  },

  habits: {
    tiles: "Before you confirm, compare what other buildings and agents would bring.",
    missions: "Take missions that you nearly meet, keep what they ask for, and visit their flag.",
    posts:
      "Put agents where a square then lacks only one, and move those with no tile left nearby.",
    bribes: "Pick next round’s building first, then collect and keep the bribes for it.",
    money: "Keep a Schilling per agent for payday, and put the rest in the cash box at the end.",
    markers: "Advance the markers of the tiles that you hold most of.",
    drawers: "Keep the drawers that you will really set off in the next turns.",
    purchases: "Before a purchase, count what each thing can still bring in the rounds left.",
    cards: "Pick the building first, then lay the cards that pay for it and score there.",
    tempo: "Take two bribes only when no building that you can pay for gets you further.",
  },
};
