"""What a client receives. Numbers that name things are places in the lists of the `Box`."""

from msgspec import Struct

from hinterzimmer.game import Seat, Text
from hinterzimmer.games.vienna.content.model import Point
from hinterzimmer.games.vienna.events import AnyEvent
from hinterzimmer.games.vienna.moves import AnyMove, Assign, Send
from hinterzimmer.games.vienna.vocabulary import (
    Bribe,
    BuildingType,
    Category,
    Effect,
    Flag,
    Guest,
    Intel,
    Item,
    Prize,
    RoofTile,
    Site,
    Source,
    Step,
    TieBreak,
    Tier,
    Trait,
    Trigger,
    Version,
)

# The box: fetched once


class BuildingFace(Struct):
    id: str
    name: Text
    at: Point
    bribe: Bribe
    type: BuildingType | None


class SquareFace(Struct):
    at: Point
    buildings: list[int]
    """A straight path leads to each. Their number is what the tile scores when it is taken."""


class MapFace(Struct):
    width: int
    height: int
    buildings: list[BuildingFace]
    squares: list[SquareFace]
    ring: list[Point]
    canal: list[Point]
    monument: Point | None
    third_man: list[int]
    """His route; empty if he does not take part."""


class AbilityFace(Struct):
    """On `trigger`, if `condition` holds, get `amount` of `effect`.

    `bribe` is the one that the effect `bribe` gives, or the one that is `wild` (None: any).
    `intel` is the marker that a `step` moves (None: the same again). `points_per_tile` counts the
    tiles just taken, or in step 4 the player's tiles of the marker's kind.
    """

    step: int
    trigger: Trigger
    condition: Trait | None
    effect: Effect
    amount: int
    bribe: Bribe | None
    intel: Intel | None
    concerns: list[Site]
    """`Public.sites` has the buildings for each."""


class CardFace(Struct):
    bribe: Bribe
    intel: Intel
    ability: int


class MissionFace(Struct):
    tier: Tier
    flag: Flag
    bribes: dict[Bribe, int]
    tiles: dict[Intel, int]
    agents: dict[Site, int]
    points: int
    schilling: int
    advance: int
    concerns: list[Site]
    """Its flag first, then the sites that it wants agents on."""


class Box(Struct):
    version: Version
    map: MapFace
    abilities: list[AbilityFace]
    cards: list[CardFace]
    missions: list[MissionFace]
    guests: dict[Guest, int]
    """Each guest's ability, which works when that guest is placed; empty without guests."""
    thresholds: list[int]
    """A tile is worth 1, and one more from each of these steps on. The last is the top."""
    roof_ends: dict[int, int]
    """By the number of players."""
    roof_tiles: list[RoofTile]
    """From step 1 on; empty in the introductory game."""
    prices: dict[Item, int]
    extra_agents: int
    set_points: int
    seal_points: int
    coin_points: int
    coins_that_score: int
    desk_tile_points: list[int]
    """By the number of desk tiles, from none on."""
    majority: dict[int, list[int]]
    """By the number of players."""


# What everybody sees


class Mark(Struct, frozen=True):
    """What a player's latest turn did on the map."""

    building: int
    origin: int | None
    squares: tuple[int, ...]


class Slots(Struct):
    """The laid cards that have been turned up in this round."""

    drawer: int | None
    bribe: int | None
    intel: int | None


class Desk(Struct):
    seat: Seat
    score: int
    """With the final scoring, once the game is over."""
    projected: int
    """The score if the game ended now."""
    bribes: dict[Bribe, int]
    tiles: dict[Intel, int]
    agents: list[int]
    """The buildings that hold one, the guest's too."""
    supply: int
    """Agents off the map, without the guest."""
    guest: Guest | None
    guest_at: int | None
    has_laid: bool
    slots: Slots
    drawers: list[int]
    """Cards."""
    places: int
    """For drawers, for missions and for desk tiles."""
    schilling: int
    missions: list[int]
    ready: list[int]
    """The missions whose condition is met, so that only a visit to their flag is missing."""
    fulfilled: int
    items: list[Item]
    """In the order bought, extra agents too."""
    cash_box: int
    mark: Mark | None
    needs: list[tuple[int, ...]]
    """For each square with a tile, the buildings that neither an agent nor the Third Man holds."""


class Track(Struct):
    position: int
    value: int
    steps_to_next: int | None
    """Until the value rises; None at the top."""


class Roof(Struct):
    investigator: int
    end: int
    flipped: bool
    """He has moved in this round and will not move again."""
    due: RoofTile | None
    """What happens at the end of this round."""
    next: RoofTile | None
    """What lies on his next step."""


class MissionPile(Struct):
    flag: Flag
    tier: Tier
    top: int | None
    hidden: int


class Bill(Struct, frozen=True):
    """A purchase or payday that is being paid."""

    item: Item | None
    owed: int
    """What is still open; in the step `recall`, how many agents must still leave."""
    bribes: tuple[Bribe, ...]
    """What has been spent on it so far."""


