"""The season's page, its figures, and the charts."""

import re
from itertools import pairwise
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pytest
from support import play

NAMES = ["Ann", "<b>&Bob", "Maximiliana Featherstonehaugh", *(f"Player {n}" for n in "DEFGHIJKL")]


def charts(page):
    return [ElementTree.fromstring(svg) for svg in re.findall(r"(?s)<svg.*?</svg>", page)]


def points(line):
    pairs = line.find("polyline").get("points").split()
    return [tuple(map(float, pair.split(","))) for pair in pairs]


def figures_drawn(chart, line):
    """A line's figures, read off against the chart's own scale."""
    heights = [float(re.search(r" (.*)H", path.get("d"))[1]) for path in chart.findall("path")]
    levels = [int(text.text) for text in chart.findall("text")[: len(heights)]]
    scale = (levels[-1] - levels[0]) / (heights[-1] - heights[0])
    return [round(levels[0] + (y - heights[0]) * scale) for _, y in points(line)]


def cells(page):
    rows = re.findall("<tr>(.*?)</tr>", page)
    plain = [re.sub("</?(span|bdi)[^>]*>", "", row).replace("\u00a0", " ") for row in rows]
    return [re.findall(r"<t[dh][^>]*>(.*?)</t[dh]>", row) for row in plain]


def season_page(golf, *flags):
    return golf.ok("game", "stats", "--format", "html", *flags).out


@pytest.mark.parametrize(("players", "games"), [(2, 1), (12, 1), (4, 10), (12, 30), (2, 200)])
def test_each_player_has_a_line_that_is_named_and_looks_its_own(golf, players, games):
    random, names = Random(players), NAMES[:players]
    totals = [[random.randint(-9, 70) for _ in names] for _ in range(games)]
    rows = [["Game", *names], *([n, *row] for n, row in enumerate(totals, 1))]
    Path("s.csv").write_text("\n".join(",".join(map(str, row)) for row in rows))
    golf.ok("game", "import", "s.csv", "--totals", "--players", ",".join(names))
    golf.ok("game", "stats", "--output", "season.html")
    page = Path("season.html").read_text(encoding="utf-8")
    assert re.search(r"<script|<b>|src=|href=|url\(", page) is None
    drawn = {}
    for chart in charts(page):
        lines = chart.findall("g")
        drawn |= {line.find("title").text: figures_drawn(chart, line) for line in lines}
        looks = {
            (line.find("polyline").get("stroke-dasharray"), line[3].get("d").split("m")[-1])
            for line in lines
        }
        assert len(looks) == len(lines)
        labels = [line.find("text").text.replace("…", ".+") for line in lines]
        assert all(map(re.fullmatch, labels, (line[0].text for line in lines)))
        heights = sorted(float(line.find("text").get("y")) for line in lines)
        assert all(below - above > 12 for above, below in pairwise(heights))
        assert 10 < heights[0] <= heights[-1] < int(chart.get("viewBox").split()[3])
    assert drawn == dict(zip(names, map(list, zip(*totals, strict=True)), strict=True))


def test_the_page_and_the_json_have_the_fuller_figures(golf):
    play(golf, "new Ann Bob --holes 2 --date 2024-01-05; add 5 out 9; add 7 out 3")
    play(golf, "new Ann Bob --holes 2 --date 2024-02-02; add 4 4 out; add 20 1; again")
    keys = ("name", "worst_game", "holes_won", "went_out", "beaten")
    players = golf.ok("game", "stats", "--json").json["players"]
    assert [[player[key] for key in keys] for player in players] == [
        ["Bob", 12, 3, 1, 0],
        ["Ann", 24, 2, 2, 1],
    ]
    page = season_page(golf)
    assert "<p>2 games from 2024-01-05 to 2024-02-02</p>" in page
    assert [row for row in cells(page) if row[0] not in ("Player", "Game")] == [
        ["Bob", "1", "2", "2", "8.5", "5", "12"],
        ["Ann", "2", "2", "1", "18.0", "12", "24"],
        ["Bob", "4", "3", "4.2", "1", "1", "0"],
        ["Ann", "4", "2", "9.0", "4", "2", "1"],
        ["Bob", "\u2013", "1"],
        ["Ann", "0", "\u2013"],
        ["1", "2024-01-05", "Ann and Bob", "Ann 12, Bob 12"],
        ["2", "2024-02-02", "Bob", "Ann 24, Bob 5"],
    ]
    period = season_page(golf, "--since", "2024-01-06")
    assert "<p>1 game from 2024-01-06 to 2024-02-02</p>" in period


def test_enders_that_were_never_recorded_are_not_counted(golf):
    play(golf, "new Ann Bob; add 5 9")
    [ann, _] = golf.ok("game", "stats", "--json").json["players"]
    assert (ann["went_out"], ann["beaten"], ann["worst_game"]) == (None, None, None)
    page = season_page(golf)
    assert ("Holes ended" in page, charts(page), "(not finished)" in page) == (False, [], True)


