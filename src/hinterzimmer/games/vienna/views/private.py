"""What one seat sees: its cards, and what its moves would bring.

A preview is no second copy of the rules. The move is played on a fork, and its log is added up.
"""

from collections.abc import Sequence
from operator import itemgetter

from hinterzimmer.games.vienna import events, moves
from hinterzimmer.games.vienna.content.board import Board
from hinterzimmer.games.vienna.lesson.guide import guide
from hinterzimmer.games.vienna.moves import AnyMove
from hinterzimmer.games.vienna.rules import agents, flow, missions, roof, rounds, turn
from hinterzimmer.games.vienna.rules.abilities import answers
from hinterzimmer.games.vienna.rules.figures import BRIBES_TAKEN, PRICES
from hinterzimmer.games.vienna.stand_ins import stands_in
from hinterzimmer.games.vienna.state import Player, State
from hinterzimmer.games.vienna.views.model import (
    Budget,
    CardPreview,
    Outcome,
    Preview,
    Private,
    Wages,
)
from hinterzimmer.games.vienna.vocabulary import Trait

ACTION_STEPS = ("action", "agent", "payment", "mission")

Merit = tuple[float, ...]


def secrets(player: Player) -> Private:
    """The private view without its previews, which bots have no use for."""
    return Private(list(player.hand), player.laid, [], [], False)


def private(board: Board, state: State, player: Player) -> Private:
    view = secrets(player)
    view.cards = [card_preview(board, state, player, card) for card in player.hand]
    view.guide = guide(board, state, player)
    view.passed_over = passed_over(board, state, player)
    view.stand_in = stands_in(state, player.seat)
    if not flow.may_move(state, player):
        return view
    if state.step in flow.TURN_STEPS and state.round == state.final_round:
        view.cash_box_reminder = bool(turn.most_to_deposit(player))
    if state.step in ACTION_STEPS:
        ranked = [preview(board, state, move) for move in flow.offer(board, state, player)]
        view.previews = [each for _, each in ranked]
        if state.step in ("agent", "payment"):
            view.suggested = max(ranked, key=itemgetter(0))[1].move
    if state.step == "purchase":
        view.budget = budget(board, state, player)
    if state.bill:
        view.covered = roof.covered(state.bill, player)
    return view


def card_preview(board: Board, state: State, player: Player, card: int) -> CardPreview:
    place, power = state.players.index(player), board.powers[card]
    as_bribe, as_intel = state.fork(), state.fork()
    turn.receive_bribe(board, as_bribe, as_bribe.players[place], board.cards[card].bribe)
    turn.report_intel(board, as_intel, as_intel.players[place], board.cards[card].intel)
    others = {other: board.cards[other] for other in player.hand if other != card}
    twin = turn.twin_of(board, player, card)

    def step_traits(other: int) -> list[Trait]:
        intel = board.cards[other].intel
        reaches = state.markers[intel] + 1 in board.figures.thresholds
        return [intel, "threshold"] if reaches else [intel]

    return CardPreview(
        card=card,
        twin=twin,
        displaces=twin is None and len(player.drawers) == player.places,
        fires_with_bribe=[n for n, face in others.items() if answers(power, "bribe", [face.bribe])],
        fires_with_intel=[n for n in others if answers(power, "advance", step_traits(n))],
        as_bribe=outcome(board, as_bribe.log),
        as_intel=outcome(board, as_intel.log),
    )


def preview(board: Board, state: State, move: AnyMove) -> tuple[Merit, Preview]:
    if isinstance(move, moves.Visit | moves.Send | moves.Pay):
        return best_placement(board, state, move)
    trial = state.fork()
    player = trial.players[trial.turn]
    match move:
        case moves.TakeBribes(bribe):
            turn.take_from_supply(board, trial, player, bribe)
        case moves.TakeMission(mission):
            missions.take(board, trial, player, mission)
        case moves.Fulfil(numbers):
            missions.fulfil(board, trial, player, numbers)
        case moves.Decline():
            pass
    return (), Preview(move, outcome(board, trial.log))


