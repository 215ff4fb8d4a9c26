"""The OpenAPI description, held to the real replies."""

from jsonschema import Draft202012Validator
from openapi_spec_validator import validate

from exhibit.catalogue.records import MuseumObject


def closed(schema):
    """The same schema, but refusing any key that it does not describe."""
    if not isinstance(schema, dict):
        return schema
    inner = {key: closed(value) for key, value in schema.items()}
    return (
        inner | {"additionalProperties": False} if "required" in schema and "properties" in schema else inner
    )


def test_the_description_is_valid_and_says_exactly_what_the_replies_hold(app, client, catalogue):
    with catalogue.edit("Ann") as edit:
        for number in range(25):
            edit.save(MuseumObject(number=f"A.{number}", status="public", earliest_year=1890))
    described = client.get("/api/openapi.json").json
    validate(described)
    assert described["servers"] == [{"url": "http://localhost"}]
    rules = [rule for rule in app.url_map.iter_rules() if rule.endpoint.startswith("api.")]
    routes = {rule.rule.replace("<slug>", "{slug}") for rule in rules}
    assert routes == {*described["paths"], "/api/openapi.json"}

    asked = {
        "/api/objects": ["", "?page=2", "?q=bun", "?q=netbull", "?decade=1890&sort=title", "?page=0"],
        "/api/objects/{slug}": ["temp-1", "recon-1", "a-1", "nothing"],
        "/api/exhibitions": [""],
        "/api/stories": [""],
        "/api/stories/{slug}": ["sports-and-parrots", "nothing"],
    }
    for path, endings in asked.items():
        promised, met = described["paths"][path]["get"]["responses"], set()
        for ending in endings:
            reply = client.get(path.removesuffix("{slug}") + ending)
            met.add(status := str(reply.status_code))
            schema = promised[status]["content"][reply.mimetype]["schema"]
            Draft202012Validator(closed(schema | {"components": described["components"]})).validate(
                reply.json
            )
            assert reply.headers["Access-Control-Allow-Origin"] == "*"
        assert met == promised.keys()


def test_each_described_parameter_is_heeded_and_next_keeps_them(client, catalogue):
    with catalogue.edit("Ann") as edit:
        for number in range(30):
            edit.save(MuseumObject(number=f"A.{number}", status="public", place="York"))
    usual = client.get("/api/objects").json["results"]
    tried = {"sort": "title", "page": "2", "decade": "1890", "has_pictures": "yes", "playable": "yes"}
    for parameter in client.get("/api/openapi.json").json["paths"]["/api/objects"]["get"]["parameters"]:
        name = parameter["name"]
        assert (
            client.get("/api/objects", query_string={name: tried.get(name, "zzz")}).json["results"] != usual
        )
    last = client.get(client.get("/api/objects?place=York").json["next"]).json
    assert (last["total"], last["page"], len(last["results"]), last["next"]) == (30, 2, 6, None)
