"""The figures of the rules of thumb, in points.

They choose the plans worth a look and steer the play-outs. Their errors are the network's to learn.
"""

from hinterzimmer.games.vienna.vocabulary import Effect, Item, Trigger

TIE_BREAK = 0.01
"""For each bribe, and twice for each Schilling, since they break ties at the end."""

# Tiles

TILE_PER_TURN = 0.449
"""The marker points that a tile will still earn."""
RISE_PER_TURN = 0.0899
"""How fast a tile's value rises, for each player."""
RIVALS_TILES = 0.537
"""How much of the rivals' gain counts against raising a value."""
SET_CHANCE = 0.722
"""For each missing kind."""
SET_TURNS = 2.91

# Squares

ONE_SHORT = 0.312
"""The share of its prize that a square is worth while one agent is missing."""
TWO_SHORT = 0.0632
SQUARE_TURNS = 2.93
CONTESTED = 0.444
"""What is left of that if a rival is one agent short too."""

# Bribes

BRIBES = (2.17, 0.8, 1.39, 0.596, 0.579, 0.579, 0.579)
"""The first of a kind, the second, and so on."""
BRIBE_TURNS = 9.16
WITHIN_REACH = (0.0, 0.162, 0.405)
"""The share of a colour's best building that none, one and two of its bribes are worth."""

# Agents and money

AGENT_PER_TURN = 0.15
MAJORITY_DOUBT = 2.01
"""For each turn left, the lead in agents that may still be lost."""
COIN = 0.187
COIN_BEFORE_PURCHASE = 1.6
COIN_WITH_CASH_BOX = 1.41
COIN_IN_BUDGET = 0.363
"""On top, for each of the first three coins."""
UNPAID_AGENT = 1.36
INCOME_PER_ROOF_STEP = 0.321
ITEM_PER_TURN: dict[Item, float] = {
    "agent": 0.798,
    "telephone": 1.3,
    "sketch": 0.0,
    "seal": 1.42,
    "cash_box": 0.0,
    "side_table": 0.9,
}
SKETCH_PER_ROOF_TILE = 0.6
CASH_BOX_COINS_PER_TURN = 0.387

# Missions

MISSION_CHANCE = 0.908
CHANCE_PER_EFFORT = 0.615
EFFORT_PER_BRIBE = 0.918
EFFORT_PER_TILE = 1.4
EFFORT_PER_AGENT = 0.62
TURNS_PER_EFFORT = 1.9
MISSION_TURNS = 8.98
DESK_PLACE = 2.33

# Drawers

DRAWER_TURNS = 0.558
DRAWER_WEAR = 0.296
FREQUENCY: dict[Trigger, float] = {
    "bribe": 0.133,
    "take": 0.0196,
    "pay": 0.325,
    "place": 0.0984,
    "tile": 0.167,
    "accept": 0.0598,
    "fulfil": 0.0736,
    "advance": 0.403,
}
"""Of an ability whose condition is one of five."""
NO_CONDITION = 1.81
COMMON_CONDITION = 2.33
FLAG_CONDITION = 1.2
TILES_AT_ONCE = 1.2
EFFECTS: dict[Effect, float] = {
    "points": 1.0,
    "points_per_tile": 0.0,
    "schilling": 1.19,
    "bribe": 1.17,
    "step": 1.32,
    "discount": 2.02,
    "wild": 0.4,
}
"""Before the points for tiles, which the two that score them add."""
