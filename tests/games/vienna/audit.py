"""Checks what the coach says against what its moves really do.

The advised plan is played in the real game, and so is every continuation of the move that it is
compared with. Each figure is then counted anew. Nothing here uses the coach's or the bots' plans.
"""

from functools import cached_property

from hinterzimmer.game import Party, dice
from hinterzimmer.games.vienna import events, moves
from hinterzimmer.games.vienna.rules import flow
from tests.games.vienna.suite import GAME

STRAYING = 0.3
LESS_IS_BETTER = {"rivals_value", "rivals_tiles", "easier", "nearer", "idle", "unpaid", "payroll"}
LESS_IS_BETTER |= {"scarce"}
SCORED = {"points", "tiles", "snatch", "value", "rivals_value", "marker", "fulfils", "fires"}
AT_THE_END = {"sets", "cash_box", "desk_tiles", "majority", "affords", "total", "unbeaten"}
CHANCES = {"sites", "loot", "errands", "hands", "thresholds"}


def lessons(seed, setup, every=1, game=GAME):
    """A game in which seat 0 asks at each decision of `every`-th round, and mostly does as told.
    Yields the view, the box, the hint, and the review of a beginner's move, both checked."""
    options, players = setup
    state, chance = game.start(options, Party(0, list(range(players))), seed, None), dice(seed)
    if options.version == "full" and seed % 3 == 0:
        state.players[0].items = ("sketch",)  # hardly ever bought, and it has two steps of its own
    while state.step != "over":
        seat = flow.awaited(state).seat
        view = game.view(state, seat)
        move = game.bot("normal" if seat else "easy", view, chance)
        asks = seat == 0 and (state.round + seed) % every == 0
        if asks and (verdict := game.review(view, move)) and verdict.reason:
            hint = game.advise(view, None)
            check(game, state, hint), check(game, state, verdict)
            yield view, game.box(options), hint, verdict
            # A planned move that the coach lets stand is a hinted move too.
            kept = [verdict.plan[0]] if verdict.move == move else []
            lay_for_the_others(game, state, chance)
            hinted = chance.choice([hint.move, hint.plan[0]])
            for each in {hinted, *kept}:
                assert game.review(game.view(state, 0), each).cost == 0, (each, hint)
            if chance.random() > STRAYING:
                move = hinted
        game.play(state, seat, move, 0)


def lay_for_the_others(game, state, chance):
    """Between a hint and its move, the others may lay their cards."""
    for player in state.players[1:]:
        if state.step == "cards" and not player.laid:
            view = game.view(state, player.seat)
            game.play(state, player.seat, game.bot("normal", view, chance), 0)


def check(game, state, advice):
    """Asserts that all of an advice to seat 0 is true. Returns how many continuations it tried."""
    reason = advice.reason
    assert advice.move in game.prompt(state, 0).moves
    assert advice.plan[0].as_listed() == advice.move
    assert advice.plan[0] != reason.other[0]
    assert not advice.cost or (reason.clear and advice.cost == reason.margin)
    assert reason.margin > 0 or not reason.clear
    start = Start(game, state, advice.plan, reason.other[0])
    ours = start.ours
    assert (advice.outcome.points, advice.outcome.squares) == (ours.points(), ours.squares)
    others = start.continuations()
    for fact in reason.facts:
        best = min if fact.about in LESS_IS_BETTER else max
        figures = ours.figure(fact), best(each.figure(fact) for each in others)
        assert figures == (fact.ours, fact.theirs), (fact, figures, advice)
        assert best(figures) != fact.theirs or fact.about == "spent", (fact, advice)
    if effect := reason.effect:
        assert not reason.facts
        assert (effect.ours, effect.theirs) == (ours.figure(effect), 0), (effect, advice)
        if effect.about == "unbeaten":
            assert all(each.total() <= effect.ours for each in others), advice
    if state.round == state.final_round:
        told = {fact.about for fact in [*reason.facts, effect] if fact}
        assert told <= SCORED | AT_THE_END, advice
    return len(others)


