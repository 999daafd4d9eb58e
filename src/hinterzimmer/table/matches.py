"""A game at a table: starting it, moving in it, taking moves back and ending it."""

from typing import Any

import msgspec

from hinterzimmer.game import Move, Party, Prompt, Result, Seat, require_listed
from hinterzimmer.parts import (
    Coached,
    Discreet,
    Hosted,
    Removable,
    Timed,
    TurnBased,
    Undoable,
    Undone,
)
from hinterzimmer.refusal import NOT_ON_OFFER, Refused
from hinterzimmer.table import devices, lead, seating, standing, texts
from hinterzimmer.table.draft import Draft
from hinterzimmer.table.limits import SNAPSHOTS_PER_MATCH
from hinterzimmer.table.model import BotStepsIn, Departure, Match, Snapshot, UndoPoint
from hinterzimmer.table.refusals import HISTORY_FULL, PROMPT_PAST


def running(draft: Draft) -> Match[Any]:
    if draft.table.match is None:
        raise Refused(NOT_ON_OFFER)
    return draft.table.match


def result(draft: Draft) -> Result | None:
    match = draft.table.match
    outcome = draft.game.result(match.state) if match else None
    if match and outcome and seating.bots_stand_in(draft):
        outcome.uncounted = tuple(
            sorted({*outcome.uncounted, *match.removed} - {*outcome.resigned})
        )
    elif match and outcome:  # nobody wins in their absence
        outcome.winners = [seat for seat in outcome.winners if seat not in match.removed]
    return outcome


def options(draft: Draft) -> Any:
    """The table's options. In the lobby, some may follow the number of players."""
    game, table = draft.game, draft.table
    if table.match is None and isinstance(game, Hosted):
        return game.fit(table.options, len(seating.players(draft)))
    return table.options


def can_start(draft: Draft) -> bool:
    game, table, players = draft.game, draft.table, seating.players(draft)
    carried = draft.has_maestro or all(table.person(s).bot or devices.of(table, s) for s in players)
    if not carried or len(players) not in draft.descriptor.player_counts:
        return False
    return not isinstance(game, Hosted) or game.suits(options(draft), len(players))


def start(draft: Draft, lesson: bool = False) -> None:
    table, seed, players = draft.table, draft.seeds(draft.table), seating.players(draft)
    texts.note_host(draft)
    table.options = options(draft)
    party = Party(table.host, players, draft.now, list(table.insiders))
    party.bots = tuple(seat for seat in players if table.person(seat).bot)
    party.lesson = lesson
    if lesson and len(players) - len(party.bots) != 1:  # a fixed deal would be no secret to rivals
        raise Refused(NOT_ON_OFFER)
    state = draft.game.start(table.options, party, seed, table.previous)
    seated = sorted([*players, table.host]) if draft.has_maestro else players
    table.match = Match(state, seated, table.host, seed, draft.date)
    table.matches += 1
    table.content, table.previous = draft.version.digest, None
    for seat in () if draft.has_maestro else players:
        table.person(seat).phoneless = False
    regulars = devices.independent(table).intersection(seated)
    for person in table.people:
        person.regular = person.seat in regulars
    for claim in table.claims:  # they were given when the seat held no secret
        claim.vouchers = []


def note_end(draft: Draft) -> None:
    """Once, when the match has come to its end: it gets its number, and goes into the archive."""
    match = draft.table.match
    if match and match.end_date is None and result(draft):
        match.end_date, draft.ends_match = draft.date, True
        draft.table.finished += 1
        standing.note_end(draft)


def return_to_lobby(draft: Draft) -> None:
    table, match = draft.table, running(draft)
    standing.record(draft, result(draft))
    table.person(table.host).departure = None
    for person in list(table.people):
        if person.departure and person.seat == table.owner:  # going home gives no table away
            person.departure, person.sits_out = None, True
        elif person.departure:
            seating.get_up(draft, person.seat, person.departure)
    table.match, table.content, table.previous = None, None, match.state


def may_move(draft: Draft, seat: Seat) -> bool:
    """Somebody who has dropped out of a game may still lead it."""
    if seat not in running(draft).removed:
        return True
    return seat == draft.table.host and isinstance(draft.game, Hosted)


def prompt(draft: Draft, seat: Seat) -> Prompt[Move] | None:
    """The game's prompt, under a name that no other match and no undone move has used."""
    table, match = draft.table, draft.table.match
    offered = draft.game.prompt(match.state, seat) if match else None
    if offered is None:
        return None
    # An undo may be a secret, so only the one who can undo sees it counted.
    undos = table.undos if table.undos and seat == undoer(draft) else 0
    return Prompt(f"{table.matches}.{undos}.{offered.id}", offered.moves, offered.awaited)


def asked(draft: Draft, seat: Seat, prompt_id: str | None) -> Prompt[Move]:
    """The prompt that a seat answers, unless that is past."""
    if (offered := prompt(draft, seat)) is None or offered.id != prompt_id:
        raise Refused(PROMPT_PAST)
    return offered


