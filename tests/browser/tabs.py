"""Browser tabs for tests. They are reused, because a new one must load and compile every script again."""

from contextlib import ExitStack, contextmanager
from unittest import mock

# Drawing takes much of a test's time, so touch screens are laid out at full size but half as sharp.
TOUCH_SCREEN = {"has_touch": True, "device_scale_factor": 0.5}
_TIMEOUT_MS = 30_000


class TabPool:
    """Lends out tabs for one origin. Each has a browser context of its own, so they share no storage."""

    def __init__(self, browser, origin):
        self._browser, self._origin, self._idle = browser, origin, {}

    @contextmanager
    def borrow(self, viewport, *, fake_clock=False, **options):
        """Yield a tab in which no earlier test has left anything. `options` are those of `new_context`."""
        if fake_clock:  # it cannot be taken out again
            with self._create_context(options) as context:
                context.clock.install()
                yield _resize(context.new_page(), viewport)
            return
        idle = self._idle.setdefault(frozenset(options.items()), [])
        page = idle.pop() if idle else self._create_context(options).new_page()
        with _undo_hooks(page):
            yield _resize(page, viewport)
        _reset(page)
        idle.append(page)

    def _create_context(self, options):
        return self._browser.new_context(base_url=self._origin, **options)


def _resize(page, viewport):
    page.set_viewport_size(viewport)
    return page


@contextmanager
def _undo_hooks(page):
    """On exit, remove the listeners, init scripts and routes that were added to the page meanwhile."""
    on, add_init_script = page.on, page.add_init_script
    with ExitStack() as undo:

        def listen(event, handler):
            on(event, handler)
            undo.callback(page.remove_listener, event, handler)

        def add_script(script):
            undo.enter_context(add_init_script(script))

        undo.enter_context(mock.patch.multiple(page, on=listen, add_init_script=add_script))
        undo.callback(page.unroute_all, behavior="ignoreErrors")
        yield


def _reset(page):
    page.set_default_timeout(_TIMEOUT_MS)
    page.goto("/healthz")  # of the same origin, and runs no script
    page.evaluate("localStorage.clear(); sessionStorage.clear()")
    page.context.clear_cookies()
    page.emulate_media(reduced_motion="null")
