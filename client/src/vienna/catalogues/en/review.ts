const decisions = (n: number) => `${n}\u00a0${n === 1 ? "decision" : "decisions"}`;

export default {
  review: {
    title: "Points given away",
    costliestFirst: "Costliest first",
    progress: (done: number, all: number) => `The master is checking: ${done} of ${all}`,
    patience:
      "This can take a minute or two. Each decision that cost points appears here, to be tried again.",
    checked: (n: number) => `${decisions(n)} checked`,
    about: "Estimated by the master, from what could be known then.",
    flawless: "The master finds no clear fault.",
    nothing: "There was nothing to decide.",
    seatsOnly: "The review is for those who have a seat at this table.",
    skipped: (n: number) => `${decisions(n)} could not be checked.`,
    standIn: (n: number) => `Left out: ${decisions(n)} that a bot made.`,
    cost: (points: string) => `about ${points}`,
    played: "Played:",
    better: "Better:",
    again: "Try again",
    reveal: "Solution",
    habits: "To work on",
    tally: (n: number, points: string) => `${decisions(n)}, about ${points}`,
  },

  secondTry: {
    title: "Second try",
    back: "Back to the review",
    fetching: "Setting up the board …",
    judging: "The master is checking your try …",
    playOn: "Play on",
    aboutPlayingOn: "You can play on from here against bots. That counts for no record.",
    discards:
      "You are still playing on from an earlier try. A new try ends that game, and you cannot return to it.",
    later: (points: string, move: string) =>
      `Later in your try you gave away about ${points}: ${move}`,
    over: (points: string) => `This counts for no record. In the real game it was ${points}.`,
    called: "The current game is waiting for you.",
  },

  // How a second try compares, as a heading and then with figures.
  grades: {
    found: "That is the master’s move",
    good: "As good as the master’s move",
    spoilt: "Only the start was right",
    better: "Better, but there is more",
    same: "The same move as in the game",
    level: "No better than in the game",
    worse: "Worse than in the game",
  },

  costs: {
    none: (before: string) => `The move in the game cost about ${before}.`,
    unchanged: (now: string) => `Your try costs about ${now}.`,
    both: (now: string, before: string) =>
      `Your try costs about ${now}, the move in the game about ${before}.`,
  },
};
