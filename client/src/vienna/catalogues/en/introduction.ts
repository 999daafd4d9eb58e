export default {
  say: {
    previous: "Previous picture",
    next: "Next picture",
    done: "Got it",
  },

  // Each page is its title and then its text.
  pages: {
    goal: (set: number) => [
      "The most points win",
      `Collect tiles: put your agents on all the buildings around one, and it is yours. Every tile scores, and each set of five different ones scores ${set} more.`,
    ],
    fullGoal: () => [
      "The most points win",
      "Collect tiles by putting your agents on all the buildings around them. In the full game sets do not count. Missions, purchases and the most agents on the map score instead.",
    ],
    bribes: () => [
      "Bribes open doors",
      "In your turn, pay two bribes of a building’s colour to put an agent there, or take two bribes instead. Rivals are never in the way.",
    ],
    cards: () => [
      "Three cards a round",
      "Only one part of each counts. On slot 1 its text works for you from now on, on 2 you get its bribe, and on 4 it advances a marker.",
    ],
    markers: () => [
      "Tiles grow in value",
      "The further a marker gets, the more its tiles are worth. As values rise, the investigator crosses the roofs. Once he is across, one last round follows.",
    ],
    missions: () => [
      "Missions",
      "Where you place an agent, take a mission with that building’s flag, or fulfil yours that bear it. They bring money and points.",
    ],
    purchases: () => [
      "Purchases",
      "When the investigator reaches a roof with a bag, the shop opens. Everybody may buy one thing, such as another agent or a desk tile that helps and scores.",
    ],
    paydays: () => [
      "Paydays",
      "When the investigator reaches a roof with a hand and coins, each of your agents on the map wants 1 Schilling. The unpaid go home, so keep some money.",
    ],
  },
};
