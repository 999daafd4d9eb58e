"""Content files as people write and save them."""

import re
import unicodedata
from itertools import combinations
from math import dist
from pathlib import Path

import msgspec
import pytest
import tomli
from msgspec import structs

from hinterzimmer.game import ContentError
from hinterzimmer.games.vienna.bots.match import play_match
from hinterzimmer.games.vienna.content.checks import mistakes
from hinterzimmer.games.vienna.content.loading import OWN_CONTENT, load_content
from hinterzimmer.games.vienna.content.model import Ability, Building, Card, Content, Mission
from hinterzimmer.games.vienna.game import Vienna
from hinterzimmer.games.vienna.options import Options
from tests.games.vienna.play import MAP
from tests.games.vienna.suite import GAME

TEXT = OWN_CONTENT.read_text(encoding="utf-8")


@pytest.fixture
def file(tmp_path):
    return tmp_path / "my box.toml"


def complaint(file):
    with pytest.raises(ContentError) as caught:
        load_content(file)
    assert str(caught.value).startswith(str(file))
    return str(caught.value).replace(str(file), "")


@pytest.mark.parametrize(
    "saved",
    [
        pytest.param(TEXT.replace("\n", "\r\n").encode("utf-8-sig"), id="on Windows"),
        pytest.param(unicodedata.normalize("NFD", TEXT).encode(), id="decomposed umlauts"),
        pytest.param(TEXT.replace('"wine"', '" Wine "').encode(), id="capitals and spaces"),
        pytest.param(TEXT.replace("bribe =", "Bribe =").encode(), id="capital keys"),
        pytest.param(TEXT.replace('"A"', '"a"').encode(), id="small tier"),
        pytest.param(TEXT.replace("amount = 2", 'amount = "2"').encode(), id="quoted number"),
        pytest.param(TEXT.replace("amount = 2", "amount = 2.0").encode(), id="decimal number"),
        pytest.param(TEXT.replace(" = ", "\u00a0=\u202f\u200b").encode(), id="no-break spaces"),
        pytest.param(TEXT.replace('"wine"', "„wine“").encode(), id="German quotation marks"),
        pytest.param(re.sub('"(.*?)"', r"“\1”", TEXT).encode(), id="English quotation marks"),
        pytest.param(TEXT.replace('"usa"', "\u2018usa\u2019").encode(), id="single ones"),
        pytest.param(TEXT.replace(", intel", ",\n intel").encode(), id="entries on two lines"),
        pytest.param(TEXT.replace(" }", ", }").encode(), id="a last comma"),
        pytest.param(TEXT.replace("[intro]", "[Intro]").encode(), id="one capital heading"),
    ],
)
def test_the_same_content_however_it_is_saved(file, saved):
    file.write_bytes(saved)
    assert load_content(file) == GAME.content


def test_a_new_language_needs_only_content(file):
    file.write_text(TEXT.replace('"City Hall"', '"City Hall", FR = " Mairie"'), encoding="utf-8")
    buildings = Vienna(load_content(file)).box(Options()).map.buildings
    names = {building.name["en"]: building.name for building in buildings}
    assert names["City Hall"]["fr"] == "Mairie"
    assert names["Urania"] == dict.fromkeys(["de", "en", "fr", "it"], "Urania")


def test_content_survives_being_stored_with_a_table():
    assert msgspec.json.decode(msgspec.json.encode(GAME.content), type=Content) == GAME.content


def test_a_building_may_go_by_a_name_with_an_umlaut(file):
    file.write_text(TEXT.replace("universitaet", "Universität"), encoding="utf-8")
    assert "universität" in load_content(file).intro.map.buildings


def test_what_stands_in_quotation_marks_is_left_alone(file):
    name = "Café „Zum\N{NO-BREAK SPACE}Eck“ # 1 = d'Or"
    file.write_text(re.sub(URANIA, f'urania = {{ name = "{name}", at', TEXT), encoding="utf-8")
    assert load_content(file).intro.map.buildings["urania"].name == name


def test_the_examples_in_the_manual_fit_into_a_file(file):
    manual = (Path(__file__).parents[3] / "docs/vienna-content.md").read_text("utf-8")
    missions, abilities, intro = map(tomli.loads, re.findall(r"(?s)```toml\n(.*?)```", manual))
    assert msgspec.convert(missions["missions"], list[Mission])[0] in GAME.content.missions
    [(name, ability)] = msgspec.convert(abilities["abilities"], dict[str, Ability]).items()
    assert GAME.content.abilities[name] == ability
    assert msgspec.convert(intro["intro"]["cards"], list[Card])[0].ability == name
    assert msgspec.convert(intro["intro"]["map"]["buildings"], dict[str, Building])


