from flask import Flask, url_for

from exhibit.web import language

LINKS = [
    ("browse.object.page", {"slug": "one"}),
    ("browse.object.page", {"slug": "two", "_anchor": "back"}),
    ("browse.object.page", {"slug": "é ?"}),
    ("browse.object.page", {"slug": "one", "_external": True}),
    ("browse.object.part", {"slug": "three", "part": "three", "language": "de"}),
    ("browse.collection.page", {"q": None, "maker": ["A & B", "C"], "page": 2}),
]


def test_a_remembered_address_is_the_one_that_flask_would_build(app):
    for base_url in ("http://localhost", "https://example.org", "https://example.org/games"):
        for code in ("en", "fr", "en"):
            with app.test_request_context(base_url=base_url):
                language.use(code)
                for endpoint, values in LINKS:
                    assert url_for(endpoint, **values) == Flask.url_for(app, endpoint, **values)


def test_a_second_objects_link_is_not_built_afresh(app):
    built = []
    app.url_defaults(lambda endpoint, _values: built.append(endpoint))
    with app.test_request_context():
        assert [url_for("api.one_object", slug=slug) for slug in "ab"] == ["/api/objects/a", "/api/objects/b"]
    assert built == ["api.one_object"]
