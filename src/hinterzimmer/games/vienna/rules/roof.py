"""The roof's tiles: purchases and paydays. Both go round in turn order."""

from collections.abc import Sequence

from hinterzimmer.games.vienna import events
from hinterzimmer.games.vienna.content.board import Board, members
from hinterzimmer.games.vienna.moves import AnyMove, Buy, Decline, Recall, Settle, SpendBribe
from hinterzimmer.games.vienna.rules.figures import DESK_TILES, PRICES
from hinterzimmer.games.vienna.rules.rounds import end_round
from hinterzimmer.games.vienna.state import Player, State
from hinterzimmer.games.vienna.views.model import Bill
from hinterzimmer.games.vienna.vocabulary import Item, RoofTile


def tile_on(board: Board, step: int) -> RoofTile | None:
    return board.roof_tiles[step - 1] if 0 < step <= len(board.roof_tiles) else None


def due(board: Board, state: State) -> RoofTile | None:
    """A tile fires once: at the end of the round in which the investigator reached it."""
    return tile_on(board, state.investigator) if state.flipped else None


def resolve(board: Board, state: State) -> None:
    if tile := due(board, state):
        state.log.append(events.RoofTileFired(tile))
        begin_for(board, state, state.players[state.turn])
    else:
        end_round(board, state)


def begin_for(board: Board, state: State, player: Player) -> None:
    if due(board, state) == "purchase":
        state.step = "purchase"
        return
    if player.guest_at is not None:
        pay_guest(state, player, player.guest_at)
    state.bill = Bill(None, len(wage_earners(player)), ())
    state.step = "wages"


def next_player(board: Board, state: State) -> None:
    state.bill = None
    if state.pass_on():
        begin_for(board, state, state.players[state.turn])
    else:
        end_round(board, state)


# Purchases


def purchase_moves(board: Board, state: State, player: Player) -> Sequence[AnyMove]:
    funds = player.schilling + spendable_bribes(player)
    affordable = [item for item, price in PRICES.items() if price <= funds]
    return [*(Buy(item) for item in affordable if has_place_for(board, player, item)), Decline()]


def has_place_for(board: Board, player: Player, item: Item) -> bool:
    if item == "agent":
        return player.items.count(item) < board.figures.extra_agents
    return item not in player.items and (item == "side_table" or desk_tiles(player) < player.places)


def desk_tiles(player: Player) -> int:
    return sum(map(player.items.count, DESK_TILES))


def buy(board: Board, state: State, player: Player, move: Buy) -> None:
    state.bill = Bill(move.item, PRICES[move.item], ())
    state.step = "price"


def buy_nothing(board: Board, state: State, player: Player) -> None:
    state.log.append(events.Bought(player.seat, None, 0, ()))
    next_player(board, state)


# Paying, for either


def open_bill(state: State) -> Bill:
    assert state.bill
    return state.bill


def spendable_bribes(player: Player) -> int:
    return sum(player.bribes.values()) if "sketch" in player.items else 0


def bill_moves(board: Board, state: State, player: Player) -> Sequence[AnyMove]:
    """Wages may stay unpaid; a price may not."""
    bill, bribes = open_bill(state), spendable_bribes(player)
    moves: list[AnyMove] = [Settle()] if not bill.item or player.schilling >= bill.owed else []
    if bill.owed and bribes:
        moves += [SpendBribe(bribe) for bribe, count in player.bribes.items() if count]
    takes_everything = bill.item and player.schilling + bribes == bill.owed
    return moves[:1] if takes_everything else moves


def spend_bribe(board: Board, state: State, player: Player, move: SpendBribe) -> None:
    bill = open_bill(state)
    player.bribes[move.bribe] -= 1
    state.bill = Bill(bill.item, bill.owed - 1, (*bill.bribes, move.bribe))


def covered(bill: Bill, player: Player) -> int:
    return min(bill.owed, player.schilling)


def settle(board: Board, state: State, player: Player, move: Settle) -> None:
    bill = open_bill(state)
    money = covered(bill, player)
    player.schilling -= money
    if bill.item:
        player.items += (bill.item,)
        player.supply += bill.item == "agent"
        state.log.append(events.Bought(player.seat, bill.item, money, bill.bribes))
    else:
        state.log.append(events.WagesPaid(player.seat, money, bill.bribes))
    leave_unpaid(board, state, player, bill.owed - money)


# Paydays


def wage_earners(player: Player) -> list[int]:
    return [building for building in members(player.agents) if building != player.guest_at]


def pay_guest(state: State, player: Player, building: int) -> None:
    if player.bribes["chocolate"]:
        player.bribes["chocolate"] -= 1
        state.log.append(events.GuestPaid(player.seat))
    else:
        withdraw(state, player, building)


def leave_unpaid(board: Board, state: State, player: Player, unpaid: int) -> None:
    if unpaid:
        state.bill = Bill(None, unpaid, ())
        state.step = "recall"
    else:
        next_player(board, state)


def recall_moves(board: Board, state: State, player: Player) -> Sequence[AnyMove]:
    moves = list(map(Recall, wage_earners(player)))
    all_must_go = len(moves) == open_bill(state).owed
    return moves[:1] if all_must_go else moves


def recall(board: Board, state: State, player: Player, move: Recall) -> None:
    withdraw(state, player, move.building)
    leave_unpaid(board, state, player, open_bill(state).owed - 1)


def withdraw(state: State, player: Player, building: int) -> None:
    guest = building == player.guest_at
    player.agents &= ~(1 << building)
    if guest:
        player.guest_at = None
    else:
        player.supply += 1
    state.log.append(events.AgentRecalled(player.seat, building, guest))