URANIA = r"urania = \{ name = .*?, at"
CARD = r'(?<=\n  )\{ bribe = .*"tape_rich_step" \},'
AGENTS = "extra_agents = 2"


def ability(keys):
    return r"(?m)^wine_points = .*", f"wine_points = {{ {keys} }}"


def card(keys, end=" },"):
    return CARD, f'{{ bribe = "wine", {keys}{end}'


def urania(name='"Urania"', at=None):
    place = at or r"\1"
    return URANIA + r" = (\[.*?\])", f"urania = {{ name = {name}, at = {place}"


TAPE = 'intel = "tape", ability = "wine_points"'

SLIPS_OF_THE_PEN = [
    (r"\[figures\]", "[figures", "a heading is a name in square brackets"),
    (r"\[figures\]", "[figures]]", "a comma or bracket too many"),
    (AGENTS, "extra agents = 2", "a name with spaces or signs needs quotation marks"),
    (AGENTS, "extra_agents: 2", "an = must follow the name"),
    (AGENTS, "// two more", "or # for a remark"),
    (AGENTS, "extra_agents =", "a value is missing"),
    (AGENTS, "extra_agents = 2,5", "more than one value after the ="),
    (AGENTS, "extra_agents = 2\N{SOFT HYPHEN}", "an invisible character, U+00AD"),
    (AGENTS, "thresholds = 2", "this name has been used before"),
    (r"\[7, 8, 9\]", "[7, 8, 9,", "the closing ] of this list is missing"),
    (r"\[7, 8, 9\]", "[7, 8, 9", "a comma or the closing ] is missing"),
    (*card(TAPE, " } # rare"), "a comma or the closing ] is missing"),
    (*card(TAPE, ","), "a comma or the closing } is missing"),
    (*card('intel = "tape" ability = "wine_points"'), "a comma or the closing } is missing"),
    (*urania(at="[1OO, 100]"), '"1OO" is not a number; write digits only'),
    (*urania(at="[100, l00]"), '"l00" is not a number'),
    (*urania(at="[100px, 100px]"), '"100px" is not a number'),
    (*urania(at="[090, 100]"), '"090" is not a number'),
    (*urania(at="[.5, 100]"), '".5" is not a number'),
    (*urania(at="[100 100]"), "a comma or the closing ] is missing"),
    (AGENTS, "extra_agents = 2.", '"2." is not a number'),
    (*card('intel = info, ability = "wine_points"'), 'words need quotation marks: "info"'),
    (CARD, 'bribe = "wine" },', "the opening { is missing"),
    (*card('intel = tape, ability = "wine_points"'), 'words need quotation marks: "tape"'),
    (*card('intel = "tape, ability = "wine_points"'), "a quotation mark is missing"),
    (*card('intel = "tape”, ability = "wine_points"'), "is not a straight one"),
    (*card('intel = "tape", ability = \'wine_points'), "a quotation mark is missing"),
    (*urania(r'"Ura\\mia"'), "a backslash in quotation marks must be doubled"),
]

WRONG_VALUES = [
    (r"\[figures\]", "[figurs]", 'there is no key "figurs" here; did you mean "figures"?'),
    (AGENTS, "extra_agents = -1", "`extra_agents` must be a whole number from 0 to 99, not -1"),
    (AGENTS, 'extra_agents = "two"', 'must be a whole number from 0 to 99, not "two"'),
    (AGENTS, "Thresholds = 3", '"Thresholds" is already there as "thresholds"'),
    (r"\[7, 8, 9\]", "7", "`roof_ends` must be a list of 3 entries in square brackets, not 7"),
    (*card('intel = "tapes", ability = "x"'), '"tapes" does not fit here; did you mean "tape"?'),
    (*card('intel = "film", ability = "x"'), "choose from briefcase, codebook, microfilm, photo"),
    (*card('intel = 3, ability = "x"'), "`intel` must be one of the words briefcase, "),
    (*card('intel = "tape"'), "an entry of `cards` lacks the key `ability`"),
    (*card(f'{TAPE}, Bribe = "wine"'), '"Bribe" is already there as "bribe"'),
    (*ability('trigger = "bribe", efect = "points"'), 'did you mean "effect"?'),
    (*urania("{ de = 5 }"), "`de` must be words in quotation marks, not 5"),
    (*urania(at="[280,5, 485]"), "a list of 2 entries in square brackets, not a list of 3"),
    (*urania(at="[nan, 485]"), "an entry of `at` must be a number from -10000 to 10000, not nan"),
    (r"joins = \[.*?\]", 'joins = ["urania"]', "a list of 2 to 4 entries in square brackets"),
    (r"bribes = \{ chocolate", "bribes = { tea", 'the word "tea" does not fit here'),
    (r"bribes = \{ chocolate = 2 \}", 'bribes = "wine"', "must be a group of entries in curly"),
    ("(?m)^hamburg.*", "hamburg = true", "must be { trigger = ..., effect = ... }, not true"),
]