class Start:
    """A decision of seat 0, who is the first to move once the cards are laid."""

    def __init__(self, game, state, plan, other):
        self.game, self.box, self.public = game, game.box(state.options), game.public(state)
        self.advised, self.other, self.state = plan[0], other, state.fork()
        self.was = self.public.desks[0]
        self.next_visits = {}
        if state.step == "cards":
            self.state.turn = 0
            for player in self.state.players[1:]:
                if not player.laid:
                    game.apply(self.state, player.seat, game.prompt(state, player.seat).moves[0], 0)
        self.ours = self.follow(plan)

    def offered(self, state):
        """The moves that still belong to this turn, purchase or payday."""
        over = state.step in ("cards", "over") or state.turn != 0
        return [] if over else self.game.prompt(state, 0).moves

    def after(self, before, move):
        if isinstance(move, moves.EndTurn):  # it would only begin the next player's turn
            return before
        state = before.fork()
        state.log = before.log.copy()
        self.game.apply(state, 0, move, 0)
        return state

    def follow(self, plan):
        state = self.after(self.state, plan[0])
        for move in plan[1:]:
            if move.as_listed() in self.offered(state):  # or else it was made without asking
                state = self.after(state, move)
        assert state.step == "end" or not self.offered(state), plan
        return Trial(self, plan[0], state, advised=True)

    def continuations(self):
        """Every way to go on from the other move that a player could take its words to allow."""
        trials, seen = [], set()
        paths = [([self.other.as_listed()], self.state)]
        while paths:
            path, before = paths.pop()
            if self.state.step in flow.ROOF_STEPS:
                if (unordered := tuple(sorted(map(repr, path)))) in seen:
                    continue
                seen.add(unordered)
            state = self.after(before, path[-1])
            # An amount for the cash box is the whole of this turn's; each amount is tried.
            done = isinstance(path[-1], moves.Deposit | moves.EndTurn)
            offered = [] if done else self.offered(state)
            paths += [([*path, move], state) for move in offered]
            if not offered:
                trials.append(Trial(self, self.other, state, advised=False))
        return list(filter(self.is_as_told, trials))

    def is_as_told(self, trial):
        """Of two visits to one building, the client tells the agent and payment that differ."""
        advised, other = self.advised, self.other
        if advised.as_listed() != other.as_listed():
            return True
        [placed] = trial.logged(events.AgentPlaced)
        sent = other.send in (advised.send, moves.Send(placed.origin, placed.guest))
        return sent and other.pay in (advised.pay, moves.Pay(placed.paid))

    def tiles_on(self, squares):
        """Each tile, with the buildings around it."""
        pairs = zip(squares, self.box.map.squares, strict=True)
        return [(tile, set(square.buildings)) for tile, square in pairs if tile]

    def chances(self, number):
        """What could set off this ability, as the table is before the move."""
        face, box, public, desk = self.box.abilities[number], self.box, self.public, self.was
        tiles = self.tiles_on(public.squares)

        def matching(things):
            return sum(face.condition in (None, *traits) for traits in things)

        if face.trigger in ("pay", "place"):
            held = {at for each in public.desks for at in each.agents}
            where = public.sites | {"shared": held, "moved": range(len(box.map.buildings))}
            free = {at for _, around in tiles for at in around} - set(desk.agents)
            traits = [[site for site in where if at in where[site]] for at in free]
            changed = [each for each in traits if face.effect != "wild" or face.bribe not in each]
            return "sites", matching(changed)
        if face.trigger == "tile":
            return "loot", matching([tile, f"size{len(around)}"] for tile, around in tiles)
        if face.trigger in ("accept", "fulfil"):
            tops = [pile.top for pile in public.piles if pile.top is not None]
            pool = tops if face.trigger == "accept" else desk.missions
            return "errands", matching([box.missions[each].flag] for each in pool)
        if face.condition == "threshold":
            steps = [track.position for track in public.tracks.values()]
            return "thresholds", sum(step < at for step in steps for at in box.thresholds)
        hits = [face.trigger == "take" or matching([(c.bribe, c.intel)]) for c in box.cards]
        misses = 1.0
        for drawn in range(3 + ("telephone" in desk.items)):
            misses *= max(0, hits.count(0) - drawn) / (len(hits) - drawn)
        return "hands", round(100 * (1 - misses))


