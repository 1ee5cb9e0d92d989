# The operation that `mathspec new backend` writes in full: the first of these that was asked for.
# Each gives its own names to the arguments, and the body of a function in each language.
operations:
  tecs.vec2.add:
    args: [ax, ay, bx, by]
    python: return ax + bx, ay + by
    js: return [ax + bx, ay + by];
    lua: return ax + bx, ay + by
    cpp: return {ax + bx, ay + by};
    csharp: return new[] { ax + bx, ay + by };
  moud.vec3.add:
    args: [a, b]
    python: return [a[0] + b[0], a[1] + b[1], a[2] + b[2]]
    js: return [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
    lua: return { a[1] + b[1], a[2] + b[2], a[3] + b[3] }
    cpp: return {a[0] + b[0], a[1] + b[1], a[2] + b[2]};
    csharp: return new[] { a[0] + b[0], a[1] + b[1], a[2] + b[2] };
  fx2d.FxVec2f.add:
    args: [a, b]
    python: return [a[0] + b[0], a[1] + b[1]]
    js: return [a[0] + b[0], a[1] + b[1]];
    lua: return { a[1] + b[1], a[2] + b[2] }
    cpp: return {a[0] + b[0], a[1] + b[1]};
    csharp: return new[] { a[0] + b[0], a[1] + b[1] };
  std.vec3.add:
    args: [a, b]
    python: return [a[0] + b[0], a[1] + b[1], a[2] + b[2]]
    js: return [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
    lua: return { a[1] + b[1], a[2] + b[2], a[3] + b[3] }
    cpp: return {a[0] + b[0], a[1] + b[1], a[2] + b[2]};
    csharp: return new[] { a[0] + b[0], a[1] + b[1], a[2] + b[2] };