AGAINST_THE_RULES = [
    (r"\[8, 0\]", "[0, 8]", "the points must fall"),
    (r"\[3, 6, 9,", "[3, 9, 6,", "each threshold must be higher"),
    (r"roof_tiles = \[", 'roof_tiles = ["payday", "payday", "payday", ', "more roof tiles than"),
    (*card('intel = "tape", ability = "take_money"'), '"take_money" works in the full game only'),
    (*card('intel = "tape", ability = "wine_pionts"'), 'did you mean "wine_points"?'),
    (*ability('trigger = "tile", condition = "wine", effect = "points"'), "from: microfilm, "),
    (*ability('trigger = "place", effect = "discount"'), 'the trigger "pay" goes'),
    (*ability('trigger = "place", effect = "points_per_tile"'), 'needs the trigger "tile" or'),
    (*ability('trigger = "place", effect = "bribe"'), "needs the key `bribe`"),
    (*ability('trigger = "place", effect = "step"'), "needs the key `intel`"),
    (*ability('trigger = "take", effect = "points", bribe = "wine"'), "no use for the key `bribe`"),
    (*ability('trigger = "take", effect = "points", intel = "tape"'), "no use for the key `intel`"),
    ('hamburg = . trigger = "place"', 'hamburg = { trigger = "take"', "the trigger of a guest"),
    (r"bribes = \{ chocolate = 2 \}", "agents = { church = 9 }", "the full map has 6"),
    (r"bribes = \{ chocolate = 2 \}", "tiles = { tape = 30 }", "can get at most 8"),
    (r"bribes = \{ chocolate = 2 \}, ", "", "a mission needs a condition"),
    (", points = 2, schilling = 1", "", "a mission needs a reward"),
]

ON_THE_MAP = [
    (*urania('" "'), "name is empty"),
    (*urania('"\N{ZERO WIDTH SPACE}"'), "name is empty"),
    (*urania('{ de = "", en = "Urania" }'), "name is empty"),
    (*urania('{ de = "Urania" }'), "needs `en` among them"),
    (*urania('{ deu = "Urania", en = "Urania" }'), 'there is no language "deu"'),
    (*urania(at="[1300, 400]"), '"urania" lies outside the map of 1200 by 900'),
    (*urania(at="[1200, 400]"), '"urania" is cut off by the edge of the map'),
    (*urania(at="[1.100, 400]"), '"urania" is cut off by the edge of the map'),
    (*urania(at="[100, 90]"), '"urania" overlaps the building "votivkirche"'),
    (r"(?<=  \{ at = )\[.*?\]", "[90, 110]", 'at [90, 110] overlaps the building "votivkirche"'),
    (r"(?<=  \{ at = )\[.*?\]", "[600, 0]", "the square at [600, 0] is cut off"),
    (r"monument = \[\d+", "monument = [2000", "the monument lies outside"),
    (r'joins = \["\w+"', 'joins = ["prater"', 'there is no building "prater"'),
    (r'joins = \[("\w+"), "\w+"', r"joins = [\1, \1", "is named twice"),
    (r'third_man = \["\w+"', 'third_man = ["hofbrug"', 'did you mean "hofburg"?'),
    (r"(\{ at = ).*?(, joins.*\n)", r"\g<0>  \1[1170, 30]\2", "joins the same buildings"),
    (
        "(?m)^(?=josephinum =)",
        'prater = { name = "Prater", at = [1160, 860], bribe = "wine", flag = "usa" }\n',
        'no square is joined to the building "prater"',
    ),
    (', type = "culture"', "", "a building needs a `type`"),
]

MISTAKES = SLIPS_OF_THE_PEN + WRONG_VALUES + AGAINST_THE_RULES + ON_THE_MAP


@pytest.mark.parametrize(("right", "wrong", "cause"), MISTAKES, ids=range(len(MISTAKES)))
def test_a_mistake_is_reported_with_its_line_and_cause(file, right, wrong, cause):
    text = re.sub(right, wrong, TEXT, count=1)
    file.write_text(text, encoding="utf-8")
    number = [*map(str.__eq__, TEXT.split("\n"), text.split("\n"))].index(False) + 1
    said = complaint(file)
    assert re.search(rf"(?m)^, line {number}: .*{re.escape(cause)}", said)
    assert text.split("\n")[number - 1].strip()[:12] in said


