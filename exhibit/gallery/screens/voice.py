"""Text to speech with Piper or eSpeak NG, for a browser that has no voice of its own."""

import os
import shutil
import subprocess
import tempfile
import threading
from contextlib import suppress
from pathlib import Path

from exhibit.data_folder import DataFolder

MAX_SPEECH_LENGTH = 300
_TIMEOUT_SECONDS = 15
_WAV_HEADER_BYTES = 44

# Piper takes seconds. Two at once would leave the server no thread for the game.
_piper_lock = threading.Lock()


def can_speak(data: DataFolder, language: str) -> bool:
    return bool(
        _build_piper_command(data, language, is_fast=False) or _build_espeak_command(language, is_fast=False)
    )


def synthesize_speech(data: DataFolder, text: str, language: str, *, is_fast: bool = False) -> bytes | None:
    """Return a WAV file from the best engine that works. `language` is a locale, such as en_GB."""
    # Both engines would take what is in double brackets for phonemes.
    line = " ".join("".join(c if c.isprintable() and c not in "[]" else " " for c in text).split())
    if _piper_lock.acquire(blocking=False):
        try:
            if sound := _run_engine(_build_piper_command(data, language, is_fast), line):
                return sound
        finally:
            _piper_lock.release()
    return _run_engine(_build_espeak_command(language, is_fast), line)


def _run_engine(command: list[str] | None, line: str) -> bytes | None:
    """Run a command with `line` as input and an output path appended. Return the WAV, or None."""
    if command is None:
        return None
    with suppress(OSError, subprocess.SubprocessError), tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "speech.wav")
        subprocess.run(
            [*command, str(path)],
            input=line.encode(),
            # Piper is a Python program, which on Windows would read its input in the local code page.
            env=os.environ | {"PYTHONIOENCODING": "utf-8"},
            capture_output=True,
            timeout=_TIMEOUT_SECONDS,
            check=True,
        )
        if len(sound := path.read_bytes()) > _WAV_HEADER_BYTES:
            return sound
    return None


def _build_piper_command(data: DataFolder, language: str, is_fast: bool) -> list[str] | None:
    voices, base_language = data.root / "voices", language.partition("_")[0]
    models = [*sorted(voices.glob(f"{language}-*.onnx")), *sorted(voices.glob(f"{base_language}_*.onnx"))]
    if not models or not (piper := shutil.which("piper")):
        return None
    return [piper, "--model", str(models[0]), "--length_scale", "0.7" if is_fast else "1", "--output_file"]


def _build_espeak_command(language: str, is_fast: bool) -> list[str] | None:
    if not (espeak := shutil.which("espeak-ng")):
        return None
    base_language = language.partition("_")[0]
    voice = "en-gb" if base_language == "en" else base_language
    return [espeak, "--stdin", "-b", "1", "-v", voice, "-s", "240" if is_fast else "160", "-w"]
