import mathspec
from mathspec.kit import BiasedSampler, require

report = mathspec.check("port.py", ops="tecs.vec2.normalize", count=100)
result = report.operations["tecs.vec2.normalize"]
assert (report.conforms, report.exit_status, report.missing) == (False, 1, [])
assert report.with_status("fail") == [result]
assert result.failed == result.failed_by_rule["zero-vector"] > 0
assert (result.unexpected[0].answer, result.unexpected[0].expected) == ({"result": [1, 0]}, {"result": [0, 0]})
assert "zero-vector" in mathspec.summary(report)

assert mathspec.check({"tecs.vec2.dot": lambda a, b, c, d: a * c + b * d}, ops=["tecs.vec2.dot"], count=20).conforms
assert mathspec.verify("found.jsonl").operations["tecs.vec2.rotate"].failures[0].args == [0, 1, 1]

(answer,) = mathspec.evaluate("tecs.vec2.length", [3, 4]).answers
assert answer.low < answer.result == 5 < answer.high
assert len(mathspec.operations(ops="tecs.*")) == 18
assert "zero-vector" in mathspec.describe("tecs.vec2.normalize")
assert (mathspec.Vec([1, 2]) * 2).y == mathspec.Record(x=4).x
assert BiasedSampler("low", "moud.random.*", "it were low", lambda rng, n: rng.random(n) / 2).name == "low"
require("hunt", "json")
try:
    mathspec.describe("no.such.operation")
except mathspec.MathspecError:
    pass
else:
    raise AssertionError("an unknown operation was described")