def test_a_games_figure_is_the_total_before_a_play_off(golf):
    play(golf, "new Ann Bob Cy --holes 1 --house play-off; add 20 20 23; add 8 12")
    players = golf.ok("game", "stats", "--json").json["players"]
    best = {player["name"]: (player["best_game"], player["wins"]) for player in players}
    assert best == {"Ann": (20, 1), "Bob": (20, 0), "Cy": (23, 0)}


def test_a_scorecard_charts_its_running_totals(golf):
    assert charts(golf.ok("game", "blank", "--format", "html").out) == []
    play(golf, "new Ann Bob Cy; add 5 9 1; add -2 3 4; leave Cy; add 10 0")
    [chart] = charts(golf.ok("game", "show", "--format", "html").out)
    drawn = [figures_drawn(chart, line) for line in chart.findall("g")]
    assert drawn == [[0, 5, 3, 13], [0, 9, 12, 12], [0, 1, 5]]


def test_a_small_page_whole(golf, snapshot):
    play(golf, "new Ann Bob --holes 1 --date 2024-01-05; add 5 out 9")
    play(golf, "new Ann Bob Cy --holes 1 --date 2024-02-02; add 14 -2 3")
    page = season_page(golf)
    assert page[page.index("<body>") :] == snapshot


def test_the_heading_gives_only_the_days_that_are_known(golf):
    def heading():
        return re.search("<p>(.*?)</p>", season_page(golf))[1]

    golf.ok("game", "import", "-", "--totals", stdin="Game,Ann,Bob\n1,40,50")
    assert heading() == "1 game"
    golf.ok("game", "import", "-", "--totals", stdin="Date,Ann,Bob\n2024-01-05,41,52")
    assert heading() == "2 games on 2024-01-05"
    golf.ok("game", "import", "-", "--totals", stdin="Date,Ann,Bob\n2024-02-06,43,54")
    assert heading() == "3 games from 2024-01-05 to 2024-02-06"


def test_two_variants_are_told_apart_and_holes_need_no_ender(golf):
    golf.ok("game", "import", "-", "--totals", stdin="Date,Ann,Cy\n2024-01-05,41,52")
    golf.ok("game", "import", "-", stdin="Date,Hole,Ann,Bob\n2024-01-06,1,4,5")
    golf.ok("game", "import", "-", "-v", "ten", "--totals", stdin="Date,Di,Ed\n2024-01-07,1,2")
    rows = cells(season_page(golf))
    start = rows.index(["Player", "Holes", "Holes won", "Average hole", "Best hole"])
    assert rows[start + 1 : start + 3] == [
        ["Ann", "1", "1", "4.0", "4"],
        ["Bob", "1", "0", "5.0", "5"],
    ]
    assert rows[-1] == ["3", "2024-01-07", "Di", "Ten-card Golf: Di 1, Ed 2"]


@pytest.mark.parametrize(("games", "lines"), [(3, 8), (4, 4), (12, 4), (13, 3), (41, 1)])
def test_a_longer_season_has_fewer_lines_to_a_chart(golf, games, lines):
    rows = [
        ["Game", *NAMES[3:11]],
        *([n, *range(3 * n, 3 * n + 80, 10)] for n in range(1, games + 1)),
    ]
    sheet = "\n".join(",".join(map(str, row)) for row in rows)
    golf.ok("game", "import", "-", "--totals", stdin=sheet)
    assert len(charts(season_page(golf))[0].findall("g")) == lines


def test_a_game_with_only_totals_has_no_chart(golf):
    golf.ok("game", "import", "-", "--totals", stdin="Date,Ann,Cy\n2024-01-05,41,52")
    assert charts(golf.ok("game", "show", "--game", 1, "--format", "html").out) == []


def test_a_charts_scale_follows_the_spread_of_the_totals_and_not_their_size(golf):
    golf.ok("game", "import", "-", "--totals", stdin="Game,Ann,Bob\n1,101,109\n2,104,102")
    [chart] = charts(season_page(golf))
    levels = chart.findall("text")[: len(chart.findall("path"))]
    assert [int(level.text) for level in levels] == [100, 102, 104, 106, 108, 110]


def test_long_names_get_different_labels_and_a_guests_line_leads_nowhere(golf):
    names = "Christopher A Robinson,Christopher B Robinson,Guest"
    sheet = f"Date,{names}\n2024-01-05,45,60,50\n2024-01-12,52,38,"
    golf.ok("game", "import", "-", stdin=sheet)
    [chart] = charts(season_page(golf))
    assert len({line.find("text").text for line in chart.findall("g")}) == 3
    assert len(chart.findall("g/path[@class='lead']")) == 2
