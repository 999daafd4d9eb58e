import pytest

from hinterzimmer.games.vienna.bots import judgement
from hinterzimmer.games.vienna.coach import advice, verdict


@pytest.fixture
def hasty(monkeypatch):
    """The same search with hardly any play-outs, for tests that need many decisions."""
    monkeypatch.setattr(judgement, "BUDGETS", {"cards": 20, "purchase": 20})
    monkeypatch.setattr(judgement, "CANDIDATES", 3)
    monkeypatch.setattr(judgement, "WIDTH", 6)
    monkeypatch.setattr(verdict, "PLANNING", 0)
    monkeypatch.setattr(verdict, "CHOOSING", 30)
    monkeypatch.setattr(advice, "HINT", verdict.Effort(10, 1))
    monkeypatch.setattr(advice, "REVIEW", verdict.Effort(20, 1))
