"""JSON reports made to order, for the tests of pages and comparisons."""

import json

HOSTILE = (
    "<script>document.title='x'</script><img src=x> | `a` ``b`` *c* [d](e) {{ f }} $g$ \\| @h :+1: www.i.org"
)
PASSES = [10, 0, 40, 300, 50, 0, 0, 0, 0, 0]


def passing(**more):
    return {"status": "pass", "cases": 400, "failed": 0, "skipped": 0, "failures": []} | more


def failing(*rules, **more):
    failures = [
        {"args": [-0.0, 0.5], "result": 3.25, "rule": rule, "message": "the result is 3.25; it should be 0"}
        for rule in rules or ["definition"]
    ]
    return passing(status="fail", failed=len(failures), failures=failures) | more


def unsupported():
    return passing(status="unsupported", cases=0)


def document(operations, **more):
    """With no `more`, it has only the keys that the interface promises."""
    return {"mathspec": 1, "level": "core", "operations": operations} | more


def save(path, operations, **more):
    path.write_text(json.dumps(document(operations, **more)), encoding="utf-8")
    return path


def crowded():
    """473 operations in 11 groups, with something of everything."""
    ids = [f"engine.Type{place % 11}.operation_with_a_long_name_{place}" for place in range(473)]
    operations = {
        known: passing(share_counts=PASSES, worst_share=place / 1000) for place, known in enumerate(ids)
    }
    wrong = [10, 0, 40, 299, 50, 0, 0, 1, 0, 0]
    degrees = {"says": "behaves as if angles were in degrees", "cause": "degrees", "erratum": "E7 says so"}
    operations |= {known: failing(diagnosis=degrees, share_counts=wrong) for known in ids[:5]}
    operations |= {known: failing(share_counts=wrong) for known in ids[5:60]}
    operations |= {known: unsupported() for known in ids[60:100]}
    operations[ids[100]] = failing("zero", known={"zero": "zero gives NaN on purpose"})
    operations[ids[101]] = passing(allowance=0.002, skipped=17, notes=["too few draws to test"])
    operations[ids[102]] = passing(draws=400, worst_share=1.0, share_counts=[0, 0, 0, 0, 0, 400, 0, 0, 0, 0])
    return document(operations, name="big port", exit_status=1)
