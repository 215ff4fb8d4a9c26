import random

import pytest

from exhibit.catalogue.dates import NO_YEARS, parse_date, parse_years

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
}
MORE_UNDERSTOOD = {
    (1890, 1899): "[189-]|189-?|189?|[189-?]|189u|1890er Jahre|années 1890|les années 1890|1890-talet",
    (1800, 1899): "[18--]|18XX|18??|19. Jahrhundert|19. Jh.|XIXe siècle|XIXᵉ s.|19ème siècle|XIX century",
    (1950, 1959): "195X|195X?",
    (1920, 1939): "192X/193X|192- or 193-|1920er-1930er Jahre",
    (1890, 1909): "1890s-1900s",
    (-350, -350): "-350|-0350|\u2212350|c. -350|350 B.C.",
    (-320, -280): "-320 - -280|-320--280|-0320/-0280|-320 to -280|320–280 v. Chr.",
    (-450, -440): "450/40 BC",
    (-210, -170): "210/200-170 BC",
    (-650, -50): "650-50 BC",
    (-300, -300): "300 v. Chr.|300 av. J.-C.|um 300 v.u.Z.|vers 300 avant notre ère",
    (-500, -401): "Ve siècle av. J.-C.|5. Jh. v. Chr.",
    (-44, -44): "15 March 44 BC",
    (-50, 50): "-50 - 50|50 v. Chr. bis 50 n. Chr.|50 av. J.-C. - 50 apr. J.-C.",
    (60, 110): "AD 60-110|60-110|60-110 CE",
    (150, 300): "150-300",
    (None, 1900): "vor 1900|avant 1900|prior to 1900|not later than 1900|../1900|[..1900]|bis 1900|?-1900"
    "|made before 1900|c. 1900 (or earlier)|before March 1900|/1900",
    (1900, None): "après 1900|nach 1900|1900 onwards|1900/..|1900/|1900-present|no earlier than 1900|1900-?"
    "|1900, printed later|[1900-12..]|1900+|1900 to date",
    (None, 1800): "before the 19th century",
    (1930, 1930): "n.d. [1930]|1930~|1930-03~|1930-XX|1930-03-XX|1930-03-12T10:00:00Z|19300312"
    "|12. März 1930|1er mai 1930"
    "|12.03.1930|12-Mar-1930|1930-Mar-12|October - November 1930|May 26 - 28,1930|3/1930",
    (1950, 1955): "1950-06/1955-08|1950-06-01/1955-08-02|[1950,1952..1955]|{1950,1955}|von 1950 bis 1955"
    "|de 1950 à 1955|from 1950 to 1955|after 1950, before 1955|December 1950 - January 1955|1950--1955",
    (1898, 1902): "1898–02|1898/02",
    (1867, 1899): "fin du XIXe siècle|Ende des 19. Jahrhunderts|last third of the 19th century",
    (1850, 1899): "2. Hälfte 19. Jh.|seconde moitié du XIXe siècle|zweite Hälfte des 19. Jahrhunderts"
    "|2. H. 19. Jh.|2.H.19.Jh.",
    (1867, 1932): "fin XIXe - début XXe siècle|Ende 19./Anfang 20. Jh.",
    (
        1902,
        1902,
    ): "AH 1320/1902 AD|1320 AH (1902)|1902 (1320 H.)|Meiji 35 (1902)|1902 / 5662 AM",
    (1654, 1655): "AH 1065 AD 1654-55|dated A.H. 1065 (AD 1654-1655)",
    (1770, 1770): "Edo period (1603-1867), c. 1770",
    (1700, 1899): "18-19th century|XVIIIe-XIXe siècle|18./19. Jh.",
    (1713, 1799): "18th century, after 1713",
    (1632, None): "c. 1632-1641, printed after 1645",
}
OPEN_TO_ANOTHER_READING = {
    "late 1800s": (1867, 1899),
    "mid-1700s": (1733, 1766),
    "1800s": (1800, 1899),
    "2000s": (2000, 2009),
    "1898-02": (1898, 1898),
    "1903-07": (1903, 1907),
    "450-40 BC": (-450, -440),
    "-1900": (-1900, -1900),
    "1320/1902": (1902, 1902),
    "1320 (1902-3)": (1902, 1903),
    "5660 (1899/1900)": (1899, 1900),
    "120?": (1200, 1209),
    "5660 [1900]": (1900, 1900),
}
# Each date that gives no years, and a part of the reason.
NOT_UNDERSTOOD = {
    "Victorian": "“victorian”",
    "no. 12": "“no”",
    "2nd edition": "no year",
    "99999": "not a possible year",
    "1981.10": "“.”",
    "voor 1900": "“voor”",
    "not 1900": "“not”",
    "1900 (vóór)": "“voor”",
    "1900年以前": "not understood",
    "1950 ± 20": "“±”",
    "300 a.C.": "do not make a date",
    "Meiji period or 1950": "do not make a date",
    "Bengali Era 1320": "“bengali”",
    "19th century in the style of 16th century": "“style”",
    "AH 1320": "another calendar",
    "2500 BP": "another calendar",
    "Showa 12": "another calendar",
    "AH 1320, printed 1950": "another calendar",
    "Hijri (1320)": "“hijri”",
    "1879-11880": "11880",
    "1570-1200": "ends before it starts",
    "1858/2": "ends before it starts",
    "300 BC-200": "BC or AD",
    "1950 (123)": "123",
    "3/4/25": "no century",
    "the 50s": "no century",
    "before 1800, after 1900": "both of its ends",
    "1900 " * 70: "longer than 300",
}


