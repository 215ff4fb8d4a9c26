import random

import pytest

from exhibit.catalogue.dates import parse_years

UNDERSTOOD = {
    (1930, 1930): [
        "1930",
        "c. 1930",
        "ca.1930",
        "c1930",
        "[1930?]",
        "12 March 1930",
        "March 12th, 1930",
        "12/03/1930",
        "1930-03-12",
        "1930-03",
        "late 1930",
        "3-4 May 1930",
    ],
    (1930, 1939): ["c. 1930s", "1930’s", "the 1930s"],
    (1950, 1955): [
        "1950-55",
        "1950–5",
        "1950 - 1955",
        "1950/55",
        "c.1950-c.1955",
        "between 1950 and 1955",
        "1950, printed 1955",
    ],
    (1895, 1915): ["1895-15"],
    (1930, 1949): ["1930s-40s", "1930s or 1940s"],
    (1937, 1939): ["late 1930s"],
    (1800, 1899): ["19th century", "Nineteenth Century", "C19", "19th c."],
    (1867, 1899): ["late 19th century", "Late 19th-century"],
    (1833, 1866): ["mid-19th century", "middle of the 19th century"],
    (1833, 1899): ["mid to late 19th century"],
    (1867, 1932): ["late 19th - early 20th century", "late 19th century to early 20th century"],
    (1850, 1899): ["second half of the 19th century"],
    (1875, 1899): ["last quarter of the nineteenth century"],
    (2000, 2099): ["twenty-first century"],
    (None, 1900): ["before 1900", "pre-1900", "1900 or earlier"],
    (1900, None): ["after 1900", "1900-", "1900 or later"],
    (-300, -200): ["300-200 BC", "c. 300 B.C.E. - 200 B.C.E."],
    (-500, -401): ["5th century BC"],
    (-50, 50): ["50 BC - AD 50", "50 BCE–50 CE"],
    (-10000, -10000): ["10,000 BC"],
    (-1570, -1293): ["Dynasty 18 (ca. 1570-1293 BC)"],
    (-400, -201): ["4th-3rd century BC"],
    (1100, 1199): ["Second Period, the12th century"],
    (618, 907): ["Tang dynasty (618-907)"],
    None: ["", "n.d.", "date not known", "Victorian", "no. 12", "2nd edition", "99999", "1981.10"],
}


@pytest.mark.parametrize(
    ("written", "meant"), [(each, meant) for meant, all in UNDERSTOOD.items() for each in all]
)
def test_a_date_is_understood_as_curators_write_it(written, meant):
    assert parse_years(written) == meant


def test_no_jumble_gives_years_out_of_order_or_out_of_range():
    chance = random.Random(1)
    pieces = [word for each in UNDERSTOOD.values() for written in each for word in written.split()]
    for _ in range(3000):
        written = chance.choice([" ", "", "-"]).join(chance.choices([*pieces, "0", "9" * 7, "٣"], k=4))
        known = [year for year in parse_years(written) or () if year is not None]
        assert known == sorted(known), written
        assert all(-10_000_000 <= year <= 9999 for year in known), written
