"""What the coach answers. The client makes sentences of it."""

from typing import Literal

from msgspec import Struct

from hinterzimmer.games.vienna.moves import AnyMove
from hinterzimmer.games.vienna.views.model import Outcome, Preview
from hinterzimmer.games.vienna.vocabulary import Bribe, Intel

Topic = Literal[
    # What is scored
    "points",  # at once
    "tiles",  # taken
    "snatch",  # tiles taken that a rival was one agent short of
    "value",  # what the player's tiles are worth
    "rivals_value",  # what the rivals' tiles are worth together
    "sets",  # this and the next three: points in the final scoring
    "cash_box",
    "desk_tiles",
    "majority",
    "total",  # in the final round: the final score, as the table stands
    "unbeaten",  # only as an effect: the same, where the other move cannot get more
    # Missions
    "fulfils",  # the points for those fulfilled
    "reward",  # the points on the mission taken
    "met",  # the mission taken lacks nothing
    "easier",  # how many things the mission taken lacks
    "ready",  # missions whose condition is met, `mission` among them
    "nearer",  # how many things `mission` lacks
    "room",  # free places for missions
    # The map
    "opening",  # the most tiles that the next turn can take and pay for, at `building`
    "near",  # tiles that are one agent short
    "posts",  # tiles that the player's agents border
    "beside",  # tiles that the agent which is placed borders: ours at `building`
    "idle",  # tiles that the agent which leaves borders: ours at `building`
    "stays",  # tiles that the agent at `building` borders, which only the other move gives up
    "agents",  # on the map
    "supply",  # agents off the map
    "payroll",  # agents that draw wages
    # Bribes and money
    "bribes",  # left
    "stock",  # those of the kind `bribe`
    "reach",  # buildings that the bribes left pay for
    "target",  # they pay for `building`, beside a tile that the player has begun to enclose
    "twice",  # the same, on top of the visit of this turn
    "unpaid",  # agents that the money would not cover at the coming payday
    "schilling",  # left, while a purchase or payday is to come
    "coins",  # money left that only the cash box has a use for
    "later",  # money that is not put in the cash box yet
    # Cards
    "affords",  # only this layout pays for `building`
    "scarce",  # bribes held of the kind that slot 2 brings, ours with `bribe`
    "marker",  # the points of step 4, ours with `intel`
    "rivals_tiles",  # tiles of the marker's kind that the rivals hold, ours with `intel`
    "coming_tiles",  # the same, of those on the map beside the player's agents
    # The drawer `card`, which the other move does without. The table is counted as it is now.
    "fires",  # it works in this turn, and the other move's drawer cannot
    "sites",  # buildings beside tiles that would set it off
    "loot",  # tiles on the map that would
    "errands",  # missions that would
    "hands",  # the percentage of hands with a card that would
    "thresholds",  # thresholds that are left
    "payout",  # the points that it gives each time
    "saves",  # it lowers a price, where the other's only accepts another bribe
    "spent",  # `card` is given up: nothing that is in play could set it off any more
    # What is bought
    "agent",  # agents in the supply, which is empty without it
    "outnumber",  # the player's agents, and as `theirs` the most that a rival has
    "telephone",  # the least number of rounds to come
    "sketch",  # bribes that could stand in for money
    "seal",  # points that it would add to the missions held
    "savings",  # what the money left and a coin for each mission held would score
    "side_table",  # places for drawers, all of them taken without it
]

Habit = Literal[
    "tiles",
    "missions",
    "posts",
    "bribes",
    "money",
    "markers",
    "tempo",
    "cards",
    "drawers",
    "purchases",
]


class Fact(Struct, omit_defaults=True):
    """Something in which the advised move does better by the rules, with a figure for each.

    `theirs` is the best that the other move can reach, however its turn is finished.
    """

    about: Topic
    ours: int
    theirs: int
    building: int | None = None
    mission: int | None = None
    card: int | None = None
    intel: Intel | None = None
    bribe: Bribe | None = None


class Reason(Struct):
    """What a move gains over another."""

    other: list[AnyMove]
    """The plan of the next best move, or of a played one that is worse."""
    facts: list[Fact]
    """At most two. There is none if the other move can match every figure."""
    margin: float
    """By how many points the search puts the move ahead."""
    clear: bool
    """The margin is beyond the noise of the search."""
    effect: Fact | None = None
    """Where there is no fact: something that the move does, and the other may do as well."""


class Advice(Struct):
    move: AnyMove
    """As the prompt lists it."""
    plan: list[AnyMove]
    """The same with the rest of its turn, purchase or payday; a visit has agent and payment."""
    outcome: Outcome
    """Of the plan."""
    reason: Reason | None = None
    """None where there is no choice."""
    preview: Preview | None = None
    """If the move is a visit, its preview with the plan's agent and payment."""
    cost: float | None = None
    """What a played move lost against this one, in points; 0 if that is within the noise."""
    habit: Habit | None = None
    """What would have avoided that cost."""