@pytest.mark.parametrize(
    ("gone", "line", "cause"),
    [
        (AGENTS, "[figures]", "`figures` lacks the key `extra_agents`"),
        ("(?m)^hamburg.*", "[guests]", "the guest `hamburg` is missing"),
        (r'(.*tier = "start".*\n){5}', "missions = [", 'need 4 missions of the tier "start"'),
        (r"(  \{ bribe = .*\n){100}", "cards = [", "4 players need at least 32 cards"),
        (r'.*intel = "tape", ability.*\n', "cards = [", "no card shows tape"),
    ],
)
def test_what_is_missing_is_reported_where_it_belongs(file, gone, line, cause):
    text = re.sub(gone, "", TEXT)
    file.write_text(text, encoding="utf-8")
    first, second, *_ = complaint(file).split("\n")
    assert first.startswith(f", line {text.splitlines().index(line) + 1}: ")
    assert (cause in first, second) == (True, f"    {line}")


def test_lines_are_found_in_any_layout(file):
    cards = '[[Intro.Cards]]\nbribe = """\nwine"""\n\n# a = b\n"intel" = "tape"\nability.x = 1\n'
    text = re.sub(r"(?s)\[intro\].*?\n\]\n", cards, TEXT, count=1)
    file.write_bytes(text.replace("\n", "\r\n").encode())
    number = text.splitlines().index("ability.x = 1") + 1
    assert complaint(file).startswith(f", line {number}: `ability` must be words in quotation")


def test_the_first_ten_mistakes_are_told_at_once(file):
    file.write_text(TEXT.replace('"wine"', '"wein"'), encoding="utf-8")
    assert complaint(file).count('the word "wein"') == 10


@pytest.mark.parametrize(
    ("saved", "message"),
    [
        pytest.param("#\r\n# Café".encode("cp1252"), "line 2: this is not UTF-8", id="ANSI"),
        pytest.param(TEXT.encode("utf-16"), "this is not UTF-8", id="UTF-16"),
        pytest.param(b"# to do", "the file is empty", id="empty"),
        pytest.param(b"[figures]\nmissions = []", "before the first [heading]", id="late missions"),
        pytest.param(b"#" * 1_000_001, "at most 1,000,000 bytes", id="huge"),
        pytest.param(b"a = " + b"[" * 5000, "nested too deeply", id="deep"),
        pytest.param(b"a = " + b"9" * 5000, "too many digits", id="long number"),
        pytest.param(b"\x1b[2J", "U+001B; delete it\n     [2J", id="control character"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(file, saved, message):
    file.write_bytes(saved)
    assert message in complaint(file)


def test_a_missing_file_says_so(file):
    assert complaint(file) == ": No such file or directory"


def test_a_stored_game_is_not_held_to_the_checks_of_a_file():
    """The town of the rule tests has all its buildings in one corner, and some without a path."""
    content = structs.replace(GAME.content, intro=structs.replace(GAME.content.intro, map=MAP))
    assert any(mistakes(content))
    stored = msgspec.json.decode(msgspec.json.encode(content), type=Content)
    assert play_match(Vienna(stored), Options(), ["easy", "easy"], 1).rounds > 1


def redrawn(factor):
    """The same maps in another unit."""

    def times(number):
        return f"{int(number[0]) * factor:g}"

    places = r"(?m)^(width|height|monument) = .*|^(ring|canal) = \[[\d\s,\[\]-]*|at = \[.*?\]"
    return re.sub(places, lambda place: re.sub(r"\d+", times, place[0]), TEXT)


@pytest.mark.parametrize("factor", [0.25, 2.5])
def test_a_map_looks_the_same_in_any_unit(file, factor):
    file.write_text(redrawn(factor), encoding="utf-8")
    content = load_content(file)
    assert content.intro.map.width == 1200 * factor
    assert Vienna(content).box(Options()).map == GAME.box(Options()).map


def test_a_large_map_shrinks_only_until_two_pieces_touch(file):
    text = re.sub("(?m)^width = .*", "width = 3000", TEXT)
    file.write_text(re.sub("(?m)^height = .*", "height = 2400", text), encoding="utf-8")
    drawn = Vienna(load_content(file)).box(Options()).map
    pieces = [(each.at, 40) for each in drawn.buildings] + [(each.at, 18) for each in drawn.squares]
    gaps = [dist(a, b) - one - other for (a, one), (b, other) in combinations(pieces, 2)]
    assert min(gaps + [min(at) - radius for at, radius in pieces]) == pytest.approx(0, abs=0.2)
