"""Most tests make an application of their own, which would compile every template and route afresh."""

import pytest
from flask import Flask
from jinja2 import FileSystemBytecodeCache
from werkzeug.routing import Rule


@pytest.fixture(scope="session", autouse=True)
def compiled_once(tmp_path_factory):
    templates, builders = FileSystemBytecodeCache(str(tmp_path_factory.mktemp("templates"))), {}
    create_environment, compile_builder = Flask.create_jinja_environment, Rule._compile_builder

    def environment(app):
        made = create_environment(app)
        made.bytecode_cache = templates
        return made

    def builder(rule, append_unknown):
        key = (rule.rule, repr(rule.defaults), append_unknown)
        if key not in builders:
            builders[key] = compile_builder(rule, append_unknown)
        return builders[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Flask, "create_jinja_environment", environment)
        patch.setattr(Rule, "_compile_builder", builder)
        yield