def play(draft: Draft, seat: Seat, prompt_id: str | None, move: Move, by_bot: bool = False) -> None:
    game, match, offered = draft.game, running(draft), asked(draft, seat, prompt_id)
    _refuse_if_full(draft)
    require_listed(move, offered.moves)
    could_undo = undoer(draft)
    if seat == could_undo:
        _snapshot(draft, seat, move, by_bot)
    elif isinstance(game, Coached):
        _snapshot(draft, seat, move, by_bot, None if offered.awaited else match.latest.get(seat))
    if isinstance(game, TurnBased):
        stand_in = by_bot and not draft.table.person(seat).bot
        game.note_mover(match.state, seat, stand_in, has_choice=len(offered.moves) > 1)
    game.apply(match.state, seat, move, draft.now)
    if isinstance(game, Discreet):
        draft.concerned = game.concerned(match.state, seat, move)
    if undoer(draft) != could_undo:
        match.undo = None
    elif seat == could_undo:
        _allow_undo(match, move, seen=draft.concerned != {seat})


def remove(draft: Draft, seat: Seat, control: Move, departure: Departure) -> None:
    game, table, match = draft.game, draft.table, draft.table.match
    if match is None or seat not in match.seated:
        seating.get_up(draft, seat, departure)
        return
    person = table.person(seat)
    if departure == "removed" and lead.keeps_seat(table, seat):
        person.sits_out = True
    else:
        person.departure = departure
    if person.departure == "removed":
        devices.end_passes(table, seat)
    devices.unsubscribe_idle(table)
    if result(draft) or seat in match.removed or seat not in seating.dealt_in(draft):
        return
    if not isinstance(game, Removable):
        seating.announce(table, BotStepsIn(draft.date, person.name, departure))
    elif departure == "removed":  # nobody can undo another's leaving
        _refuse_if_full(draft)
        _snapshot(draft, seat, control)
        _allow_undo(match, control, seen=True)
    _go_on_without(draft, seat)


def resign(draft: Draft, seat: Seat) -> None:
    """The game goes on, with a bot in this seat, while two rivals are left and a person plays."""
    game, table, match = draft.game, draft.table, running(draft)
    assert isinstance(game, TurnBased)
    rivals = {*match.seated} - {seat, *seating.resigned(draft)}
    ends = len(rivals) < 2 or all(table.person(s).bot or s in match.removed for s in rivals)
    game.resign(match.state, seat, ends)
    if ends:
        match.undo = None
    else:
        match.removed.append(seat)
        seating.announce(table, BotStepsIn(draft.date, table.person(seat).name, "resigned"))


def _go_on_without(draft: Draft, seat: Seat) -> None:
    game, match = draft.game, running(draft)
    match.removed.append(seat)
    if isinstance(game, Removable):
        game.remove(match.state, seat, draft.now)
        if game.called_off(match.state):
            return_to_lobby(draft)


def is_full(draft: Draft) -> bool:
    game, match = draft.game, running(draft)
    age = game.age(match.state) if isinstance(game, Timed) else 0
    return max(match.length, age) >= SNAPSHOTS_PER_MATCH


def undoer(draft: Draft) -> Seat | None:
    game = draft.game
    return game.undoer(running(draft).state) if isinstance(game, Undoable) else None


def undo(draft: Draft, snapshot: Snapshot) -> None:
    game, match, earlier = draft.game, running(draft), draft.version.read_match(snapshot.match)
    assert isinstance(game, Undoable)
    assert match.undo
    seconds_ago = 0 if snapshot.at is None else draft.now - snapshot.at
    earlier.state = game.rewind(match.state, earlier.state, Undone(match.undo.of, seconds_ago))
    if match.end_date is not None:
        draft.table.finished -= 1
    draft.table.match = earlier
    draft.table.undos += 1
    if seating.bots_stand_in(draft):  # handing a seat to a bot is no move, so it is not taken back
        earlier.removed = match.removed
        return
    if snapshot.seat in match.removed and snapshot.seat != draft.table.host:  # it was this removal
        match.removed.remove(snapshot.seat)
        person = draft.table.person(snapshot.seat)
        person.departure, person.sits_out = None, False
    gone = match.removed + [person.seat for person in draft.table.people if person.departure]
    for seat in gone:
        if seat in seating.dealt_in(draft) and not result(draft) and seat not in earlier.removed:
            _go_on_without(draft, seat)


def awaited_bot(draft: Draft) -> tuple[Seat, str] | None:
    """The seat and level of a bot that the game is waiting for. None plays to an empty table."""
    table, match = draft.table, draft.table.match
    if match is None:
        return None
    bots = {p.seat: p.bot for p in table.people if p.bot and p.seat in match.seated}
    if match.removed and set(match.seated) <= {*bots, *match.removed}:
        return None
    levels = draft.descriptor.bot_levels
    for seat in match.removed if seating.bots_stand_in(draft) else ():
        bots.setdefault(seat, levels[len(levels) // 2])
    for seat, turn in table.turns.items():
        if turn.stand_in:
            bots[seat] = levels[len(levels) // 2]
    for seat, level in bots.items():
        offered = draft.game.prompt(match.state, seat)
        if offered and offered.awaited:
            return seat, level
    return None


def _refuse_if_full(draft: Draft) -> None:
    if is_full(draft):
        raise Refused(HISTORY_FULL, limit=SNAPSHOTS_PER_MATCH)


def _snapshot(
    draft: Draft, seat: Seat, move: Move, by_bot: bool = False, replacing: int | None = None
) -> None:
    match, position = running(draft), replacing
    fields = {"seat": seat, "move": move, "match": match, "by_bot": by_bot, "at": draft.now}
    body = msgspec.json.encode(fields)
    if position is None:
        position = match.latest[seat] = match.length
        match.length += 1
    draft.snapshots[position] = body


def _allow_undo(match: Match[Any], move: Move, seen: bool) -> None:
    match.undo = UndoPoint(match.length - 1, str(move.__struct_config__.tag), seen)