def best_placement(
    board: Board, state: State, move: moves.Visit | moves.Send | moves.Pay
) -> tuple[Merit, Preview]:
    """The move with the best agent and payment that it leaves open. Of equals, the plainest."""
    player = state.players[state.turn]
    building = move.building if isinstance(move, moves.Visit) else turn.visited(state)
    chosen = move if isinstance(move, moves.Send) else state.sending
    flag, trials = board.flags[building], []
    for send in [chosen] if chosen else agents.candidates(board, player, building):
        ways = agents.payments(board, player, building, send)
        for pay in [move] if isinstance(move, moves.Pay) else ways:
            trial = state.fork()
            mover = trial.players[trial.turn]
            agents.place(board, trial, mover, building, send, pay)
            ready = missions.fulfillable(board, mover, flag)
            trials.append((trial, Preview(move, outcome(board, trial.log), ready, send=send)))
    rank, best = max(((merit(board, *each), each[1]) for each in trials), key=itemgetter(0))
    best.offered = missions.offered(board, state, player, flag)
    best.alternatives = len(trials) > 1
    return rank, best


def merit(board: Board, after: State, preview: Preview) -> Merit:
    """What a placement brings comes first, then what it leaves standing, then small change."""
    brings, mover = preview.outcome, after.players[after.turn]
    origin = preview.send.origin if preview.send else None
    return (
        len(brings.squares),
        len(preview.fulfillable),
        brings.points,
        -len(brings.paid),
        sum(missions.is_met(board, mover, board.missions[each]) for each in mover.missions),
        0 if origin is None else -missed(board, after, origin),
        brings.schilling + len(brings.bribes),
    )


def missed(board: Board, after: State, origin: int) -> float:
    """How much an agent is missed where it has left: the more, the less else a tile there needs."""
    unheld = ~after.players[after.turn].agents
    return sum(
        (around & unheld).bit_count() ** -2.0
        for square, around in board.squares_at[origin]
        if after.squares[square]
    )


def budget(board: Board, state: State, player: Player) -> Budget:
    ahead = board.roof_tiles[state.investigator : rounds.roof_end(board, state)]
    wages = None
    if "payday" in ahead and state.round != state.final_round:
        earners, guest = len(roof.wage_earners(player)), player.guest_at is not None
        wages = Wages(ahead.index("payday") + 1, earners, int(guest))
    offers = [each for each in flow.offer(board, state, player) if isinstance(each, moves.Buy)]
    return Budget(wages, {buy.item: max(0, player.schilling - PRICES[buy.item]) for buy in offers})


def passed_over(board: Board, state: State, player: Player) -> bool:
    own = (each for each in reversed(state.log) if getattr(each, "seat", None) == player.seat)
    bought_nothing = isinstance(latest := next(own, None), events.Bought) and latest.item is None
    return bought_nothing and len(roof.purchase_moves(board, state, player)) == 1


def outcome(board: Board, log: Sequence[events.AnyEvent]) -> Outcome:
    """Add up what these events of one player brought."""
    total = Outcome()
    for event in log:
        match event:
            case events.BribeReceived():
                total.bribes.append(event.bribe)
            case events.BribesTaken():
                total.bribes += [event.bribe] * BRIBES_TAKEN
            case events.AgentPlaced():
                total.paid += event.paid
            case events.TileTaken():
                total.points += event.points
                total.squares.append(event.square)
            case events.MissionTaken():
                total.schilling += event.schilling
            case events.MissionFulfilled():
                total.points += event.points + event.seal
                total.schilling += event.schilling
            case events.MarkerAdvanced():
                total.points += event.points
                total.raises += [event.intel] if event.value else []
            case events.AbilityFired():
                add_ability(board, total, event)
    total.investigator = any(isinstance(event, events.InvestigatorMoved) for event in log)
    return total


def add_ability(board: Board, total: Outcome, event: events.AbilityFired) -> None:
    power = board.abilities[event.ability]
    total.abilities.append(event.ability)
    match power.effect:
        case "points" | "points_per_tile":
            total.points += event.amount
        case "schilling":
            total.schilling += event.amount
        case "bribe" if power.bribe:
            total.bribes += [power.bribe] * event.amount
