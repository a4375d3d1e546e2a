"""Well-known puzzles, and a plain checker that shares no code with the package."""

import math

HARD = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
HARD_SOLVED = "812753649943682175675491283154237896369845721287169534521974368438526917796318452"
EASY = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
EASY_SOLVED = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
WINGED = ".9..7...82...5...6.8................61.42.....2...9.31..76.3.......9.6..8......45"
CLASHING = "55" + EASY[2:]
BLANK = "." * 81
SMALL, SMALL_SOLVED = "...3.4....2.2...", "1243341243212134"


def numbers(line):
    return [0 if cell == "." else int(cell) for cell in line]


def rows(line):
    side = math.isqrt(len(line))
    return [numbers(line[start : start + side]) for start in range(0, len(line), side)]


def solves(solution, puzzle):
    """Both are 81 numbers."""
    cells = range(81)
    places = [lambda i: i // 9, lambda i: i % 9, lambda i: (i // 27, i % 9 // 3)]
    is_valid = all(len({(place(i), solution[i]) for i in cells}) == 81 for place in places)
    return is_valid and all(1 <= solution[i] <= 9 and puzzle[i] in (0, solution[i]) for i in cells)
