"""The font files that pages and PDFs use. Each comes from a package on PyPI."""

from importlib import resources as package_files
from typing import NamedTuple


class Font(NamedTuple):
    package: str
    file_name: str
    weight: int | None = None  # the weight to print, if the file is a variable font

    def read(self) -> bytes:
        return package_files.files(self.package).joinpath("files", self.file_name).read_bytes()


# web_fonts.py declares each to browsers.
FONTS = {
    "plain": Font("fontpkg_atkinson_hyperlegible", "AtkinsonHyperlegible-Regular.ttf"),
    "plain-bold": Font("fontpkg_atkinson_hyperlegible", "AtkinsonHyperlegible-Bold.ttf"),
    # The plain font's only zero is slashed, which children misread.
    "zero": Font("fontpkg_figtree", "Figtree[wght].ttf", 400),
    "slab": Font("fontpkg_bitter", "Bitter[wght].ttf", 800),
    "book": Font("fontpkg_spectral", "Spectral-Medium.ttf"),
    "modern": Font("fontpkg_jost", "Jost[wght].ttf", 600),
    "rounded": Font("fontpkg_nunito", "Nunito[wght].ttf", 800),
}
