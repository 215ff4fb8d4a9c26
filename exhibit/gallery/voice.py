"""Speech from an engine on this computer, for a browser that has no voice of its own."""

import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from exhibit.data_folder import DataFolder

MOST_CHARACTERS = 300
_LONGEST_SECONDS = 15
_WAV_HEADER_BYTES = 44


def can_speak(data: DataFolder, language: str) -> bool:
    return any(_commands(data, language, is_fast=False))


def spoken(data: DataFolder, text: str, language: str, *, is_fast: bool = False) -> bytes | None:
    """A WAV file from the best engine that works. `language` is a locale, such as en_GB."""
    # Both engines would take what is in double brackets for phonemes.
    line = " ".join("".join(c if c.isprintable() and c not in "[]" else " " for c in text).split())
    for command in _commands(data, language, is_fast):
        with suppress(OSError, subprocess.SubprocessError), tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "speech.wav")
            subprocess.run(
                [*command, str(path)],
                input=line.encode(),
                capture_output=True,
                timeout=_LONGEST_SECONDS,
                check=True,
            )
            if len(sound := path.read_bytes()) > _WAV_HEADER_BYTES:
                return sound
    return None


def _commands(data: DataFolder, language: str, is_fast: bool) -> Iterator[list[str]]:
    """Each reads text from its input, and writes to the file whose name is added."""
    tongue = language.partition("_")[0]
    voices = data.root / "voices"
    models = [*sorted(voices.glob(f"{language}-*.onnx")), *sorted(voices.glob(f"{tongue}_*.onnx"))]
    if models and (piper := shutil.which("piper")):
        pace = "0.7" if is_fast else "1"
        yield [piper, "--model", str(models[0]), "--length_scale", pace, "--output_file"]
    if espeak := shutil.which("espeak-ng"):
        voice = "en-gb" if tongue == "en" else tongue
        yield [espeak, "--stdin", "-b", "1", "-v", voice, "-s", "240" if is_fast else "160", "-w"]
