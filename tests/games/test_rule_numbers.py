import re
from pathlib import Path

HERE = Path(__file__).parent


def test_the_manual_and_the_tests_name_the_same_rules():
    manual = (HERE.parents[1] / "docs" / "rules.md").read_text(encoding="utf-8")
    tests = "".join(path.read_text(encoding="utf-8") for path in HERE.glob("test_*.py"))
    documented = {number.lower() for number in re.findall(r"^\| ((?:OM|HF|P|R)\d+) \|", manual, re.MULTILINE)}
    assert documented == set(re.findall(r"^def test_((?:om|hf|p|r)\d+)_", tests, re.MULTILINE))