def test_a_date_is_understood_as_curators_write_it():
    expected = {written: years for years, all in UNDERSTOOD.items() for written in all}
    expected |= {written: years for years, all in MORE_UNDERSTOOD.items() for written in all.split("|")}
    assert {written: parse_date(written) for written in expected} == {
        written: (years, "", "") for written, years in expected.items()
    }


def test_another_possible_reading_is_pointed_out():
    for written, years in OPEN_TO_ANOTHER_READING.items():
        assert parse_years(written) == years, written
        assert "but could" in parse_date(written).doubt, written


def test_a_date_with_a_part_that_is_not_understood_gives_no_years_and_says_why():
    for written, reason in NOT_UNDERSTOOD.items():
        assert parse_years(written) == NO_YEARS, written
        assert reason in parse_date(written).problem, written


def test_a_date_that_says_it_is_unknown_is_no_problem():
    for written in ("", "?", "n.d.", "date not known", "[s.d.]", "o. J."):
        assert parse_date(written) == (NO_YEARS, "", ""), written


def test_no_jumble_gives_years_out_of_order_or_out_of_range():
    chance = random.Random(1)
    pieces = [word for each in UNDERSTOOD.values() for written in each for word in written.split()]
    pieces += [word for each in MORE_UNDERSTOOD.values() for word in each.replace("|", " ").split()]
    for _ in range(3000):
        written = chance.choice([" ", "", "-"]).join(chance.choices([*pieces, "0", "9" * 7, "٣"], k=4))
        known = [year for year in parse_years(written) if year is not None]
        assert known == sorted(known), written
        assert all(-10_000_000 <= year <= 9999 for year in known), written


@pytest.mark.parametrize(
    ("written", "years"),
    [
        ("1925-00-00", (1925, 1925)),
        ("dès 1890", (1890, None)),
        ("1890 et après", (1890, None)),
        ("fin XIXe", (1867, 1899)),
        ("19 Jh", (1800, 1899)),
        ("19th century (late)", (1867, 1899)),
        ("20th century, early", (1900, 1932)),
        ("1890-1900s", (1890, 1909)),
        ("1860s (original); 1970s (facsimile)", (1860, 1979)),
        ("Acquired, 1975", (None, None)),
        ("Vorkrieg, 1939", (None, None)),
    ],
)
def test_a_registrars_spellings(written, years):
    assert parse_date(written).years == years


def test_a_leading_word_that_is_taken_for_a_name_is_pointed_out():
    reading = parse_date("Paris, April 1930")
    assert (reading.years, "“Paris” is taken as a name" in reading.doubt) == ((1930, 1930), True)
    reading = parse_date("Early Classic, 150- 300 AD")
    assert (reading.years, bool(reading.doubt)) == ((150, 300), True)


def test_a_place_or_an_occasion_after_the_date_is_pointed_out_as_a_name():
    named = {
        "1890, London": (1890, 1890),
        "1935 (Silver Jubilee)": (1935, 1935),
        "c. 1890s; Frankfurt am Main, Germany": (1890, 1899),
        "1911 (Coronation of George V)": (1911, 1911),
        "printed in St. Petersburg, 1905": (1905, 1905),
        "late 19th century, Stoke-on-Trent.": (1867, 1899),
        "1850-1900, printed 1875, La Rochelle": (1850, 1900),
        "before 1900 (Nürnberg)": (None, 1900),
    }
    for written, years in named.items():
        assert (parse_years(written), "taken as a name" in parse_date(written).doubt) == (years, True), (
            written
        )
    unclear = (
        "1975 (Acquired)|1890 (Copy)|1750 (Rococo Style)|1320 (Tehran)|1950 (Saka)|1890, london|1900 Voor"
    )
    for written in unclear.split("|"):
        assert parse_date(written).problem, written
