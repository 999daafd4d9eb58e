"""TOML as people type it. tomli does the parsing; this smooths its way and finds lines."""

import re
import unicodedata
from typing import Any

import tomli

from hinterzimmer.games.vienna.content.mistakes import Address, plain, quoted

STRING_OR_REMARK = r"""
    (?P<string> "{3} (?s:\\.|.)*? (?:"{3,5}|\Z) | '{3} (?s:.)*? (?:'{3,5}|\Z)
              | " (?:\\.|[^"\\\n])*+ "? | ' [^'\n]*+ ' )
  | (?P<remark> \# .* )
"""
"""Matched first, so that nothing inside them is taken for something else."""

SLIPS = re.compile(
    STRING_OR_REMARK
    + r"""
  | [„“”] (?P<curly> [^"„“”\n]*+ ) ["“”]
  | [\u201a\u2018\u2019] (?P<single> [^"'\u201a\u2018\u2019\n]*+ ) ['\u2018\u2019]
  | (?P<stray> ' )
  | (?P<word> [\w-]+ )
  | (?P<space> [^\S\n\t\ ] | [\u200b\u2060\ufeff] )
    """,
    re.VERBOSE,
)
HEADING = r"^[ \t]*\[[\[ \t]*(?!(?:true|false|inf|nan)\b)[A-Za-z].*"
LANDMARKS = re.compile(rf"(?P<heading>{HEADING}) | {STRING_OR_REMARK} | = | \n", re.X | re.M)

BARE = r"""[^\s=,\[\]{}"]{0,200}"""
"""A value outside quotation marks."""
NUMBER = re.compile(r"[-+]?(0|[1-9]\d*)(\.\d+)?")
LIKE_A_NUMBER = re.compile(r"\W?\d.*|[OoIl]+\d[\dOoIl]*")

GIVEN_TWICE = "this name has been used before; each may stand only once"
CAUSES = {
    "Cannot ": GIVEN_TWICE,
    "Duplicate ": GIVEN_TWICE,
    "Expected '='": "an = must follow the name; a name with spaces or signs needs quotation marks, "
    "and a remark begins with #",
    "Expected ']": "a heading is a name in square brackets, such as [intro.map]",
    "Expected newline": "there is more than one value after the =, or a comma or bracket too many",
    "Invalid initial": "a name is missing, or there is a comma or bracket too many",
    "Invalid statement": "a line must begin with a name, a [heading], or # for a remark",
    "Invalid value": "a value is missing, or there is a comma too many",
    "Unclosed array": "a comma or the closing ] is missing",
    "Unclosed inline": "a comma or the closing } is missing",
    "Unescaped": "a backslash in quotation marks must be doubled",
}
"""By how tomli's messages begin."""


def mend(text: str) -> str:
    """Make TOML of umlauts in names and of a word processor's spaces and quotes, line for line."""

    def mended(slip: re.Match[str]) -> str:
        match slip.lastgroup:
            case "curly" | "single":
                return f'"{slip[slip.lastgroup]}"'
            case "stray":  # tomli would look for its end down to the last line
                return '"'
            case "word" if not slip[0].isascii():
                return f'"{slip[0]}"'
            case "space" | "remark":
                return " "
        return slip[0]

    # Word by word, since composing a long run of accents takes quadratic time.
    text = re.sub(r"[^\s,]{1,200}", lambda word: unicodedata.normalize("NFC", word[0]), text)
    text = SLIPS.sub(mended, text)
    # [Intro] and [intro.map] mean the same table.
    return LANDMARKS.sub(lambda mark: mark[0].lower() if mark["heading"] else mark[0], text)


def explain(error: tomli.TOMLDecodeError) -> tuple[int, str]:
    """The line that has to change, and why."""
    before, after = error.doc[: error.pos], error.doc[error.pos :].partition("\n")[0]
    start = before.rpartition("\n")[2]
    line = start + after
    previous = before.rstrip().count("\n") + 1
    if cause := mistyped_value(error.msg, start, after):
        return error.lineno, cause
    if error.msg.startswith("Invalid value"):
        if "=" in after and line.count("}") > line.count("{"):
            return error.lineno, "the opening { is missing"
        if re.match(HEADING, line) or ("=" in after and not start.strip()):
            return previous, "the closing ] of this list is missing"
        if word := re.match(r"[^\W\d][\w -]*", after):
            return error.lineno, f"words need quotation marks: {quoted(word[0].strip())}"
    if line.count('"') % 2:
        return error.lineno, 'a quotation mark is missing, or is not a straight one like this: "'
    if error.msg.startswith("Invalid initial") and not start.strip():
        return previous, CAUSES["Unclosed inline"]
    if odd := [each for each in after[:1] if not each.isprintable()]:
        return error.lineno, f"there is an invisible character, U+{ord(odd[0]):04X}; delete it"
    causes = (cause for opening, cause in CAUSES.items() if error.msg.startswith(opening))
    # What is left open shows only where the next thing begins.
    number = previous if error.msg.startswith("Unclosed") else error.lineno
    return number, next(causes, "a quotation mark or a bracket is missing or out of place")


def mistyped_value(message: str, before: str, after: str) -> str | None:
    """tomli reads as much of a value as makes sense, and blames the rest on a missing comma."""
    read = re.findall(BARE, before[::-1])[0][::-1]
    rest = re.findall(BARE, after)[0]
    value, is_key = read + rest, after[len(rest) :].lstrip().startswith("=")
    in_value = message.startswith(("Invalid value", "Unclosed", "Expected newline"))
    if not in_value or not rest or is_key or not value.isprintable() or before.count('"') % 2:
        return None
    if LIKE_A_NUMBER.fullmatch(value) and not NUMBER.fullmatch(value):
        advice = "write digits only, as in 100 or 0.5, with no letter, unit or leading zero"
        return f"{quoted(value)} is not a number; {advice}"
    return f"words need quotation marks: {quoted(value)}" if read.isalpha() else None


class Lines:
    """Where the values of a well-formed file stand.

    tomli keeps no positions, so it is given a copy that has them as keys: `a = 1` on line 7 becomes
    `a."=7" = 1`, and a heading on line 7 is followed by `"[7" = 0`.
    """

    def __init__(self, toml: str) -> None:
        line = 1

        def numbered(mark: re.Match[str]) -> str:
            nonlocal line
            line += mark[0].count("\n")
            if mark["heading"]:
                return f'{mark[0]}\n"[{line}" = 0'
            return f'."={line}" =' if mark[0] == "=" else mark[0]

        self.file = tomli.loads(LANDMARKS.sub(numbered, toml))

    def find(self, address: Address) -> int | None:
        node: Any = self.file
        line = None
        for step in address:
            if isinstance(step, str):
                step = [key for key in node if plain(key) == step][-1]
            line = first_line(node[step]) or line
            node = node[step]
            if isinstance(node, dict):
                node = node.get(f"={line}", node)
        return line


def first_line(node: Any) -> int | None:
    if isinstance(node, list):
        return first_line(node[0]) if node else None
    for key in node if isinstance(node, dict) else ():
        return int(key[1:]) if re.fullmatch(r"[=\[]\d{1,7}", key) else first_line(node[key])
    return None