class Trial:
    """One way to the end of the turn. It has a method for each topic of a fact."""

    def __init__(self, start, move, state, advised):
        self.start, self.move, self.state, self.advised = start, move, state, advised
        self.game, self.box, self.before, self.was = start.game, start.box, start.public, start.was
        self.player = state.players[0]

    def figure(self, fact):
        """The fact's figure for this trial, once all else that it says has been found true."""
        if fact.about in CHANCES:
            return self.count_chances(fact)
        if counting := getattr(self, f"count_{fact.about}", None):
            return counting(fact)
        return getattr(self, fact.about)()

    def logged(self, kind):
        return [each for each in self.state.log if isinstance(each, kind) and each.seat == 0]

    @cached_property
    def held(self):
        return {at for at in range(len(self.box.map.buildings)) if self.player.agents >> at & 1}

    @cached_property
    def open(self):
        return [around for _, around in self.start.tiles_on(self.state.squares)]

    @property
    def squares(self):
        return [each.square for each in self.logged(events.TileTaken)]

    @property
    def visited(self):
        return [each.building for each in self.logged(events.AgentPlaced)]

    # What is scored

    def points(self):
        return sum(self.player.points.values()) - self.was.score

    def tiles(self):
        return len(self.squares)

    def snatch(self):
        rivals = [set(desk.agents) for desk in self.before.desks[1:]]
        arounds = [set(self.box.map.squares[each].buildings) for each in self.squares]
        return sum(1 in [len(around - rival) for rival in rivals] for around in arounds)

    @cached_property
    def ended(self):
        over = self.state.fork()
        over.step = "over"
        return over

    def final(self, category):
        standings = self.game.public(self.ended).ending.standings
        return [each.final[category] for each in sorted(standings, key=lambda each: each.seat)]

    def total(self):
        return self.game.result(self.ended).scores[0]

    unbeaten = total

    def worth(self, player):
        steps = self.state.markers
        return sum(
            count * (1 + sum(at <= steps[intel] for at in self.box.thresholds))
            for intel, count in player.tiles.items()
        )

    def value(self):
        return self.worth(self.player)

    def rivals_value(self):
        return sum(map(self.worth, self.state.players[1:]))

    def sets(self):
        return self.final("sets")[0]

    def cash_box(self):
        return self.box.coin_points * min(self.player.cash_box, self.box.coins_that_score)

    def desk_tiles(self):
        return self.final("desk_tiles")[0]

    def majority(self):
        return self.final("majority")[0]

    # Missions

    def fulfils(self):
        return sum(each.points + each.seal for each in self.logged(events.MissionFulfilled))

    def taken(self):
        return [each.mission for each in self.logged(events.MissionTaken)]

    def reward(self):
        return sum(self.box.missions[number].points for number in self.taken())

    def met(self):
        return sum(not self.lacks(number) for number in self.taken())

    def easier(self):
        return min(map(self.lacks, self.taken()), default=float("inf"))

    def lacks(self, number):
        mission, sites = self.box.missions[number], self.before.sites
        has = self.player.bribes | self.player.tiles
        posts = {site: len(self.held.intersection(sites.get(site, ()))) for site in mission.agents}
        return sum(
            max(0, count - held[thing])
            for needs, held in [(mission.bribes | mission.tiles, has), (mission.agents, posts)]
            for thing, count in needs.items()
        )

    def count_nearer(self, fact):
        assert fact.mission in self.was.missions
        assert fact.mission in self.player.missions or not self.advised
        return self.lacks(fact.mission) if fact.mission in self.player.missions else 0

    def count_ready(self, fact):
        return not self.count_nearer(fact)

    def room(self):
        return self.player.places - len(self.player.missions)

    # The map

    def next_round(self):
        """The player's action in the next round, if it began without a new card."""
        ahead = self.state.fork()
        ahead.step, ahead.turn, ahead.third_man = "action", 0, self.before.third_man_next
        return ahead

    def payable(self):
        offered = self.game.prompt(self.next_round(), 0).moves
        return {move.building for move in offered if isinstance(move, moves.Visit)}

    def count_opening(self, fact):
        player, known = self.player, self.start.next_visits
        key = repr((player.agents, player.guest_at, player.supply, player.bribes, player.drawers))
        if (key := (key, *self.squares)) not in known:
            previews = self.game.private(self.next_round(), 0).previews
            known[key] = {p.move.building: len(p.outcome.squares) for p in previews if p.send}
        return known[key][fact.building] if self.advised else max(known[key].values(), default=0)

    def near(self):
        return sum(len(around - self.held) == 1 for around in self.open)

    def posts(self, buildings=None):
        buildings = self.held if buildings is None else buildings
        return sum(not around.isdisjoint(buildings) for around in self.open)

    def count_beside(self, fact):
        assert self.visited == [fact.building] or not self.advised
        return self.posts(self.visited)

    def count_idle(self, fact):
        move = getattr(self.move, "send", self.move)
        left = move.building if isinstance(move, moves.Recall) else move.origin
        assert left in set(self.was.agents) - self.held
        assert left == fact.building if self.advised else left != fact.building
        return self.posts([left])

    def count_stays(self, fact):
        assert self.held >= set(self.was.agents) or not self.advised
        return self.posts({fact.building} & self.held)

    def agents(self):
        return len(self.held)

    def supply(self):
        return self.player.supply

    def payroll(self):
        return len(self.held - {self.player.guest_at})

    # Bribes, money and what it buys

    def bribes(self):
        return sum(self.player.bribes.values())

    def count_stock(self, fact):
        return self.player.bribes[fact.bribe]

    def reach(self):
        return len(self.payable())

    def count_target(self, fact):
        if self.advised:
            assert any(fact.building in around and around & self.held for around in self.open)
            return fact.building in self.payable()
        return fact.building in self.payable() | set(self.visited)

    def count_twice(self, fact):
        """The same two visits in the other order would do as well."""
        if self.advised:
            return bool(self.visited) and self.count_target(fact)
        both = {*self.start.ours.visited, fact.building}
        return bool(both & set(self.visited)) and both <= self.payable() | set(self.visited)

    def schilling(self):
        assert self.before.roof.due or self.before.roof.next
        return self.player.schilling

    def coins(self):
        return self.player.schilling * ("cash_box" in self.player.items or not self.advised)

    def later(self):
        assert self.before.round != self.before.final_round
        return self.coins()

    def unpaid(self):
        assert "payday" in (self.before.roof.due, self.before.roof.next)
        assert "sketch" not in self.player.items
        return max(0, self.payroll() - self.player.schilling)

    def bought(self, item):
        return [each.item for each in self.logged(events.Bought)] == [item]

    def agent(self):
        return self.supply()

    def outnumber(self):
        """Its other figure is the most that a rival has."""
        desks = self.game.public(self.state).desks
        own, *rivals = (
            desk.supply + len(desk.agents) + (bool(desk.guest) and desk.guest_at is None)
            for desk in desks
        )
        assert self.bought("agent") == self.advised
        return own if self.advised else max(rivals)

    def telephone(self):
        roof, last = self.before.roof, self.before.final_round
        rounds = last - self.before.round if last else roof.end - roof.investigator + 1
        return rounds * self.bought("telephone")

    def sketch(self):
        return self.bribes() * self.bought("sketch")

    def seal(self):
        return self.box.seal_points * len(self.player.missions) * self.bought("seal")

    def savings(self):
        coins = min(self.player.schilling + len(self.player.missions), self.box.coins_that_score)
        return self.box.coin_points * coins * self.bought("cash_box")

    def side_table(self):
        assert len(self.player.drawers) == self.was.places
        return self.player.places

    # Cards

    def count_affords(self, fact):
        return self.visited == [fact.building]

    def count_scarce(self, fact):
        bribe = self.box.cards[self.move.bribe].bribe
        assert (bribe == fact.bribe) == self.advised
        return self.was.bribes[bribe]

    def intel(self, fact):
        """The kind of the card on slot 4."""
        intel = self.box.cards[self.move.intel].intel
        assert (intel == fact.intel) == self.advised
        return intel

    def count_marker(self, fact):
        intel, steps = self.intel(fact), self.logged(events.MarkerAdvanced)
        return sum(step.points for step in steps if step.intel == intel or not self.advised)

    def count_rivals_tiles(self, fact):
        return sum(desk.tiles[self.intel(fact)] for desk in self.before.desks[1:])

    def count_coming_tiles(self, fact):
        tiles = self.start.tiles_on(self.before.squares)
        beside = [tile for tile, around in tiles if around.intersection(self.was.agents)]
        return beside.count(self.intel(fact))

    # Drawers

    def ability(self, fact):
        """Of the drawer that this move lays, or keeps where the other gives it up."""
        start, cards = self.start, self.box.cards
        if isinstance(self.move, moves.Assign):
            card = self.move.drawer
        else:
            card = (start.other if self.advised else start.advised).card
        if fact.about != "spent":
            held = [cards[each].ability for each in self.player.drawers]
            assert (cards[fact.card].ability in held) == self.advised
            assert card == fact.card or not self.advised
        return cards[card].ability

    def count_fires(self, fact):
        return self.ability(fact) in [each.ability for each in self.logged(events.AbilityFired)]

    def count_payout(self, fact):
        face = self.box.abilities[self.ability(fact)]
        assert face.effect not in ("points_per_tile", "step")
        return face.amount * (face.effect == "points")

    def count_saves(self, fact):
        return {"discount": 1, "wild": 0}[self.box.abilities[self.ability(fact)].effect]

    def count_spent(self, fact):
        assert fact.card == self.start.advised.card
        if self.advised:
            return self.start.chances(self.box.cards[fact.card].ability)[1]
        return self.count_fires(fact)

    def count_chances(self, fact):
        unit, count = self.start.chances(self.ability(fact))
        return count * (unit == fact.about)
