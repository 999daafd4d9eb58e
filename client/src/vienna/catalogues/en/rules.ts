export default {
  // Each chapter is its title and then its paragraphs.
  chapters: {
    idea: [
      "What it is about",
      "The most points win. Intel lies on Vienna’s squares: the dark tiles. Put your agents on all the buildings around a square and its tile is yours. Tiles score, and in the introductory game so do sets of five different ones.",
    ],
    bribes: [
      "Bribes",
      "Each building opens its door for one kind of bribe: the round token in its colour. You start with one of each, one tile and six agents.",
    ],
    round: [
      "A round",
      "Everybody draws three cards and lays them, at the same time and in secret, on slots 1, 2 and 4. Then each in turn plays four steps; the next round begins with the next player.",
      "1. The first card goes into one of your three drawers. Its text applies for as long as it stays there. If all are full, an old card has to go.",
      "2. You get the second card’s token.",
      "3. Take two tokens of a kind, or pay two of a building’s colour and put an agent there, either a new one or one from another building. A building holds only one of yours; rivals are never in the way. Each square that this encloses gives you its tile and one point per path.",
      "4. The last card’s marker advances one step, and each of your tiles of that kind scores a point. At every threshold such tiles grow in value. The first threshold in a round also sends the investigator one roof further.",
    ],
    end: (roofs: string, set: number) => [
      "The end",
      `When the investigator reaches the last roof (number ${roofs} for two, three, four players), one more round follows. Then each tile scores its track’s value, from 1 to 6. In the introductory game, each set of five different tiles adds ${set}.`,
    ],
    missions: [
      "Full game: missions",
      "You start with 1 Schilling and one mission; your desk holds three. After placing an agent you may, under that building’s flag, either take one mission, with an advance, or fulfil any number of your own. You only show what they ask for.",
    ],
    roof: (wares: string[]) => [
      "Full game: the roof",
      "When the investigator steps on a roof with a sign, the round ends with a payday or a purchase. On payday each agent on the map costs 1 Schilling, and the unpaid go home. At a purchase, each player may buy one thing:",
      ...wares,
    ],
    scoring: (deskTiles: string, majority: string) => [
      "Full game: scoring",
      `Sets do not count. Besides tiles you score the cash box, ${deskTiles} for one to four desk tiles (telephone, sketch, seal, cash box), and the majority of agents on the map: ${majority}, by the number of players.`,
    ],
    modules: [
      "Modules",
      "The Third Man (III) walks his dashed route back and forth, one building a round. When you place an agent he counts as yours for enclosing, and for nothing else.",
      "In the full game, a guest (★) replaces one of your agents. Its ability works when you place it. Its wage is one chocolate, never money.",
    ],
    rulings: [
      "Our rulings",
      "You may change your laid cards until all have laid, and undo your turn until you end it.",
      "A new drawer works at once, and replaces its twin. Abilities add up, fire once a turn each, and never set each other off. A building always costs at least one bribe.",
      "Moving counts as placing, and is allowed with agents still in supply. The building just left no longer counts. Empty squares stay empty.",
      "A marker at the top stays there and still scores. Extra steps score too, and can move the investigator. If no threshold is left, the final round follows as well.",
      "Missions cannot be discarded, and unfulfilled ones cost nothing. New ones are turned up when a turn ends. Apart from agents, you may own one of each purchase. Wages must be paid as far as your money goes. Nothing comes out of the cash box.",
      "Ties in the introductory game go to more bribes, then more agents on the map. In the full game, for the majority too, they go to more money outside the cash box, then more bribes. Last of all, whoever came later in the final round wins.",
    ],
    credits: [
      "Whose work this is",
      "Vienna is a board game by Stefan Feld, published by Queen Games. This adaptation is unofficial and connected with neither. The rules are the designer’s. The maps, cards, missions, track lengths, art, this text, the Third Man’s walk and the guests’ abilities are ours, and differ from the printed game.",
    ],
  },

  say: {
    ware: (item: string, price: number, effect: string) => `${item}, ${price} Schilling: ${effect}`,
  },
};
