from tests.browser.checks import access_faults


def test_the_access_check_finds_small_targets_and_sees_them_mended(browser):
    with browser.new_context() as context:
        page = context.new_page()
        page.set_content(
            """<html lang="en"><title>Keys</title><style>button { padding: 0; width: 9px }</style>
            <main><h1>Keys</h1><button>A</button><button>B</button></main>"""
        )
        assert [rule for rule, _ in access_faults(page)] == ["target-size"] * 2
        page.add_style_tag(content="button { width: 48px; height: 48px }")
        assert access_faults(page) == []
