from tests.browser.page_checks import find_axe_violations


def test_the_access_check_finds_small_targets_and_sees_them_mended(browser):
    with browser.new_context() as context:
        page = context.new_page()
        page.set_content(
            """<html lang="en"><title>Keys</title><style>button { padding: 0; width: 9px }</style>
            <main><h1>Keys</h1><button>A</button><button>B</button></main>"""
        )
        assert [rule for rule, _ in find_axe_violations(page)] == ["target-size"] * 2
        page.add_style_tag(content="button { width: 48px; height: 48px }")
        assert find_axe_violations(page) == []
