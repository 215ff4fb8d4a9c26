"""The licence that other software is given is the one that the curator named."""

import pytest

from exhibit.catalogue.records import MuseumObject, Scan
from exhibit.web.metadata import find_rights_url
from tests.support import change
from tests.web.test_iiif_presentation import add_with_picture

LICENCES = "creativecommons.org/licenses"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("by-sa/3.0/de", "by-sa/3.0/de"),
        ("by-sa/3.0/de/", "by-sa/3.0/de"),
        ("BY-SA/3.0/DE", "by-sa/3.0/de"),
        ("by-sa/3.0/de/deed.en", "by-sa/3.0/de"),
        ("by-sa/3.0/de/legalcode", "by-sa/3.0/de"),
        ("by/3.0/igo", "by/3.0/igo"),
        ("by-nc/2.0/uk?ref=chooser", "by-nc/2.0/uk"),
        ("by/2.5/scotland/", "by/2.5/scotland"),
        ("by-sa/3.0", "by-sa/3.0"),
        ("by-sa/3.0/deed.de", "by-sa/3.0"),
        ("by-sa/3.0/legalcode.de", "by-sa/3.0"),
        ("by-sa/3.0/rdf", "by-sa/3.0"),
        ("by/4.0/de", "by/4.0"),
    ],
)
def test_a_port_is_kept_and_a_translation_is_not(typed, meant):
    for text in (f"http://{LICENCES}/{typed}", f"Our studio (https://www.{LICENCES}/{typed})."):
        assert find_rights_url(text) == f"http://{LICENCES}/{meant}/"


def test_two_ports_of_one_licence_are_two_licences():
    assert find_rights_url(f"https://{LICENCES}/by/3.0/de or https://{LICENCES}/by/3.0/at") is None


def test_a_rights_statement_is_named_by_its_vocabulary():
    typed = "https://rightsstatements.org/page/InC-EDU/1.0/?language=de"
    assert find_rights_url(typed) == "http://rightsstatements.org/vocab/InC-EDU/1.0/"


def test_a_ported_licence_is_published_as_ported_everywhere(client, catalogue):
    rights = f"https://{LICENCES}/by-sa/3.0/de"
    change(catalogue, Scan, add_with_picture(catalogue, "X.1"), rights=rights)
    change(catalogue, MuseumObject, {"number": "X.1"}, rights=rights)
    for path in (
        "/objects/x-1",
        "/api/objects/x-1",
        "/api/linked-art/x-1.json",
        "/iiif/objects/x-1/manifest.json",
        "/oai?verb=ListRecords&metadataPrefix=oai_dc",
    ):
        text = client.get(path).text
        assert text.count("by-sa/3.0") == text.count("by-sa/3.0/de") > 0, path
