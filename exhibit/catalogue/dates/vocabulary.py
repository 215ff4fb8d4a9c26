"""The words that a date may hold, in English, French and German, in lower case and without accents.

A date with any other word gives no years, since that word might change them.
"""


def _index(phrases_by_token: dict[str, str]) -> dict[str, str]:
    return {each.strip(): token for token, phrases in phrases_by_token.items() for each in phrases.split(",")}


_ENGLISH_ORDINALS = """first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh,
    twelfth, thirteenth, fourteenth, fifteenth, sixteenth, seventeenth, eighteenth, nineteenth, twentieth,
    twenty-first"""
_FRENCH_ORDINALS = """premier, deuxieme, troisieme, quatrieme, cinquieme, sixieme, septieme, huitieme,
    neuvieme, dixieme, onzieme, douzieme, treizieme, quatorzieme, quinzieme, seizieme, dix-septieme,
    dix-huitieme, dix-neuvieme, vingtieme"""
_GERMAN_ORDINAL_STEMS = """erst, zweit, dritt, viert, funft, sechst, siebt, acht, neunt, zehnt, elft, zwolft,
    dreizehnt, vierzehnt, funfzehnt, sechzehnt, siebzehnt, achtzehnt, neunzehnt, zwanzigst"""

ORDINALS = {"premiere": 1, "seconde": 2} | {
    word.strip() + ending: number
    for words, endings in (
        (_ENGLISH_ORDINALS, ("",)),
        (_FRENCH_ORDINALS, ("",)),
        (_GERMAN_ORDINAL_STEMS, ("e", "en", "er", "es")),
    )
    for number, word in enumerate(words.split(","), 1)
    for ending in endings
}

# Each phrase, and the token that stands for it. A phrase whose token is empty does not change the years.
TOKENS = _index(
    {
        "": """c, ca, circa, cca, approx, approximately, about, around, probably, prob, possibly, perhaps,
            likely, presumably, estimated, the, of, in, on, between, dated, date, year, years, vers, env,
            environ, probablement, peut-etre, en, entre, de, du, des, le, la, les, l', d', um, etwa, gegen,
            wohl, vermutlich, ungefahr, zwischen, von, im, am, der, dem, jahr, jahre, jahren, datiert, anno,
            omkring, n.d, s.d, o.j, o. j, no date, undated, not dated, sans date, ohne jahr, undatiert""",
        "-": "to, through, a, au",
        "or": "or, and, &, ou, et, oder, und",
        "before": "before, pre, prior to, earlier than, ante, avant, vor, <",
        "after": "after, post, later than, apres, nach, >",
        "until": "until, till, up to, jusqu'a, jusqu'en, jusqu'au, bis, bis zum",
        "by": """by, not after, no later than, not later than, on or before, in or before, au plus tard,
            pas apres, spatestens, nicht nach, terminus ante quem""",
        "from": """from, since, not before, no earlier than, not earlier than, on or after, in or after,
            depuis, a partir de, a partir du, au plus tot, pas avant, ab, seit, fruhestens, nicht vor,
            terminus post quem""",
        "earlier": "or earlier, or before, and earlier, at the latest, ou avant, oder fruher",
        "later": """or later, or after, and later, and after, later, onwards, onward, at the earliest, ff, +,
            to date, posthumously, ou apres, et apres, ou plus tard, oder spater,
            und spater""",
        "present": "present, now, today, ongoing, nos jours, heute",
        "early": "early, beginning, start, debut, anfang, fruhes, fruhe, fruhen",
        "mid": "mid, middle, milieu, mitte",
        "late": "late, end, fin, ende, spates, spate, spaten",
        "last": "last, latter, final, dernier, derniere, letzte, letztes, letzten",
        "half": "half, moitie, halfte",
        "tierce": "tiers, drittel",
        "quarter": "quarter, quart, viertel",
        "century": """century, centuries, cent, siecle, siecles, jahrhundert, jahrhunderts, jahrhunderte, jh,
            jhs, jhd, jhdt, jahrh""",
        "millennium": "millennium, millennia, millenaire, jahrtausend, jahrtausends",
        "bc": "bc",
        "ad": "ad",
        "month": """january, february, march, april, may, june, july, august, september, october, november,
            december, jan, feb, mar, apr, jun, jul, aug, sep, sept, oct, nov, dec, janvier, fevrier, mars,
            avril, mai, juin, juillet, aout, septembre, octobre, novembre, decembre, janv, fevr, avr, juil,
            januar, janner, februar, marz, juni, juli, oktober, dezember, okt, dez, spring, summer, autumn,
            fall, winter, christmas, easter, printemps, ete, automne, hiver, noel, fruhling, fruhjahr, sommer,
            herbst, weihnachten, ostern""",
        # What happened at the date. The years cover all the events that are named.
        "event": """made, created, designed, design, manufactured, produced, printed, reprinted, reprint,
            print, published, republished, issued, reissued, first published, first issued, first printed,
            edition, impression, negative, negatives, plate, block, cast, modeled, modelled, conceived, drawn,
            painted, engraved, etched, photographed, written, signed, inscribed, postmarked, begun, completed,
            executed, built, exhibited, patented, patent, registered, copyright, ©, revised, reworked,
            retouched, altered, restored, project, original, reproduction, facsimile, replica,
            imprime, publie, edite, fabrique, reedite, gedruckt,
            erschienen, hergestellt, entworfen, entwurf, ausfuhrung, druck, nachdruck""",
    }
) | {word: f"{number}th" for word, number in ORDINALS.items()}

# These look like a place's name, but the year beside them is not when the object was made.
NOT_NAMES = _index(
    {
        "": """acquired, accessioned, bought, purchased, purchase, donated, given, gift, bequeathed, bequest,
            found, excavated, collected, not, prior, acquis, achete, don, erworben, gekauft, schenkung,
            vorkrieg, nachkrieg, prewar, postwar, acquisition, accession, ankauf, erwerb, style, stil, type,
            manner, revival, copy, copie, kopie, imitation, fake, forgery, faux, falschung, restrike, recast,
            reissue, nachguss, abguss, error, wrong, false, falsch, incorrect, spurious, born, birth, died,
            death, depicted, shamsi, jalali, ethiopian, coptic, voor, antes, prima, dopo"""
    }
).keys()

NO_DATE = _index(
    {
        "": """n d, nd, no date, undated, not dated, unknown, date unknown, unknown date, not known,
            date not known, none, n a, s d, sd, sans date, non date, date inconnue, inconnue, o j, o d,
            ohne jahr, ohne datum, undatiert, unbekannt, xxxx, uuuu"""
    }
).keys()
