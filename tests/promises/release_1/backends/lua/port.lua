-- A mathspec backend. Write an operation, then change its `todo` to `done`.
--
-- `mathspec show OPERATION` gives an operation's rules. Answer with a table or with several values. An index,
-- as an argument or an answer, starts at 0. For an error, call error("invalid_argument"), "out_of_range"
-- or "runtime_error".
package.path = (arg[0]:match("^.*[/\\]") or "") .. "?.lua;" .. package.path
local harness = require("harness")
local done, todo = harness.done, harness.todo

-- The sum of two vectors.
-- (ax: f64, ay: f64, bx: f64, by: f64) -> [f64, f64]
done("tecs.vec2.add", function(ax, ay, bx, by)
  return ax + bx, ay + by
end)

-- Where the frame is.
-- (f: {position: [f64, f64, f64], rotation: [f64, f64, f64, f64]}) -> [f64, f64, f64]
todo("moud.cframe.position", function(f)
  error("not written yet")
end)

-- Add `precision = "f32"` if the port computes in single precision throughout.
harness.serve({ name = "my port" })
