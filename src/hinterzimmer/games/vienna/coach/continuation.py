"""One way to finish a move's turn, purchase or payday, and what it leaves on the table."""

from functools import cached_property

from hinterzimmer.games.vienna import events, moves
from hinterzimmer.games.vienna.bots.search import Search
from hinterzimmer.games.vienna.content.board import Places, members
from hinterzimmer.games.vienna.moves import AnyMove
from hinterzimmer.games.vienna.rules import agents, flow, roof, rounds, scoring
from hinterzimmer.games.vienna.state import Player, State
from hinterzimmer.games.vienna.views.model import Outcome
from hinterzimmer.games.vienna.views.private import outcome
from hinterzimmer.games.vienna.vocabulary import Category, RoofTile


class Continuation:
    """A hint may look at thousands of these, so each works out only what it is asked."""

    def __init__(self, search: Search, move: AnyMove, after: State) -> None:
        self.board, self.move = search.board, move
        self.before, self.after = search.state, after
        self.was, self.player = search.player, after.players[search.place]

    @property
    def goes_on(self) -> bool:
        """Whether the player has another turn to prepare for."""
        return self.before.round != self.before.final_round

    @property
    def rivals(self) -> list[Player]:
        return [each for each in self.after.players if each is not self.player]

    @property
    def log(self) -> list[events.AnyEvent]:
        """The player's own events."""
        return [each for each in self.after.log if getattr(each, "seat", None) == self.was.seat]

    @property
    def outcome(self) -> Outcome:
        return outcome(self.board, self.log)

    @property
    def final(self) -> dict[Category, int]:
        return scoring.final_points(self.board, self.after, self.player)

    @cached_property
    def plan(self) -> list[AnyMove]:
        """The moves, read from the log, since the search settles the small choices on the way."""
        plan = [move for event in self.log for move in self._moves_behind(event)]
        if self.before.step in ("cards", "mission", "end"):
            return [self.move, *(each for each in plan if each != self.move)]
        if self.before.step in ("agent", "payment") and isinstance(visit := plan[0], moves.Visit):
            assert visit.send
            assert visit.pay
            plan[:1] = [visit.send, visit.pay] if self.before.step == "agent" else [visit.pay]
        return plan

    def _moves_behind(self, event: events.AnyEvent) -> list[AnyMove]:
        match event:
            case events.DrawerAdded(replaced=int(old)) if self._differs(old, event.card):
                return [moves.ReplaceDrawer(old)]
            case events.BribesTaken():
                return [moves.TakeBribes(event.bribe)]
            case events.AgentPlaced():
                send = moves.Send(event.origin, event.guest)
                return [moves.Visit(event.building, send, moves.Pay(event.paid)), *self._errand()]
            case events.Deposited():
                return [moves.Deposit(event.schilling)]
            case events.Bought(item=None):
                return [moves.Decline()]
            case events.Bought(item=item) if item and not self.before.bill:
                return [moves.Buy(item), *map(moves.SpendBribe, event.bribes), moves.Settle()]
            case events.Bought() | events.WagesPaid():
                spent = len(roof.open_bill(self.before).bribes)
                return [*map(moves.SpendBribe, event.bribes[spent:]), moves.Settle()]
            case events.AgentRecalled():
                return [moves.Recall(event.building)]
        return []

    def _differs(self, card: int, other: int) -> bool:
        return self.board.powers[card] is not self.board.powers[other]

    def _errand(self) -> list[AnyMove]:
        if self.taken is not None:
            return [moves.TakeMission(self.taken)]
        if self.fulfilled:
            return [moves.Fulfil(self.fulfilled)]
        return [moves.Decline()] if self.board.full else []

    @property
    def visit(self) -> int | None:
        placed = (each.building for each in self.after.log if isinstance(each, events.AgentPlaced))
        return next(placed, None)

    @property
    def taken(self) -> int | None:
        return next((each for each in self.player.missions if each not in self.was.missions), None)

    @property
    def fulfilled(self) -> tuple[int, ...]:
        return tuple(each for each in self.was.missions if each not in self.player.missions)

    @property
    def vacated(self) -> int | None:
        """The building that the move itself gives up."""
        match self.move:
            case moves.Send(origin) | moves.Visit(send=moves.Send(origin)):
                return origin
            case moves.Recall(building):
                return building
        return None

    @property
    def destinations(self) -> Places:
        """The buildings that the bribes left pay for."""
        return agents.destinations(self.board, self.player)

    @property
    def roof_ahead(self) -> tuple[RoofTile, ...]:
        """The purchases and paydays that are still to come."""
        state = self.before
        due = state.flipped and state.step not in flow.ROOF_STEPS
        return self.board.roof_tiles[state.investigator - due : rounds.roof_end(self.board, state)]

    @property
    def open_squares(self) -> list[Places]:
        """The buildings around each tile that is left."""
        pairs = zip(self.board.squares, self.after.squares, strict=True)
        return [around for around, tile in pairs if tile]

    def bordering(self, buildings: Places) -> int:
        """How many tiles lie beside these buildings."""
        return sum(bool(around & buildings) for around in self.open_squares)

    def lacks(self, number: int) -> int:
        """How many bribes, tiles and agents the player is short of for a mission."""
        mission, player, sites = self.board.missions[number], self.player, self.board.sites
        gaps = [count - player.bribes[bribe] for bribe, count in mission.bribes.items()]
        gaps += [count - player.tiles[intel] for intel, count in mission.tiles.items()]
        gaps += [n - (player.agents & sites[at]).bit_count() for at, n in mission.agents.items()]
        return sum(gap for gap in gaps if gap > 0)

    def opening(self) -> tuple[int, int | None]:
        """The most tiles that the bribes in hand can take in the next round, and where."""
        board, player, third_man = self.board, self.player, 0
        if self.after.third_man is not None:
            third_man = 1 << rounds.third_man_in(board, self.before.round + 1)
        present = player.agents | third_man
        near = [around for around in self.open_squares if (around & ~present).bit_count() <= 1]
        gaps = 0
        for around in near:
            gaps |= around & ~player.agents
        hauls = []
        for building in members(gaps & self.destinations):
            beside = [around for around in near if around >> building & 1]
            for send in agents.candidates(board, player, building):
                stay = player.agents if send.origin is None else player.agents ^ 1 << send.origin
                held = stay | third_man | 1 << building
                hauls.append((sum(not around & ~held for around in beside), building))
        return max(hauls, default=(0, None))
