"""Builds a story with every kind of step, for tests that must not depend on the shipped ones."""

from PIL import Image, ImageDraw

from exhibit.catalogue.records import Detail, Entry, Placement, Region, Step, Story
from exhibit.gallery.exhibitions import find_default_exhibition
from tests.pictures import publish_picture

PAPER = (240, 228, 205)
SUN = Region(0.6, 0.1, 0.3, 0.2)
HOUSE = Region(0.1, 0.6, 0.4, 0.3)


def draw_landscape(size=(400, 600)):
    """A yellow sun and a red house, outlined in black."""
    image, (width, height) = Image.new("RGB", size, PAPER), size
    for (x, y, across, down), colour in ((SUN, (235, 195, 40)), (HOUSE, (190, 40, 35))):
        box = (x * width, y * height, (x + across) * width, (y + down) * height)
        ImageDraw.Draw(image).rectangle(box, colour, (25, 25, 25), width // 40)
    return image


def point_at(catalogue, picture, region=None):
    [placement] = catalogue.find(Placement, scan_id=picture.scan.id)
    return Detail(object_id=placement.object_id, region=region, chosen_on=picture.fingerprint)


def build_story(catalogue, steps, **values):
    """Publish a story of these steps' fields, as `tale`, in the default exhibition."""
    with catalogue.edit("A curator") as edit:
        story = edit.save(Story(**{"slug": "tale", "title": "A tale", "status": "public"} | values))
        for position, step in enumerate(steps):
            edit.save(Step(story_id=story.id, position=position, **step))
        edit.save(Entry(exhibition_id=find_default_exhibition(catalogue).id, story_id=story.id, position=99))
    return story


def build_landscape_story(data, catalogue, size=(400, 600), **values):
    """Return the picture that all its steps show."""
    terms = {"alt_text": "A sun over a house.", "credit": "Lent by Ann", "stand_in": True}
    picture = publish_picture(data, catalogue, draw_landscape(size), **terms)
    whole, sun, house = (point_at(catalogue, picture, region) for region in (None, SUN, HOUSE))
    question = {"text": "Can you find the sun?", "hint": "It is in the sky.", "answer": "The sun is square."}
    steps = [
        {"title": "Home", "text": "A *red* [house](https://example.org). <b>Bold</b>", "details": (house,)},
        {"title": "Both", "kind": "compare", "details": (house, sun)},
        {"title": "Search", "kind": "find", "details": (sun,), **question},
        {"title": "Printing", "kind": "inks", "text": "One colour at a time.", "details": (whole,)},
    ]
    build_story(catalogue, steps, sources="Our own eyes.", **values)
    return picture