class Term(Struct, omit_defaults=True):
    """So many things of a category, with what each scores unless they score together."""

    count: int
    each: int | None = None
    intel: Intel | None = None


class Tie(Struct):
    over: Prize
    ahead: Seat
    behind: Seat
    rule: TieBreak
    figures: tuple[int, int]
    """What the two have of it."""


class Standing(Struct):
    seat: Seat
    total: int
    in_play: dict[Source, int]
    final: dict[Category, int]
    """Only this version's categories, in the order in which they are counted."""
    rounds: list[dict[Source, int]]
    """What each round scored."""
    working: dict[Category, list[Term]]
    by_bot: bool
    """A bot made most of this person's choices."""


class Ending(Struct):
    standings: list[Standing]
    """The winner first."""
    tie_break: TieBreak | None
    """What decided between the first two, if the points did not."""
    ties: list[Tie]
    broken_off: bool
    """Giving up has ended the game, which is scored as it stood."""


class Public(Struct):
    version: Version
    round: int
    final_round: int | None
    """Known as soon as the investigator is on the end field or no threshold is left."""
    step: Step
    first: Seat
    turn: Seat | None
    """Who decides; None while all lay cards, and at the end."""
    desks: list[Desk]
    """Clockwise."""
    squares: list[Intel | None]
    flags: list[Flag]
    """For each building."""
    sites: dict[Site, list[int]]
    """The buildings of each colour, flag and type."""
    tracks: dict[Intel, Track]
    roof: Roof
    piles: list[MissionPile]
    third_man: int | None
    third_man_next: int | None
    deck: int
    visiting: int | None
    """The building chosen in this turn's step 3."""
    sending: Send | None
    """The agent chosen, while the payment is open."""
    bill: Bill | None
    log: list[AnyEvent]
    """The latest events, oldest first."""
    log_start: int
    """How many came before them."""
    ending: Ending | None
    resigned: tuple[Seat, ...] = ()
    """Who has given up, the earliest first."""


# What one seat sees


class Outcome(Struct, omit_defaults=True):
    """What something would bring, abilities included."""

    points: int = 0
    schilling: int = 0
    bribes: list[Bribe] = []
    paid: list[Bribe] = []
    squares: list[int] = []
    """Those whose tiles are taken."""
    abilities: list[int] = []
    """Those that fire."""
    raises: list[Intel] = []
    """The kinds of tile whose value rises."""
    investigator: bool = False
    """Whether he moves."""


class CardPreview(Struct):
    """A hand card's outcome in each slot, as the table and the drawers stand now."""

    card: int
    twin: int | None
    """In slot 1: the drawer that it would replace, because it is the same."""
    displaces: bool
    """In slot 1: whether another drawer would have to go."""
    fires_with_bribe: list[int]
    """In slot 1: the other hand cards that would set it off from slot 2."""
    fires_with_intel: list[int]
    """In slot 1: the other hand cards that would set it off from slot 4."""
    as_bribe: Outcome
    as_intel: Outcome


class Wages(Struct):
    """What the next payday would cost, as the agents stand now."""

    steps: int
    """How far the investigator is from it."""
    schilling: int
    chocolate: int


class Budget(Struct):
    """What a player has to reckon with at a purchase."""

    wages: Wages | None
    """None if no payday is left."""
    left: dict[Item, int]
    """The money that each item on offer would leave."""


class Preview(Struct, omit_defaults=True):
    """A listed move of step 3. Where agent or payment are still open, it assumes the best."""

    move: AnyMove
    outcome: Outcome
    fulfillable: list[int] = []
    """The missions that could be fulfilled there afterwards."""
    offered: list[int] = []
    """The missions that could be taken there instead."""
    send: Send | None = None
    """The agent that it assumes. The payment is `outcome.paid`."""
    alternatives: bool = False
    """Whether another agent or payment is possible."""


class Guide(Struct):
    """The way to a newcomer's first tile, from where they stand."""

    square: int
    missing: int
    """How many of its buildings they still need; 0 in the round in which they have taken it."""
    building: int
    """The one to go for next."""
    move: AnyMove | None = None
    """What leads there, while they lay cards or choose in step 3."""


class Private(Struct):
    hand: list[int]
    """Until all have laid."""
    laid: Assign | None
    """Until the round ends."""
    cards: list[CardPreview]
    previews: list[Preview]
    cash_box_reminder: bool
    """This is the last chance to put money in."""
    suggested: AnyMove | None = None
    """The best of the agents or payments on offer."""
    budget: Budget | None = None
    passed_over: bool = False
    """The purchase just now had nothing that this player could buy."""
    covered: int = 0
    """How much of the open bill this player's money covers."""
    stand_in: bool = False
    """A bot made this player's latest move."""
    guide: Guide | None = None
    """In a lesson, up to the round that brings the first tile."""
