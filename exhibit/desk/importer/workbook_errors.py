"""Turns the spreadsheet libraries' errors into sentences."""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from exhibit.errors import ExhibitError

# A locked xlsx file is wrapped in the container that xls uses, where xlrd finds no workbook.
_LOCKED = re.compile("password|encrypted|find workbook in OLE2", re.IGNORECASE)


@contextmanager
def translate_errors() -> Iterator[None]:
    """Turn any error from reading a workbook into an `ExhibitError` that a curator can act on."""
    warnings.filterwarnings("ignore", module="openpyxl")  # about styles and the like, which are not read
    try:
        yield
    except (ExhibitError, GeneratorExit, KeyboardInterrupt, SystemExit):
        raise
    except MemoryError as error:
        raise ExhibitError("The workbook is too large for this machine’s memory. Save it as CSV.") from error
    except BaseException as error:  # whatever a damaged file happens to cause, a panic in Rust included
        if _LOCKED.search(str(error)):
            raise ExhibitError(
                "The workbook is locked with a password, or is a document and no workbook."
                " Save it as xlsx, with no password."
            ) from error
        raise ExhibitError(
            "The workbook is damaged or cut short. Open it in a spreadsheet and save it again."
        ) from error
