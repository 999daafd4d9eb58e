"""Playing a decision through on a fork of the state, to see where it leads."""

from collections.abc import Sequence
from heapq import nlargest
from operator import attrgetter

from msgspec import Struct

from hinterzimmer.games.vienna.bots.choices import Choices
from hinterzimmer.games.vienna.bots.determinize import SeatView, determinize
from hinterzimmer.games.vienna.bots.evaluation.standpoint import turns_left
from hinterzimmer.games.vienna.bots.features import features
from hinterzimmer.games.vienna.bots.network import UNTRAINED, Network
from hinterzimmer.games.vienna.bots.outlook import Outlook
from hinterzimmer.games.vienna.bots.planner import Moves, Planner, estimate
from hinterzimmer.games.vienna.content.board import Board, Power
from hinterzimmer.games.vienna.events import AgentPlaced
from hinterzimmer.games.vienna.moves import (
    AnyMove,
    Assign,
    Fulfil,
    Pay,
    Recall,
    Send,
    Settle,
    SpendBribe,
    TakeMission,
    Visit,
)
from hinterzimmer.games.vienna.rules import flow, roof, scoring, turn
from hinterzimmer.games.vienna.rules.abilities import at_work
from hinterzimmer.games.vienna.state import Player, State
from hinterzimmer.games.vienna.vocabulary import Flag, Step

PLANNED_STEPS = ("cards", "drawer", "action")
FOLLOW_UPS: dict[type, Step] = {Send: "agent", Pay: "payment"}
UNFINISHED = ("drawer", "action", "agent", "payment", "mission", "price", "wages", "recall")
WIDTH = 6
PLENTY = 3
"""From this many of a kind on, a bribe is spent before money."""


class Candidate(Struct):
    """A move, and the position once the turn, purchase or payday that it belongs to is done."""

    plan: Moves
    """The move, and those meant to follow it. What is left open is decided on the way."""
    after: State
    worth: float
    """The player's lead, at first sight."""

    @property
    def move(self) -> AnyMove:
        return self.plan[0]

    @property
    def whole_move(self) -> AnyMove:
        """A visit with its agent and payment, as a phone sends it; any other move as it is."""
        if not isinstance(self.move, Visit):
            return self.move
        placed = next(event for event in self.after.log if isinstance(event, AgentPlaced))
        return Visit(placed.building, Send(placed.origin, placed.guest), Pay(placed.paid))


