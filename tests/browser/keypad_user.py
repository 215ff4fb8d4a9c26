"""Somebody who cannot see the screen. They have five keys, and know only what has been said to them."""

import re

# A voice that says everything at once, and keeps it.
VOICE = """
window.said = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
    getVoices: () => ["en-GB", "fr-FR"].map((lang) => ({ lang, localService: true })),
    cancel() {},
    speak(utterance) {
        said.push(utterance.text);
        window.onSpoken?.(utterance.text);
        window.lastUtterance = utterance;
        window.lastVolume = utterance.volume;
        if (window.isLongWinded) utterance.onstart();
        else queueMicrotask(() => utterance.onend());
    },
} });"""
_LISTEN = """(wanted) => said.some((line) => new RegExp(wanted).test(line)) && said.splice(0)"""


class KeypadUser:
    def __init__(self, visitor, address):
        visitor.page.add_init_script(VOICE)
        visitor.page.emulate_media(reduced_motion="reduce")  # spares the machine the drawing
        self.page = visitor.open(address).page
        self.visitor, self.heard = visitor, []

    def press(self, key, until="."):
        """What is said after a key, up to and beyond words that match."""
        self.page.keyboard.press(key)
        return self.listen(until)

    def listen(self, until="."):
        lines = self.page.wait_for_function(_LISTEN, arg=until, polling=20).json_value()
        self.heard += lines
        return lines

    def choose(self, name, until="."):
        """Go round the controls until one is called this."""
        for _ in range(60):
            if re.match(name, self.heard[-1]):
                return self.press("Enter", until)
            self.press("ArrowRight")
        raise AssertionError(f"Nothing is called {name}: {self.heard[-60:]}")
