export default {
  ending: {
    scoring: "Scoring",
    chart: "Chart",
    replay: "Replay",
    review: "Review",
    fetching: "Fetching the file …",
    byBot: "by a bot",
  },

  sources: {
    squares: "Squares",
    markers: "Markers",
    abilities: "Abilities",
    missions: "Missions",
    tiles: "Tiles",
    sets: "Sets of five",
    cash_box: "Cash box",
    desk_tiles: "Desk tiles",
    majority: "Majority",
  },

  reasons: {
    squares: "1 point per path of an enclosed square",
    markers: "1 point per tile you held of the kind that you advanced",
    abilities: "what the texts in the drawers paid",
    missions: "the rewards of fulfilled missions",
    tiles: "each scores its track’s value",
    sets: "for every five different tiles",
    cash_box: "for the coins in it",
    desk_tiles: "telephone, sketch, seal and cash box",
    majority: "for the most agents on the map",
  },

  scoring: {
    why: "What were the points for?",
    title: "Final scoring",
    total: "Total",
    resigned: (name: string) => `${name} gave up.`,
    brokenOff: (round: number) => `The points are those of round ${round}, and set no record.`,
    mostlyBot: (name: string) =>
      `A bot made most of ${name}’s decisions, so this game does not count for ${name}.`,
    botFinished: (name: string) =>
      `A bot had ${name}’s seat at the end, so this game does not count for ${name}.`,
  },

  ties: {
    pieces: (count: number) => `${count}\u00a0${count === 1 ? "item" : "items"}`,
    majority: "Level on agents:",
    victory: "Level on points:",
    before: (one: string, other: string, why: string) => `${one} beats ${other} ${why}.`,
    schilling: (more: number, less: number) => `on money, ${more} to ${less}`,
    bribes: (more: number, less: number) => `on bribes, ${more} to ${less}`,
    agents: (more: number, less: number) => `on agents on the map, ${more} to ${less}`,
    turn_order: (_more: number, _less: number) => "by playing later in the final round",
  },

  chart: {
    race: "The score after each round",
    bySource: "Where the points came from",
    end: "End",
  },
};
