import pytest

from exhibit.web.markdown import render_markdown, strip_markdown


@pytest.mark.parametrize(
    "text",
    ["<script>alert(1)</script>", "<img src=x onerror=alert(1)>", "[a](javascript:alert(1))", "![a](x.png)"],
)
def test_markup_and_scripts_stay_text(text):
    html = render_markdown(text)
    assert [each for each in ("<script", "<img", 'href="javascript') if each in html] == []


def test_emphasis_lists_and_links_are_rendered_and_the_kiosk_has_no_links():
    text = "*One* [two](https://example.org)\n\n- three\n- **four**"
    assert render_markdown(text).split() == [
        *("<p><em>One</em>", "<a", 'href="https://example.org">two</a></p>'),
        *("<ul>", "<li>three</li>", "<li><strong>four</strong></li>", "</ul>"),
    ]
    assert render_markdown(text, with_links=False).startswith("<p><em>One</em> two</p>")
    assert strip_markdown(text) == "One two\n\nthree\n\nfour"
