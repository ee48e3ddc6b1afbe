"""What a game is worth to each seat, in both adapters."""

from beachdeck.core.match import Match
from beachdeck.core.state import OVER, win_shares


def rewards(match: Match) -> list[float]:
    """Zero until the end. Then each seat's share of the win, scaled to sum to 0 and to top at 1."""
    setup = match.rules.setup
    if match.state.stage() != OVER:
        return [0.0] * setup.players
    if setup.players == 1:
        # A lone player always wins, so it is paid its score, as a share of the deck's points.
        points = sum(abs(card.points) * card.count for card in setup.cards) or 1
        return [max(-1.0, min(1.0, match.state.scores()[0] / points))]
    return [(share * setup.players - 1) / (setup.players - 1) for share in win_shares(match.state)]
