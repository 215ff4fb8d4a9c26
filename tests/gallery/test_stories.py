"""A step follows the picture that is at its place today."""

import pytest
from PIL import Image

from exhibit.catalogue.records import MuseumObject, Part, RecordError, Scan, Step, build_validated
from exhibit.gallery.object_finder import ObjectFinder
from exhibit.gallery.stories import build_shown_step
from tests.support import change, rescan


@pytest.fixture
def step(catalogue):
    return catalogue.find(Step, kind="find")[0]


def show(catalogue, step, audience="web", **options):
    return build_shown_step(ObjectFinder(catalogue, audience, **options), step)


def test_every_shipped_step_has_its_pictures_and_boxes(catalogue):
    for step in catalogue.find(Step):
        shown = show(catalogue, step)
        assert shown.kind == step.kind
        assert [(each.region, each.is_outdated) for each in shown.details] == [
            (each.region, False) for each in step.details
        ]
        assert 25 <= len(step.text.split()) <= 45


def test_a_replaced_picture_is_shown_whole_and_no_longer_asks_its_question(catalogue, data, step, tmp_path):
    Image.new("RGB", (60, 90), "blue").save(tmp_path / "real.png")
    scan = rescan(data, catalogue, catalogue.get(Part, step.details[0].part_id), tmp_path / "real.png")
    shown = show(catalogue, step)
    assert (shown.kind, shown.details[0].picture.scan, shown.details[0].region) == ("look", scan, None)


@pytest.mark.parametrize(
    ("values", "keeps_box"),
    [({"rotation": 180}, False), ({"largest_side": 300}, True), ({"alt_text": "New"}, True)],
)
def test_a_box_lasts_until_the_picture_is_recut(catalogue, step, values, keeps_box):
    change(catalogue, Scan, {"id": show(catalogue, step).details[0].picture.scan.id}, **values)
    assert bool(show(catalogue, step).details[0].region) == keeps_box


def test_a_step_goes_without_a_picture_that_its_audience_may_not_see(catalogue, step):
    change(catalogue, Scan, {"id": show(catalogue, step).details[0].picture.scan.id}, on_web=False)
    assert (show(catalogue, step).details, show(catalogue, step, "kiosk").kind) == ([], "find")
    change(catalogue, MuseumObject, {"id": step.details[0].object_id}, status="draft")
    assert show(catalogue, step, "kiosk").details == []
    assert show(catalogue, step, "kiosk", with_drafts=True).kind == "find"


@pytest.mark.parametrize(
    "region", [(0.5, 0.5, 0.6, 0.1), (0, 0, 0, 1), (-0.1, 0, 1, 1), (0, 0, float("nan"), 1)]
)
def test_a_box_must_lie_inside_its_picture(region):
    with pytest.raises(RecordError):
        build_validated(Step, {"story_id": 1, "title": "A", "details": [{"object_id": 1, "region": region}]})
