"""Bring language/*.po up to date with the source: `python -m tools.update_catalogues`."""

from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from language import CATALOGUES, LANGUAGES

ROOT = Path(__file__).resolve().parent.parent
PACKAGES = ("player", "lesson", "pages", "ui", "reading", "exports", "commands", "language")
HEADER = (
    "# Dendrostep's texts. The translation is model-made: docs/languages.md says how to correct it.\n"
    "# MIT licence, as the rest of the project."
)


def source_messages() -> Catalog:
    template = Catalog()
    for package in PACKAGES:
        for path in sorted((ROOT / package).rglob("*.py")):
            for _line, message, _comments, _context in extract_from_file("python", path):
                template.add(message, locations=[(path.relative_to(ROOT).as_posix(), 0)])
    return template


def read_catalogue(lang: str) -> Catalog:
    with (CATALOGUES / f"{lang}.po").open("rb") as file:
        return read_po(file)


def main() -> None:
    for lang in sorted(set(LANGUAGES) - {"en"}):
        path = CATALOGUES / f"{lang}.po"
        catalogue = read_catalogue(lang) if path.exists() else Catalog(locale=lang)
        catalogue.update(source_messages(), no_fuzzy_matching=True, update_creation_date=False)
        catalogue.header_comment, catalogue.fuzzy = HEADER, False
        with path.open("wb") as file:
            write_po(file, catalogue, width=110, ignore_obsolete=True, include_lineno=False)
        waiting = [message for message in catalogue if not (message.string and all(message.string))]
        print(f"{path.name}: {len(waiting)} to translate")


if __name__ == "__main__":
    main()
