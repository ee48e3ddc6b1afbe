"""How often a question about the rules gets a right answer first: python -m benchmarks.questions

The questions in questions.tsv are model-written, from the rulebooks alone and with no sight of our
answers, and their right `answers` are model-labelled; `-` means that none is right. The search has
not been tuned to them. Whoever does tune it to them must write new ones.
"""

import csv
from pathlib import Path

from beachdeck.editions.deck_files import make_setup
from beachdeck.help.search import search_for


def main() -> None:
    with Path(__file__).with_suffix(".tsv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    first = shown = 0
    for row in rows:
        search = search_for(make_setup(row["game"], 2, preset="family"), row["language"])
        found = [each.id for each in search.find(row["question"])] or ["-"]
        right = [id in row["answers"].split() for id in found]
        first += right[0]
        shown += any(right)
        if not right[0]:
            print(f"{row['game']}: {row['question']} Wanted {row['answers']}, found {found}.")
    print(f"Right first: {first} of {len(rows)} (target 85%). Among those shown: {shown}.")


if __name__ == "__main__":
    main()
