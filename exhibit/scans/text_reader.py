"""Read the printed words in a picture, with the optional `read` extra and no network."""

import io
import os
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from PIL import Image

from exhibit.errors import ExhibitError

if TYPE_CHECKING:
    from rapidocr import RapidOCR

_PACKAGES = ("rapidocr", "onnxruntime")
# They come inside rapidocr's wheel. Given no path, it would download any that it found missing.
_MODELS = {
    "Det": "PP-OCRv6_det_small.onnx",
    "Cls": "ch_ppocr_mobile_v2.0_cls_mobile.onnx",
    "Rec": "PP-OCRv6_rec_small.onnx",
}
_SMALLEST_SIDE = 320  # a smaller picture is enlarged


class TextLine(NamedTuple):
    """One line of print. Its box is in fractions of the picture's height."""

    text: str
    confidence: float
    left: float
    top: float
    right: float
    bottom: float

    @property
    def is_sideways(self) -> bool:
        return self.bottom - self.top > 1.5 * (self.right - self.left) and len(self.text) > 2

    @property
    def letter_height(self) -> float:
        return self.right - self.left if self.is_sideways else self.bottom - self.top


def is_installed() -> bool:
    return all(map(find_spec, _PACKAGES))


class TextReader:
    """Holds the models in memory, and uses one core."""

    def __init__(self) -> None:
        self._engine = _load_engine()

    def read(self, picture: bytes) -> list[TextLine]:
        from rapidocr.utils.output import RapidOCROutput

        with Image.open(io.BytesIO(picture)) as image:
            found = self._engine(image.convert("RGB"))
            height = image.height
        if not isinstance(found, RapidOCROutput) or found.boxes is None:
            return []
        boxes = np.hstack([found.boxes.min(axis=1), found.boxes.max(axis=1)]) / height
        return [
            TextLine(text, float(score), *box)
            for text, score, box in zip(found.txts or (), found.scores or (), boxes.tolist(), strict=True)
        ]


def _load_engine() -> "RapidOCR":
    # ONNX Runtime reports its use to Microsoft unless this is set before it is imported.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import rapidocr

    paths = {stage: Path(rapidocr.__file__).with_name("models") / name for stage, name in _MODELS.items()}
    if not all(path.is_file() for path in paths.values()):
        raise ExhibitError("The card reader’s models are missing. Install the “read” extra again.")
    return rapidocr.RapidOCR(
        params={
            **{f"{stage}.model_path": str(path) for stage, path in paths.items()},
            "Det.limit_side_len": _SMALLEST_SIDE,
            "EngineConfig.onnxruntime.intra_op_num_threads": 1,
            "EngineConfig.onnxruntime.inter_op_num_threads": 1,
            "Global.log_level": "error",
        }
    )
