package.path = arg[1] .. "/?.lua"
local harness = require("harness")
local done, todo = harness.done, harness.todo

done("tecs.vec2.add", function(ax, ay, bx, by)
  return ax + bx, ay + by
end)

todo("moud.cframe.position", function(f)
  error("not written yet")
end)

harness.serve({ name = "my port" })
