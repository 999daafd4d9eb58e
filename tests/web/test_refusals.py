"""A bad request gets a clear answer in the reader's language, and changes nothing."""

import json
import re
from pathlib import Path

import pytest

from hinterzimmer import refusal


def move(**fields):
    return {"json": {"id": "1", "move": fields}}


def options(**changes):
    return move(type="set_options", options=changes)


BAD_REQUESTS = [
    ("/moves", {"content": b"{not json"}, 400, "malformed"),
    ("/moves", {"content": b'{"id": "\xff"}'}, 400, "malformed"),
    ("/moves", {"json": []}, 400, "malformed"),
    ("/moves", {"json": {"move": {"type": "next"}}}, 422, "bad_field"),
    ("/moves", move(), 422, "bad_field"),
    ("/moves", move(type="remove", seat="Ada"), 422, "bad_field"),
    ("/moves", move(type="next"), 409, "prompt_past"),
    ("/moves", move(type="fly"), 409, "not_on_offer"),
    ("/moves", move(type="start"), 409, "not_on_offer"),
    ("/moves", move(type="remove", seat=99), 409, "not_on_offer"),
    ("/moves", options(colour="red"), 422, "bad_field"),
    ("/moves", options(mafiosi=0), 422, "bad_field"),
    ("/moves", options(narrator=True), 409, "option_fixed"),
    ("/seats", {"json": {"name": 7}}, 422, "bad_field"),
    ("/seats", {"json": {"name": "Nobody", "rejoin": True}}, 404, "name_unknown"),
    ("/seats", {"json": {"name": "x" * 100_000}}, 413, "too_large"),
    ("/box", {}, 405, "wrong_method"),
    ("/nowhere", {}, 404, "no_such_route"),
]


@pytest.fixture(scope="module")
def maestro(server):
    return server.party()[0]


@pytest.mark.parametrize(("route", "sent", "status", "error"), BAD_REQUESTS)
def test_a_bad_request(maestro, route, sent, status, error):
    before = maestro.frame
    german, english, klingon = (
        maestro.request("POST", route, headers={"accept-language": language}, **sent)
        for language in ("de-AT,en;q=0.8", "en-US,de;q=0.5", "tlh")
    )
    assert (german.status_code, german.json()["error"]) == (status, error)
    assert german.json()["message"] != english.json()["message"] == klingon.json()["message"]
    assert maestro.frame == before


def test_the_refusal_names_the_field(maestro):
    answer = maestro.request("POST", "/moves", **options(mafiosi="many"))
    assert "“mafiosi”" in answer.json()["message"]


def test_an_unknown_token_game_or_table(server, maestro):
    assert maestro.request("GET", headers={"authorization": "Bearer no"}).status_code == 401
    assert maestro.onlooker().request("POST", "/moves", **move(type="next")).status_code == 401
    assert server.http.get("/api/tables/222222").json()["error"] == "unknown_table"
    chess = server.http.post("/api/tables", json={"game": "chess", "name": "Ada"})
    assert "mafia, vienna" in chess.json()["message"]


def test_a_code_is_found_however_it_is_typed(server, maestro):
    typed = f"{maestro.code[:3].lower()} {maestro.code[3:]}"
    assert server.http.get(f"/api/tables/{typed}").json()["table"]["code"] == maestro.code


def test_a_fault_of_the_program_is_explained_and_logged(laptop):
    broken = "from hinterzimmer.table import matches; matches.start = lambda *_: 1 / 0"
    with laptop.serving(prelude=broken) as server:
        host = server.open_table("vienna")
        host.invite("Ada")
        answer = host.send({"type": "start"})
        assert (answer.status_code, answer.json()["error"]) == (500, "server_fault")
    assert "ZeroDivisionError" in laptop.logged


def test_every_catalogue_words_exactly_what_is_said_with_the_same_values():
    source = "".join(
        path.read_text("utf-8") for path in Path(refusal.__file__).parent.rglob("*.py")
    )
    keys = set(re.findall(r'(?:Refusal\(\d+, |\bsay\()"(\w+)"', source))
    for file in Path(__file__).parents[2].glob("Start on *"):
        keys |= set(re.findall(r"(?:say|give_up) (\w+)", file.read_text("utf-8")))
    english = {
        key: set(re.findall("{.*?}", text)) for key, text in refusal.CATALOGUES["en"].items()
    }
    pushed = {"push_title", "push_waiting", "push_nudged", "push_over_title", "push_over"}
    assert english.keys() == keys | pushed
    for catalogue in refusal.CATALOGUES.values():
        assert {key: set(re.findall("{.*?}", text)) for key, text in catalogue.items()} == english


def test_a_move_refused_on_the_socket_says_why_there(maestro):
    with maestro.live() as socket:
        socket.send(
            json.dumps({"submit": {"id": "late", "prompt": "past", "move": {"type": "next"}}})
        )
        while "made" not in (answer := json.loads(socket.recv(timeout=20))):
            pass
    why = {"error": "prompt_past", "message": "The game has already moved on.", "status": 409}
    assert answer == {"id": "late", "made": False, "refusal": why}


def test_the_address_and_a_code_lead_to_the_table_and_anything_else_is_not_there(server, maestro):
    assert server.http.get(f"/{maestro.code}").headers["location"] == f"/t/{maestro.code}"
    assert server.http.get("/favicon.ico").json()["error"] == "no_such_route"


@pytest.mark.parametrize("address", ["/nonsense/x", "/T/CODE", "/assets/gone.js"])
def test_a_program_at_a_wrong_address_gets_json(server, address):
    assert server.http.get(address).json()["error"] == "no_such_route"


def test_a_browser_at_a_wrong_address_gets_the_app_except_in_the_api(server):
    browser = {"accept": "text/html,*/*;q=0.8"}
    lost = server.http.get("/nonsense/x", headers=browser)
    assert (lost.status_code, lost.text) == (404, server.http.get("/").text)
    assert server.http.get("/api/nonsense", headers=browser).json()["error"] == "no_such_route"
