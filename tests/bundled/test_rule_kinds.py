"""Each rule of the three manuals says whether it is maths or policy, which decides its failures' grade."""

from pathlib import Path

import pytest
import yaml

from mathspec.spec.suite import open_suite

SPEC = Path(__file__).parents[2] / "spec"
FILES = [path for folder in ("common", "tecs", "fx2d", "moud") for path in (SPEC / folder).glob("*.yaml")]


def judging_rules():
    """The rules and properties as they are written, before the default for `kind` is filled in."""
    for path in FILES:
        written = yaml.safe_load(path.read_bytes())
        for owner, entry in (written.get("templates", {}) | written.get("operations", {})).items():
            for name, rule in [*entry.get("rules", {}).items(), *entry.get("properties", {}).items()]:
                if rule.get("basis") != "open":
                    yield f"{path.name}: {owner}/{name}", rule


def test_every_rule_that_judges_is_marked_and_every_error_is_policy():
    rules = dict(judging_rules())
    assert len(rules) > 100
    assert [place for place, rule in rules.items() if rule.get("kind") not in ("maths", "policy")] == []
    assert [place for place, rule in rules.items() if "raises" in rule and rule["kind"] != "policy"] == []


@pytest.mark.parametrize(
    ("op", "rule", "is_policy"),
    [
        ("tecs.vec2.normalize", "zero-vector", True),
        ("moud.math.lerp", "unclamped", True),
        ("tecs.vec2.signedAngleBetween", "half-turn", True),
        # Either end passes here, so an answer that fails is at neither.
        ("moud.angle.wrap", "half-turn", False),
        ("moud.quat.fromTo", "opposite", False),
        ("moud.math.approach", "arrives", False),
    ],
)
def test_the_mark_reaches_the_operation(op, rule, is_policy):
    assert open_suite().spec.operation(op).rules[rule].is_policy == is_policy