class Search:
    """A player who is about to decide. `state.turn` is theirs, in the card phase too."""

    def __init__(self, board: Board, state: State, network: Network) -> None:
        self.board, self.state, self.network, self.place = board, state, network, state.turn
        self.player = state.players[state.turn]
        self.turns = turns_left(board, state)
        self.choices = Choices(board, state, self.player, self.turns, state.third_man)
        self._rivals_by_means: dict[tuple[int, int, int], float] = {}

    @classmethod
    def seen_from(cls, board: Board, view: SeatView, network: Network = UNTRAINED) -> "Search":
        return cls(board, determinize(board, view.seat, view.public, view.private), network)

    def candidates(self, width: int = WIDTH) -> list[Candidate]:
        """The best first. Of a whole turn's plans, only the `width` most promising are played."""
        options: list[Moves]
        if self.state.step in PLANNED_STEPS:
            plans = Planner(self.choices, thorough=True).plans()
            options = [moves for _, moves in nlargest(width, plans, key=estimate)]
        else:
            options = [(move,) for move in flow.offer(self.board, self.state, self.player)]
        return sorted(map(self.candidate, options), key=attrgetter("worth"), reverse=True)

    def candidate(self, moves: Moves) -> Candidate:
        after = self.state.fork()
        self.follow(after, moves)
        return self.evaluated(moves, after)

    def evaluated(self, plan: Moves, after: State) -> Candidate:
        # Money scores no less for going into the cash box late, so an early deposit gains nothing.
        if self.state.step == "end" and self.turns:
            return Candidate(plan, after, 0)
        lead = self.lead_after_purchase if self.state.step == "purchase" else self.lead
        return Candidate(plan, after, lead(after))

    def lead(self, state: State) -> float:
        """The player's expected lead at the game's end, over the average rival."""
        turns = self.turns_after(state)
        return self.worth(state, state.players[self.place], turns) - self.rivals_worth(state, turns)

    def lead_after_purchase(self, state: State) -> float:
        """Only the buyer's means matter to the rivals, and most items leave the same means."""
        buyer, turns = state.players[self.place], self.turns_after(state)
        means = buyer.schilling, buyer.supply, sum(buyer.bribes.values())
        if means not in self._rivals_by_means:
            self._rivals_by_means[means] = self.rivals_worth(state, turns)
        return self.worth(state, buyer, turns) - self._rivals_by_means[means]

    def turns_after(self, state: State) -> float:
        # A round's last purchase or payday runs on into the next round, whose turn is to come.
        return self.turns if state.step == "cards" else turns_left(self.board, state)

    def rivals_worth(self, state: State, turns: float) -> float:
        rivals = state.players[: self.place] + state.players[self.place + 1 :]
        return sum([self.worth(state, rival, turns) for rival in rivals]) / len(rivals)

    def worth(self, state: State, player: Player, turns: float) -> float:
        """The player's expected final score."""
        if not turns:
            return scoring.total(self.board, state, player)
        outlook = Outlook(self.board, state, player, turns)
        learnt = self.network.correction(features(outlook)) if self.network.weights else 0
        return outlook.estimate + learnt

    def best_after(self, move: AnyMove, width: int = WIDTH) -> Candidate:
        """The best candidate that begins with this move, however unpromising it looks."""
        state = self.state.fork()
        self.make(state, move)
        if not self.unfinished(state):
            return self.candidate((move,))
        rest = Search(self.board, state, self.network).candidates(width)[0]
        rest.after.log[:0] = state.log
        return self.evaluated((move, *rest.plan), rest.after)

    def best_plan(self) -> Moves:
        """By rules of thumb alone."""
        return Planner(self.choices, thorough=False).best()[1]

    def follow(self, state: State, moves: Moves) -> None:
        """Make these moves, and finish by default what they leave open."""
        player, ending = state.players[self.place], state.step == "end"
        for move in moves:
            if still_open(state, move):
                self.make(state, move)
        while self.unfinished(state):
            self.make(state, self.default_move(state, player))
        if state.step == "end" and not self.turns and not ending:
            self.make(state, self.last_deposit(state, player))

    def last_deposit(self, state: State, player: Player) -> AnyMove:
        """Coins in the box score, but those outside may break a tie for the majority."""

        def lead_after(move: AnyMove) -> float:
            after = state.fork()
            self.make(after, move)
            return self.lead(after)

        moves = flow.offer(self.board, state, player)
        crews = [each.agents.bit_count() for each in state.players]
        tied = crews.count(crews[self.place]) > 1
        return max(moves, key=lead_after) if tied and len(moves) > 1 else moves[-1]

    def make(self, state: State, move: AnyMove) -> None:
        player = state.players[self.place]
        if isinstance(move, Assign):
            # The turn begins at once, as if nobody came first.
            player.laid, player.hand = move, ()
            turn.begin_turn(self.board, state, player)
        elif move != turn.END_TURN:  # what the next player has laid is not known
            flow.carry_out(self.board, state, player, move)

    def unfinished(self, state: State) -> bool:
        return state.turn == self.place and state.step in UNFINISHED

    def default_move(self, state: State, player: Player) -> AnyMove:
        """A decent move, found without playing any."""
        moves, choices = flow.offer(self.board, state, player), self.choices
        match state.step:
            case "cards" | "drawer" | "action":
                return Search(self.board, state, self.network).best_plan()[0]
            case "agent":
                return choices.dispatch(guest=False).to(turn.visited(state))[1]
            case "payment":
                pays = [move for move in moves if isinstance(move, Pay)]
                return min(pays, key=lambda pay: choices.bribes.cost(player.bribes, pay))
            case "mission":
                powers, flag = at_work(self.board, player), self.board.flags[turn.visited(state)]
                return max(moves, key=lambda move: self.mission_worth(player, powers, flag, move))
            case "recall":
                return Recall(min(roof.wage_earners(player), key=choices.survey.stakes.__getitem__))
            case "price" | "wages":
                return default_payment(state, player, moves)
        return turn.END_TURN if self.turns else moves[-1]

    def mission_worth(
        self, player: Player, powers: list[Power], flag: Flag, move: AnyMove
    ) -> float:
        abilities, missions = self.choices.abilities, self.choices.missions
        match move:
            case TakeMission(number):
                bonus = abilities.bonus(powers, "accept", [flag])
                return bonus + missions.taking(missions.goal(number, player))
            case Fulfil(numbers):
                bonus = abilities.bonus(powers, "fulfil", [flag])
                return bonus + sum([missions.goal(each, player).gain for each in numbers])
        return 0


def still_open(state: State, move: AnyMove) -> bool:
    """A plan names agent and payment even where the rules leave no choice and skip the step."""
    return FOLLOW_UPS.get(type(move), state.step) == state.step


def default_payment(state: State, player: Player, moves: Sequence[AnyMove]) -> AnyMove:
    bribe = max(player.bribes, key=player.bribes.__getitem__)
    short = roof.open_bill(state).owed > player.schilling
    spend = SpendBribe(bribe)
    return spend if spend in moves and (short or player.bribes[bribe] >= PLENTY) else Settle()
