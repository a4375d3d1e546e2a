import io

import pytest
from PIL import Image, ImageDraw
from samples import EASY, EASY_SOLVED

import ninefold
from ninefold import Puzzle


def picture(givens, entries=""):
    image = Image.new("RGB", (520, 520), "white")
    pen = ImageDraw.Draw(image)
    for line in range(10):
        at, width = 35 + 50 * line, 1 if line % 3 else 3
        pen.line([(at, 35), (at, 485)], "black", width)
        pen.line([(35, at), (485, at)], "black", width)
    for signs, ink in (givens, "black"), (entries, "royalblue"):
        for index, sign in enumerate(signs):
            place = 60 + 50 * (index % 9), 60 + 50 * (index // 9)
            pen.text(place, sign.strip("."), ink, anchor="mm", font_size=36)
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def test_a_path_or_the_bytes_of_a_picture_are_a_puzzle(tmp_path):
    path = tmp_path / "photo.png"
    path.write_bytes(picture(EASY))
    for source in path, path.read_bytes():
        assert ninefold.solve(source).solution == EASY_SOLVED
    assert ninefold.batch.solve([path, picture(EASY)[:500]]).status.tolist() == [
        "unique",
        "unreadable",
    ]


def test_a_second_colour_is_entries():
    puzzle = Puzzle(picture(EASY, "..16"))
    assert (str(puzzle), str(puzzle.entries)[:5], puzzle.doubtful) == (EASY, "..16.", [])


def test_doubtful_cells_are_listed_and_warned_of():
    blotted = picture("53A" + EASY[3:])
    (record,) = ninefold.read(blotted)
    assert record.doubtful == record.puzzle.doubtful == ["r1c3"]
    with pytest.warns(ninefold.NinefoldWarning, match="doubtful cells.*r1c3"):
        assert ninefold.solve(blotted).solution == EASY_SOLVED
    assert "r1c3" in ninefold.batch.solve([blotted]).warning[0]


def test_an_untrusted_reading_gives_its_best_guess():
    short = EASY[:45] + "." * 36
    (record,) = ninefold.read(picture(short))
    assert (record.puzzle, record.best_guess) == (None, short)
    with pytest.raises(ninefold.UnreadableError, match="several solutions"):
        ninefold.solve(picture(short))
