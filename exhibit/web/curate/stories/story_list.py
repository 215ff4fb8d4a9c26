"""The list of all stories, including drafts and deleted ones."""

from flask import render_template

from exhibit.catalogue.records import Story
from exhibit.catalogue.slugs import make_sort_key
from exhibit.desk.stories.picture_checks import PictureChecker
from exhibit.desk.stories.review import Standing, StoryReview
from exhibit.web import db


def page() -> str:
    checker = PictureChecker(db.get_catalogue())
    stories = checker.catalogue.find(Story, with_deleted=True)
    stories.sort(key=lambda story: (story.deleted, make_sort_key(story.title)))
    return render_template(
        "curate/stories/list.html", reviews=[StoryReview(checker, each) for each in stories]
    )


def get_story_standing(story: Story) -> Standing:
    return StoryReview(PictureChecker(db.get_catalogue()), story).standing
