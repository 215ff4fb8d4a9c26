"""The form for a game's rules, appearance and text."""

import re
from typing import Any, Self

import wtforms
from markupsafe import Markup
from wtforms.validators import ValidationError
from wtforms.widgets import RadioInput

from exhibit.catalogue.records import GameRecord
from exhibit.catalogue.records.fields import MAX_NAME_LENGTH
from exhibit.desk.games.builder import DEFAULT_COUNTERS, DEFAULT_STAKE
from exhibit.desk.games.review import GameReview
from exhibit.gallery import contrast
from exhibit.gallery.tables.set_up import MAX_STAKE
from exhibit.games.registry import RULE_SETS, get_rule_set
from exhibit.games.rule_set import AnyRuleSet
from exhibit.web import db
from exhibit.web.curate import forms
from exhibit.web.curate.record_fields import build_form_field

_TEXT_FIELDS = ("title", "tagline", "odd_card_name", "rules", "rulings", "context_note")
_COVER_FIELDS = ("cover_1", "cover_2", "cover_3")


class _RuleSetInput(RadioInput):
    """A radio button that lists its rule set's features, so that the CSS can hide the others' fields."""

    def __call__(self, field: wtforms.Field, **attributes: object) -> Markup:
        return super().__call__(
            field, data_features=" ".join(get_rule_set(field.data).features), **attributes
        )


class GameForm(forms.Form):
    title = forms.build_text_field("Title", max_length=MAX_NAME_LENGTH, required=True)
    tagline = build_form_field(GameRecord, "tagline")
    online_only = forms.build_checkbox("Online only", "No kiosk offers it, whichever exhibitions list it.")
    rule_set = wtforms.RadioField("How it is played", option_widget=_RuleSetInput())
    odd_card_name = build_form_field(GameRecord, "odd_card_name")
    mixed_sizes = forms.build_checkbox(
        "The families differ in size", "Tick this only if the pack was made so, not if cards are lost."
    )
    counters = forms.WholeNumberField("Counters for each player", minimum=1, maximum=100, required=True)
    stake = forms.WholeNumberField(
        "Counters that each puts in the pool", minimum=1, maximum=MAX_STAKE, required=True
    )
    colour = wtforms.ColorField("Cloth colour", description="It must be dark enough for pale lettering.")
    cover_1 = forms.build_choice_field("Left", {}, as_list=True)
    cover_2 = forms.build_choice_field("Middle", {}, as_list=True)
    cover_3 = forms.build_choice_field("Right", {}, as_list=True)
    back_of = wtforms.RadioField("The back of every card", validate_choice=False)
    rules = forms.build_textarea(
        "The old rules", "Only if this game’s differ from those in the pack’s record."
    )
    rulings = build_form_field(GameRecord, "rulings")
    context_note = build_form_field(GameRecord, "context_note")

    @classmethod
    def for_record(cls, review: GameReview) -> Self:
        game = review.game
        form = cls.from_request(
            **{name: getattr(game, name) for name in (*_TEXT_FIELDS, "rule_set", "colour")},
            **{name: str(part_id) for name, part_id in zip(_COVER_FIELDS, game.cover, strict=False)},
            online_only=not game.on_kiosk,
            mixed_sizes=game.mixed_sizes,
            counters=game.counters or DEFAULT_COUNTERS,
            stake=game.stake or DEFAULT_STAKE,
            back_of=str(game.back_of if game.back_of in review.backs else next(iter(review.backs), "")),
        )
        parts = {str(each.part.id): each.part.title[:80] or "Untitled" for each in review.shown.parts}
        for cover in (form.cover_1, form.cover_2, form.cover_3):
            cover.choices = _build_choices({"": "None"} | parts)
            cover.validate_choice = False  # a card may have been deleted since
        form.rule_set.choices = [_build_rule_set_choice(each) for each in RULE_SETS.values()]
        form.back_of.choices = _build_choices({str(part_id): "" for part_id in review.backs})
        rule_set = RULE_SETS.get(form.rule_set.data)
        if rule_set and rule_set.is_our_way:
            form.rules.label.text = "Our way to play"
            form.rules.description = "Shown and printed in place of the pack’s own rules."
        if rule_set and "counters" not in rule_set.features:
            # These fields are hidden, so errors in them could not be fixed.
            form.counters.process(None, DEFAULT_COUNTERS)
            form.stake.process(None, DEFAULT_STAKE)
        return form

    def validate_colour(self, field: wtforms.Field) -> None:
        if not re.fullmatch("#[0-9A-Fa-f]{6}", field.data or ""):
            raise ValidationError("Give a colour such as #1D5545.")
        if (darker := contrast.darken_for_cloth(field.data)) != field.data.upper():
            raise ValidationError(f"Lettering would be hard to read on this. A darker shade is {darker}.")

    def validate_stake(self, _field: wtforms.Field) -> None:
        if self.counters.number and (self.stake.number or 0) > self.counters.number:
            raise ValidationError("A player cannot put in more counters than they have.")

    def to_record_values(self, review: GameReview) -> dict[str, Any]:
        """Return the form's data converted to record values."""
        game, rule_set = review.game, get_rule_set(self.rule_set.data)
        has_counters = "counters" in rule_set.features
        parts = {str(each.part.id): each.part.id for each in review.shown.parts}
        colour = str(self.colour.data).upper()
        values: dict[str, Any] = {name: self[name].data for name in (*_TEXT_FIELDS, "rule_set")} | {
            "on_kiosk": not self.online_only.data,
            "mixed_sizes": "mixed-sizes" in rule_set.features and bool(self.mixed_sizes.data),
            "counters": self.counters.number if has_counters else 0,
            "stake": self.stake.number if has_counters else 0,
            "cover": list(
                dict.fromkeys(parts[self[name].data] for name in _COVER_FIELDS if self[name].data in parts)
            ),
            # Browsers submit the colour in lower case, which should not count as a change.
            "colour": game.colour if game.colour.upper() == colour else colour,
        }
        back_of = parts.get(self.back_of.data)
        if back_of and (game.back_of or back_of != next(iter(review.backs), None)):
            values["back_of"] = back_of
        for name in ("tagline", "rules"):
            if review.rule_set and values[name] == getattr(review.rule_set.desk, name):
                values[name] = getattr(rule_set.desk, name)
        return values


def _build_rule_set_choice(rule_set: AnyRuleSet) -> wtforms.SelectChoice:
    """Label a rule set, with the title of a published game as an example if there is one."""
    label = f"{rule_set.desk.name.capitalize()}: {rule_set.desk.summary}"
    if games := db.get_catalogue().find(GameRecord, rule_set=rule_set.name, status="public"):
        label += f", as in {games[0].title}"
    return wtforms.SelectChoice(rule_set.name, label)


def _build_choices(labels: dict[str, str]) -> list[wtforms.SelectChoice]:
    return [wtforms.SelectChoice(*pair) for pair in labels.items()]
