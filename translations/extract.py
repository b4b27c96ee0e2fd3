#!/usr/bin/env python3
"""Lists the program's texts for lupdate.

Texts reach say() through tables and conditions, where lupdate cannot follow them. So this takes every string literal
that is given to say() or counted(), and every other one that reads like words, and prints each as a marked text.
"""
import json
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

TOKEN = re.compile(
    r"""(?P<skip>//[^\n]*|/\*.*?\*/|^\#[^\n]*|R"(?P<fence>\w*)\(.*?\)(?P=fence)"|\d[\w'.]*|'(?:\\.[^']*|[^'\\])')
      |(?P<text>(?:"(?:\\.|[^"\\])*"\s*)+)
      |(?P<open>(?P<name>\w*)\s*[({])
      |(?P<close>[)}])
      |\w+""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
SPEAKERS = {"say", "counted", "translated"}
# A single lower-case word is a key, except here.
WORD_TAKERS = {"leftOut", "countFact"}
# What these are given is matched, run or written to a file.
MUTE = {"QRegularExpression", "QKeySequence", "QString", "QStringList", "QByteArray", "setObjectName", "setProperty",
        "contains", "startsWith", "endsWith", "logic_error", "runtime_error", "invalid_argument", "static_assert",
        "setStyleSheet", "qWarning", "font"}
CODE = re.compile(r"^(Ctrl|Alt|Shift)\+|^(SELECT|INSERT|CREATE|PRAGMA|BEGIN)\b|^[:<#]|://|^[\w./-]*[_/][\w./-]*$"
                  r"|^\w+ = \w+$|^[a-z. ]*_[a-z_. ]*$")
# In these files, a literal that is not given to say() is a format's own word or a maker's name.
FORMATS = re.compile(r"core/formats/(export/|(tables|telemetry|topology)/(?!traffic_unit|import_settings)|project/sqlite_schema)"
                     r"|ui/theme/")


@dataclass(frozen=True)
class Literal:
    text: str  # as in the source, with its escapes
    caller: str


def literals(source: str) -> Iterator[Literal]:
    callers: list[str] = []
    for token in TOKEN.finditer(source):
        if token["text"]:
            pieces = re.findall(r'"((?:\\.|[^"\\])*)"', token["text"])
            yield Literal("".join(pieces), callers[-1] if callers else "")
        elif token["open"]:
            callers.append(token["name"])
        elif token["close"] and callers:
            callers.pop()


def is_for_people(literal: Literal, only_spoken: bool) -> bool:
    if literal.caller in SPEAKERS or literal.caller in WORD_TAKERS:
        return bool(literal.text)
    if only_spoken or literal.caller in MUTE or CODE.search(literal.text) or literal.text != literal.text.strip():
        return False
    words = re.search(r"[A-Za-z]{2}", literal.text) is not None
    return words and (" " in literal.text or re.match(r"[A-Z]+[a-z]", literal.text) is not None)


def catalog_texts(root: Path) -> Iterator[str]:
    """The names of language models, and the sources and dates of the clouds' terms."""
    for path in sorted(root.glob("resources/catalog/*.json")):
        catalog = json.loads(path.read_text(encoding="utf-8"))
        texts = [model["label"] for model in catalog.get("language_models", {}).values()]
        for cloud in catalog.get("clouds", {}).values():
            texts += [cited[key] for cited in cloud["sources"].values() for key in ("source", "date")]
        yield from (json.dumps(text, ensure_ascii=False)[1:-1] for text in texts)


def main(root: Path) -> None:
    texts: dict[str, None] = {}
    for path in sorted([*root.glob("core/**/*"), *root.glob("ui/**/*")]):
        if path.suffix in {".cpp", ".h"} and "fluid" not in path.relative_to(root).parts:
            source = path.read_text(encoding="utf-8")
            only_spoken = FORMATS.match(path.relative_to(root).as_posix()) is not None
            texts.update({it.text: None for it in literals(source) if is_for_people(it, only_spoken)})
    texts.update(dict.fromkeys(catalog_texts(root)))
    sys.stdout.buffer.write("".join(f'QT_TRANSLATE_NOOP("fabricast", "{text}");\n' for text in texts).encode())


if __name__ == "__main__":
    main(Path(__file__).resolve().parent.parent)
