# Where Shapely 2.2.0 departs from the spec. An entry that starts passing fails the run.
mathspec: 1
core:
  fx2d.FxShape.__vertices:
    capsule-without-size: Shapely accepts a geometry of no size.
    circle-without-radius: Shapely accepts a geometry of no size.
    edge-without-length: Shapely accepts a geometry of no size.
    negative-size: Shapely accepts negative sizes, and a negative buffer shrinks the shape.
    not-convex: Shapely accepts concave and self-crossing outlines.
    polygon-without-area: Shapely accepts a geometry of no size.
    rectangle-without-area: Shapely accepts a geometry of no size.
    too-few-vertices: Shapely accepts an empty polygon, and asking for its centroid's coordinates raises GEOSException.
    too-small: Shapely accepts a geometry of no size.
    vertex-order: A last vertex that repeats the first is taken as the closing of the ring, and is not kept.
  fx2d.FxShape.area:
    capsule-without-size: Shapely accepts a geometry of no size.
    circle-without-radius: Shapely accepts a geometry of no size.
    definition: buffer draws a quarter circle as 16 chords, so a rounded shape comes out small. A circle's area is 0.16% short.
    edge-without-length: Shapely accepts a geometry of no size.
    negative-size: Shapely accepts negative sizes, and a negative buffer shrinks the shape.
    not-convex: Shapely accepts concave and self-crossing outlines.
    polygon-without-area: Shapely accepts a geometry of no size.
    rectangle-without-area: Shapely accepts a geometry of no size.
    too-few-vertices: Shapely accepts an empty polygon, and asking for its centroid's coordinates raises GEOSException.
    too-small: Shapely accepts a geometry of no size.
    nearly-an-edge: buffer draws a quarter circle as 16 chords, so a rounded shape comes out small, however thin it is.
  fx2d.FxShape.radius:
    capsule-without-size: Shapely accepts a geometry of no size.
    circle-without-radius: Shapely accepts a geometry of no size.
    edge-without-length: Shapely accepts a geometry of no size.
    negative-size: Shapely accepts negative sizes, and a negative buffer shrinks the shape.
    not-convex: Shapely accepts concave and self-crossing outlines.
    polygon-without-area: Shapely accepts a geometry of no size.
    rectangle-without-area: Shapely accepts a geometry of no size.
    too-few-vertices: Shapely accepts an empty polygon, and asking for its centroid's coordinates raises GEOSException.
    too-small: Shapely accepts a geometry of no size.
  fx2d.FxShape.set_world_pose:
    capsule-without-size: Shapely accepts a geometry of no size.
    circle-without-radius: Shapely accepts a geometry of no size.
    definition: buffer draws a quarter circle as 16 chords, so a rounded shape comes out small. A circle's area is 0.16% short.
    edge-without-length: Shapely accepts a geometry of no size.
    negative-size: Shapely accepts negative sizes, and a negative buffer shrinks the shape.
    not-convex: Shapely accepts concave and self-crossing outlines.
    offset-added: buffer draws a quarter circle as 16 chords, so a rounded shape comes out small. A circle's area is 0.16% short.
    polygon-without-area: Shapely accepts a geometry of no size.
    rectangle-without-area: Shapely accepts a geometry of no size.
    too-few-vertices: Shapely accepts an empty polygon, and asking for its centroid's coordinates raises GEOSException.
    too-small: Shapely accepts a geometry of no size.
  tecs.vec2.lerp:
    unclamped: interpolate stops at the line's ends, and measures a negative share back from the far end.
  tecs.vec2.moveTowards:
    no-step: interpolate measures a negative distance back from the far end.
