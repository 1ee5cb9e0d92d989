# Where Shapely 2.2.0 departs from the spec. An entry that starts passing, or grows, fails the run.
mathspec: 2
core:
  fx2d.FxShape.__vertices:
    capsule-without-size:
      reason: Shapely accepts a geometry of no size.
      failed: 9
      calls: 580
      error: .inf
      grade: differs
    circle-without-radius:
      reason: Shapely accepts a geometry of no size.
      failed: 7
      calls: 580
      error: .inf
      grade: differs
    edge-without-length:
      reason: Shapely accepts a geometry of no size.
      failed: 4
      calls: 580
      error: .inf
      grade: differs
    negative-size:
      reason: Shapely accepts negative sizes, and a negative buffer shrinks the shape.
      failed: 40
      calls: 580
      error: .inf
      grade: differs
    not-convex:
      reason: Shapely accepts concave and self-crossing outlines.
      failed: 91
      calls: 580
      error: .inf
      grade: differs
    polygon-without-area:
      reason: Shapely accepts a geometry of no size.
      failed: 10
      calls: 580
      error: .inf
      grade: differs
    rectangle-without-area:
      reason: Shapely accepts a geometry of no size.
      failed: 5
      calls: 580
      error: .inf
      grade: differs
    too-few-vertices:
      reason: Shapely accepts an empty polygon, and asking for its centroid's coordinates raises GEOSException.
      failed: 2
      calls: 580
      error: .inf
      grade: differs
    too-small:
      reason: Shapely accepts a geometry of no size.
      failed: 9
      calls: 580
      error: .inf
      grade: differs
    definition:
      reason: A last vertex that repeats the first is taken as the closing of the ring, and is not kept.
      failed: 8
      calls: 580
      error: .inf
      grade: breaks
      under: [vertex-order]
  fx2d.FxShape.area:
    capsule-without-size:
      reason: Shapely accepts a geometry of no size.
      failed: 4
      calls: 580
      error: .inf
      grade: differs
    circle-without-radius:
      reason: Shapely accepts a geometry of no size.
      failed: 5
      calls: 580
      error: .inf
      grade: differs
    definition:
      reason: buffer draws a quarter circle as 16 chords, so a rounded shape comes out small. A circle's area is 0.16% short.
      failed: 159
      calls: 580
      error: 0.0016
      grade: imprecise
      under: [nearly-an-edge]
    edge-without-length:
      reason: Shapely accepts a geometry of no size.
      failed: 4
      calls: 580
      error: .inf
      grade: differs
    negative-size:
      reason: Shapely accepts negative sizes, and a negative buffer shrinks the shape.
      failed: 38
      calls: 580
      error: .inf
      grade: differs
    not-convex:
      reason: Shapely accepts concave and self-crossing outlines.
      failed: 82
      calls: 580
      error: .inf
      grade: differs
    polygon-without-area:
      reason: Shapely accepts a geometry of no size.
      failed: 12
      calls: 580
      error: .inf
      grade: differs
    rectangle-without-area:
      reason: Shapely accepts a geometry of no size.
      failed: 8
      calls: 580
      error: .inf
      grade: differs
    too-few-vertices:
      reason: Shapely accepts an empty polygon, and asking for its centroid's coordinates raises GEOSException.
      failed: 2
      calls: 580
      error: .inf
      grade: differs
    too-small:
      reason: Shapely accepts a geometry of no size.
      failed: 8
      calls: 580
      error: .inf
      grade: differs
  fx2d.FxShape.radius:
    capsule-without-size:
      reason: Shapely accepts a geometry of no size.
      failed: 9
      calls: 580
      error: .inf
      grade: differs
    circle-without-radius:
      reason: Shapely accepts a geometry of no size.
      failed: 4
      calls: 580
      error: .inf
      grade: differs
    edge-without-length:
      reason: Shapely accepts a geometry of no size.
      failed: 8
      calls: 580
      error: .inf
      grade: differs
    negative-size:
      reason: Shapely accepts negative sizes, and a negative buffer shrinks the shape.
      failed: 40
      calls: 580
      error: .inf
      grade: differs
    not-convex:
      reason: Shapely accepts concave and self-crossing outlines.
      failed: 89
      calls: 580
      error: .inf
      grade: differs
    polygon-without-area:
      reason: Shapely accepts a geometry of no size.
      failed: 15
      calls: 580
      error: .inf
      grade: differs
    rectangle-without-area:
      reason: Shapely accepts a geometry of no size.
      failed: 7
      calls: 580
      error: .inf
      grade: differs
    too-few-vertices:
      reason: Shapely accepts an empty polygon, and asking for its centroid's coordinates raises GEOSException.
      failed: 2
      calls: 580
      error: .inf
      grade: differs
    too-small:
      reason: Shapely accepts a geometry of no size.
      failed: 7
      calls: 580
      error: .inf
      grade: differs
  fx2d.FxShape.set_world_pose:
    capsule-without-size:
      reason: Shapely accepts a geometry of no size.
      failed: 5
      calls: 580
      error: .inf
      grade: differs
    circle-without-radius:
      reason: Shapely accepts a geometry of no size.
      failed: 5
      calls: 580
      error: .inf
      grade: differs
    definition:
      reason: buffer draws a quarter circle as 16 chords, so a rounded shape comes out small. A circle's area is 0.16% short.
      failed: 75
      calls: 580
      error: 0.0006
      grade: imprecise
      under: [offset-added]
    edge-without-length:
      reason: Shapely accepts a geometry of no size.
      failed: 1
      calls: 580
      error: .inf
      grade: differs
    negative-size:
      reason: Shapely accepts negative sizes, and a negative buffer shrinks the shape.
      failed: 28
      calls: 580
      error: .inf
      grade: differs
    not-convex:
      reason: Shapely accepts concave and self-crossing outlines.
      failed: 77
      calls: 580
      error: .inf
      grade: differs
    polygon-without-area:
      reason: Shapely accepts a geometry of no size.
      failed: 23
      calls: 580
      error: .inf
      grade: differs
    rectangle-without-area:
      reason: Shapely accepts a geometry of no size.
      failed: 5
      calls: 580
      error: .inf
      grade: differs
    too-few-vertices:
      reason: Shapely accepts an empty polygon, and asking for its centroid's coordinates raises GEOSException.
      failed: 2
      calls: 580
      error: .inf
      grade: differs
    too-small:
      reason: Shapely accepts a geometry of no size.
      failed: 8
      calls: 580
      error: .inf
      grade: differs
  tecs.vec2.lerp:
    unclamped:
      reason: interpolate stops at the line's ends, and measures a negative share back from the far end.
      failed: 160
      calls: 580
      error: 1.0
      grade: differs
  tecs.vec2.moveTowards:
    no-step:
      reason: interpolate measures a negative distance back from the far end.
      failed: 13
      calls: 592
      error: 5100.0
      grade: differs
