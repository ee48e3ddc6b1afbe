"""Statements that are alike for every relation."""

from typing import Any

from beachdeck.store.base import RELATIONS, Statement


def insert(row: Any) -> Statement:
    """It changes nothing if a row with that key is there."""
    relation = next(each for each in RELATIONS if each.row is type(row))
    places = ", ".join(f":{column}" for column in row._fields)
    sql = f"INSERT INTO {relation.name} ({relation.columns}) VALUES ({places})"
    return f"{sql} ON CONFLICT DO NOTHING", row._asdict()
