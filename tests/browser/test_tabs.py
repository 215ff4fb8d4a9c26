from tests.browser.visitor import PHONE

STATE = """[localStorage.length, sessionStorage.length, document.cookie, "marked" in window,
    matchMedia("(prefers-reduced-motion)").matches]"""


def test_a_reused_tab_keeps_nothing_of_the_last_test(tabs, site):
    requests = []
    with tabs.borrow(PHONE) as first:
        first.on("request", lambda request: requests.append(request.url))
        first.add_init_script("window.marked = true")
        first.emulate_media(reduced_motion="reduce")
        first.route("**/robots.txt", lambda route: route.abort())
        first.goto("/healthz")
        first.evaluate("localStorage.a = sessionStorage.a = document.cookie = 'a=1'")
        assert first.evaluate(STATE) == [1, 1, "a=1", True, True]
    with tabs.borrow(PHONE) as second:
        assert second is first
        assert second.goto("/robots.txt").ok
        assert second.evaluate(STATE) == [0, 0, "", False, False]
    assert [url for url in requests if "robots" in url] == []
