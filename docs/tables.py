"""Replaces the rows of a table in a page of the manual."""

import re


def with_rows(page: str, first_heading: str, rows: list[str]) -> str:
    table = rf"(^\| {first_heading} \|.*\n\|-.*\n)(\|.*\n)*"
    found = re.search(table, page, flags=re.M)
    if not found:
        raise SystemExit(f"the page has no table that starts with '{first_heading}'")
    return page[:found.end(1)] + "".join(row + "\n" for row in rows) + page[found.end():]
