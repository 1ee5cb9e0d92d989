# yaml-language-server: $schema=../schema.json
mathspec: 1
title: Fx2D shapes
summary: >-
  Every FxShape is a list of vertices and a skin, which rounds the shape outward by its radius. A call says how to
  construct the shape, and an offset and then a pose may be applied before the operation.
manual: Fx2D, Math Utilities
language: cpp
prefix: fx2d.FxShape
precision: f32

library_types:
  FxShape:
    type: shape
    about: |
      A shape stores local vertices v, a skin s, a type, an offset, and its vertices and centroid in the world. It is
      every point within s of the convex outline of its vertices. The offset starts as (0, 0, 0), the centroid as
      (0, 0), and the world vertices as the local ones.

      Vertex order. Vertices are stored clockwise, with y up. A polygon that is given counter-clockwise, so that its
      signed area is positive, has its whole list reversed, and its last vertex comes first. One that is given
      clockwise keeps its order. Repeated and collinear vertices are kept.

      Placement. `set_offset_pose` only stores the offset. `set_world_pose` adds the offset to the pose (x, y, theta),
      component by component. It turns the local vertices counter-clockwise by the summed angle, in radians, and then
      shifts them by the summed position, which becomes the centroid. Each pose replaces the one before.

      In a call, a shape is an object that says how to build it. If it has an `offset`, `set_offset_pose` is called
      with that, and then if it has a `pose`, `set_world_pose` is. So every operation raises what a constructor would.
    usage: |
      FxShape crate(FxVec2f(4.0f, 2.0f), 0.5f);  // a rectangle with a skin
      FxArray<float> box = crate.set_world_pose(FxVec3f(10.0f, 20.0f, 0.0f));  // 7.5, 18.5, 12.5, 21.5
    constructors:
      - signature: FxShape()
        says: A Circle with no vertices and a skin of 0.5.
        written: '{"kind": "default"}'
      - signature: FxShape(float radius)
        says: A Circle with no vertices. Its skin is the radius.
        written: '{"kind": "circle", "radius": 2}'
      - signature: FxShape(float length, float radius)
        says: >-
          A Capsule with the vertices (-length / 2, 0) and (length / 2, 0), so the length leaves out the caps. Its
          skin is the radius. Either size may be 0, but not both.
        written: '{"kind": "capsule", "length": 2, "radius": 0.5}'
      - signature: FxShape(const FxVec2f& a, const FxVec2f& b)
        says: An edge, which is a Capsule with no skin. Its vertices are a and b, in that order, and are not recentred.
        written: '{"kind": "edge", "a": [1, 1], "b": [5, 1]}'
      - signature: FxShape(const FxVec2fArray& vertices, float skin_radius = 0.0f)
        says: >-
          A Polygon. Its vertices are put in clockwise order, and then the centre of their area, without the skin, is
          subtracted from each. `__vertices` has the formula.
        written: '{"kind": "polygon", "vertices": [[0, 0], [6, 0], [0, 3]], "skin": 0.25}'
      - signature: FxShape(const FxVec2f& size, float skin_radius = 0.0f)
        says: >-
          A rectangle, which is a Polygon. For the size (w, h) its vertices are (-w / 2, -h / 2), (-w / 2, h / 2),
          (w / 2, h / 2) and (w / 2, -h / 2).
        written: '{"kind": "rectangle", "size": [4, 2]}'

notes:
  vertices-by-reference:
    says: vertices() answers with a reference to the shape's own array, and copies nothing.
    source: Placement
    untestable: An answer does not show whether it was copied. The cpp backend's header has a test of its own for this.
  no-allocation:
    says: The form of set_world_pose that writes into an array allocates nothing.
    source: Placement
    untestable: An answer does not show an allocation. The cpp backend's header has a test of its own for this.
  overloads:
    says: The constructors are told apart by the count and the types of their arguments.
    source: Constructors
    untestable: Overloads are chosen when C++ is compiled. A call names the kind of shape instead.
  engine:
    says: FxEntity::step() poses its shapes on every substep, and contacts are found from them.
    source: Placement
    names: [step, visual_geometry]
    out_of_scope: Stepping, collisions and scene files belong to the engine around the maths.

errata:
  centroid:
    says: The original recentres a polygon on the mean of its vertices. Its manual says the centre of area.
    call: radius and calc_inertia(1) of the polygon (0,0) (6,0) (2,3) (0,3)
    original: 4.272002 and 2.75
    right: 4.031990 and 2.659722
  convexity:
    says: The original checks only that no two turns go opposite ways, so it accepts outlines that are not convex.
    call: a five-pointed star; a concave polygon with its inner vertex repeated; a square listed twice
    original: accepted
    right: invalid_argument
  rectangle-error:
    says: The original refuses a tiny rectangle with another kind of error than its manual names.
    call: the rectangle 0.001 x 0.001
    original: runtime_error
    right: invalid_argument, or a shape
  capsule-inertia:
    says: The original puts each cap's mass at its end point, and gives 0 for any capsule of area under 1e-6.
    call: calc_inertia(1) of the capsule of length 2 and radius 1
    original: "1.033251"
    right: "1.406650"
  pose-into-array:
    says: The manual describes a form of set_world_pose that writes the box into an array. It does not compile against the original.
    call: shape.set_world_pose(pose, box)
    original: does not compile
    right: box holds what set_world_pose(pose) answers

functions:
  measures:
    says: >-
      The sizes that a shape's roundings happen at: its `skin`, the `extent` of its vertices from the centre, their
      `perimeter` and `area`, the area's `condition_number` (perimeter x extent / area), and the `centre_scale`, at
      which its centre rounds.
    reference: fx2d.shape.measures
    fields: [skin, extent, perimeter, area, condition_number, centre_scale]
  rounded_inertia:
    says: The exact inertia of a rounded polygon, about its centroid() or about its true centre of mass.
    reference: fx2d.shape.rounded_inertia
  type_of_shape:
    says: A shape's type.
    reference: fx2d.shape.shape_type
  shape_area:
    says: A shape's area with its skin.
    reference: fx2d.shape.area
  turn_error:
    says: The roundings of a posed shape's angle, in eights. A sum of two angles rounds at its own size.
    params: [offset, pose]
    gives: (abs(pose.z + offset.z) / 4 if pose.z and offset.z else 0) + angle_roundings(pose.z + offset.z) / 8
  world_size:
    says: The size at which posed vertices round, given the shape's measures, its offset and its pose.
    params: [m, offset, pose]
    gives: m.centre_scale + hypot(pose.x, pose.y) + hypot(offset.x, offset.y) + m.extent * (2 + turn_error(offset, pose))

templates:
  measured:
    let:
      m: measures(shape)
      offset: shape.offset or [0, 0, 0]
      from_origin: hypot(shape.pose.x + offset.x, shape.pose.y + offset.y) if shape.pose else 0
      area_error: 4 * u * m.perimeter * (from_origin + 4 * m.extent) if shape.pose and m.area else 0
  query:
    like: [constructed, measured]
    source: Queries
    params: {shape: shape}
    tolerance: exact
  has-vertices:
    rules:
      vertex-order:
        says: >-
          Vertices are stored clockwise with y up, so a counter-clockwise list is reversed. A rectangle starts at
          its (-, -) corner, a capsule at its -x end, and a circle has none.
        basis: observed
        kind: policy
        when: kind in ['polygon', 'rectangle', 'capsule']
    returns: {list_of: vec2}
    errata: [centroid]
  placed:
    rules:
      offset-added:
        says: >-
          The offset is added to the pose component by component, and does not turn with the body. It takes effect
          at the next set_world_pose.
        basis: observed
        kind: policy
        source: Placement
        when: shape.offset is not nil
  boxed:
    like: [query, placed]
    source: Placement
    about: >-
      The w are the world vertices, as `vertices` then gives them, and the smallest and largest are taken in x and
      in y. A circle has no vertices, so its centroid stands for them.
    math: \left[\min_i w_i - \text{skin},\ \max_i w_i + \text{skin}\right]
    params: {shape: shape, world_pose: pose}
    with: {flat_call: [&flat {kind: polygon, vertices: [[0.1, 0.2], [60.1, 40.3], [60.1, 40.3]]}, [0, 0, 0]]}
    returns: [float, float, float, float]
    reference: bounding_box
    tolerance:
      roundings: 8
      of: world_size(m, offset, world_pose) + m.skin
      why: The box is made of posed vertices, and adding the skin rounds once more.
    inputs:
      past-a-million:
        rare: true
        weight: 6
        set: {way: on_axis(2), shape: "{**shape, 'offset': [*(way * 1000), 0]}", world_pose: "[*(way * 1e6), world_pose.z]"}
    errata: [centroid]
    examples:
      - {args: [{kind: rectangle, size: [4, 2], skin: 0.5}, [10, 20, 0]], result: [7.5, 18.5, 12.5, 21.5]}
  # Expects `shape` and `mass`.
  inertia:
    about: >-
      Here m is the mass, s the skin, L a capsule's length, v the local vertices in a ring, A the `area`, and R the
      `radius`. A polygon's core has the area A0 and the polar second moment J. A shape with no area has no inertia.
    math: >-
      \text{circle: } I = \frac{m s^2}{2} \\
      \text{rectangle with no skin: } I = \frac{m (w^2 + h^2)}{12} \\
      \text{capsule: } I = \frac{m}{A} (J_\text{box} + J_\text{caps}), \quad A = 2 s L + \pi s^2, \quad
      J_\text{box} = \frac{s L (L^2 + 4 s^2)}{6}, \quad
      J_\text{caps} = \frac{\pi s^2 (2 s^2 + L^2)}{4} + \frac{4 L s^3}{3} \\
      \text{polygon: } \quad I = \frac{m}{A} \left(J + (A - A_0) (R^2 - s^2 / 2)\right), \quad
      J = \frac{1}{12} \sum_i |v_i \times v_{i+1}| \, (v_i \cdot v_i + v_i \cdot v_{i+1} + v_{i+1} \cdot v_{i+1})
    returns: float
    let:
      rounded: m.area and m.skin
      least_area: max(shape_area(shape) - area_error, shape_area(shape) - m.area)
    tolerance:
      roundings: 16
      of: result * m.condition_number + (mass * (m.extent + m.skin) * m.centre_scale if rounded else 0)
      plus: mass * (8 * u * m.centre_scale)**2
      why: >-
        The second moment is a sum of cross products, which cancel as the polygon thins. A centre that is off adds
        its distance squared, and in the ring of a rounded polygon its distance times the radius.
    rules:
      edge:
        says: An edge has no area, and so no inertia.
        basis: documented
        kind: policy
        source: Queries
        when: shape.kind in ['edge', 'capsule'] and m.skin == 0
        exactly: 0
      nearly-an-edge:
        says: A capsule that is_edge() counts as an edge may have either its own inertia or none.
        basis: observed
        kind: maths
        source: Queries
        when: shape.kind == 'capsule' and m.skin <= epsilon()
        also: 0
      ring:
        says: >-
          A rounded polygon's skin is taken as a ring: (m / A) (J + (A - A0) (R^2 - s^2 / 2)), with A and A0 the areas
          with and without the skin s, J the core's polar second moment, and R = radius().
        basis: documented
        kind: policy
        source: Queries
        when: rounded
      exact-about-${centre}:
        each: [{centre: centroid, own: false, words: centroid()}, {centre: mass, own: true, words: its true centre of mass}]
        says: The ring can be over 60% high, so a rounded polygon's exact inertia about ${words} passes too.
        basis: observed
        kind: policy
        source: Queries
        when: rounded
        also: rounded_inertia(shape, mass, ${own})
      posed-area-shortcut:
        says: A rounded polygon's area may be taken from its posed vertices, which loses digits far from the origin.
        basis: observed
        kind: maths
        source: Queries
        level: core
        when: rounded and area_error
        allows:
          plus: mass * (m.extent + m.skin)**2 * area_error / least_area
          why: The area's error moves that fraction of the mass between the core and the ring.
    errata: [centroid, capsule-inertia]

operations:
  shape_type:
    like: query
    summary: Which of the three types the shape is. An edge is a Capsule, and a rectangle a Polygon.
    signature: FxShapeType FxShape::shape_type() const
    math: >-
      \text{default, circle} \mapsto \text{Circle}, \quad \text{capsule, edge} \mapsto \text{Capsule}, \quad
      \text{polygon, rectangle} \mapsto \text{Polygon}
    names: [shape_type, FxShape, FxShapeType, Circle, Capsule, Polygon]
    returns: string
    rules: &zero-length
      zero-length-capsule:
        says: A capsule of length 0 is still a Capsule.
        basis: observed
        kind: policy
        when: kind == 'capsule' and shape.length == 0
    examples:
      - {args: [{kind: default}], result: Circle, source: Constructors}
      - {args: [{kind: capsule, length: 2, radius: 0.3}], result: Capsule, source: Constructors}

  is_${name}:
    each: [{name: circle, Type: Circle}, {name: capsule, Type: Capsule}, {name: polygon, Type: Polygon}]
    like: query
    summary: Whether the shape's type is ${Type}.
    signature: bool FxShape::is_${name}() const
    math: \operatorname{shape\_type}() = \text{${Type}}
    illustrations: [[{kind: circle, radius: 2}], [{kind: capsule, length: 2, radius: 0.5}], [{kind: rectangle, size: [4, 2]}]]
    returns: bool
    gives: type_of_shape(shape) == '${Type}'
    rules: *zero-length

  is_edge:
    like: query
    summary: Whether the shape is a Capsule whose skin is at most 1e-6.
    signature: bool FxShape::is_edge() const
    returns: bool
    gives: kind == 'edge' or kind == 'capsule' and shape.radius <= epsilon()
    inputs:
      thin-capsule: {set: {shape: "{'kind': 'capsule', 'length': shape_size(), 'radius': near_epsilon()}"}, weight: 3}
    examples:
      - {args: [{kind: edge, a: [1, 1], b: [5, 1]}], result: true}
      - {args: [{kind: capsule, length: 1, radius: 0.000001}], result: true}

  skin_radius:
    like: query
    summary: The skin, which for a circle or a capsule is its radius.
    signature: float FxShape::skin_radius() const
    returns: float
    examples:
      - {args: [{kind: default}], result: 0.5, exact: true, source: Constructors}

  radius:
    like: query
    summary: The radius of the circle about the centroid that holds the shape, skin included.
    signature: float FxShape::radius() const
    about: The v are the local vertices. A circle has none, so its radius is its skin.
    math: \max_i \lVert v_i \rVert + \text{skin}
    returns: float
    tolerance:
      roundings: 8
      of: result + m.centre_scale
      why: A length and a sum, measured from a centre that has its own error.
    rules:
      edge-origin:
        says: An edge's radius is measured from the local origin, not from its midpoint.
        basis: observed
        kind: policy
        when: kind == 'edge'
    errata: [centroid]
    examples:
      - {args: [{kind: polygon, vertices: [[0, 0], [6, 0], [2, 3], [0, 3]]}], result: 4.03199}

  __vertices:
    like: [query, has-vertices]
    summary: The local vertices. A polygon's are about its centre of area, and an edge's are as given. No pose changes them.
    signature: FxVec2fArray FxShape::__vertices() const
    about: >-
      For a polygon, p is the given outline in clockwise order, as a ring, and a x b is `a.x * b.y - a.y * b.x`.
      The constructors list the vertices of the other kinds.
    math: >-
      v_i = p_i - g, \quad
      g = \frac{\sum_i (p_i + p_{i+1}) (p_i \times p_{i+1})}{3 \sum_i p_i \times p_{i+1}}
    illustrations: [[{kind: polygon, vertices: [[0, 0], [6, 0], [0, 3]]}], [{kind: capsule, length: 2, radius: 0.5}], [{kind: circle, radius: 2}]]
    reference: local_vertices
    tolerance:
      roundings: 8
      of: m.extent + m.centre_scale
      why: Each vertex is one subtraction from a centre that has its own error.
    rules:
      edge-as-authored:
        says: An edge's ends are kept exactly as they were given.
        basis: documented
        kind: policy
        source: Constructors
        when: kind == 'edge'
        exactly: "[shape.a, shape.b]"
    examples:
      - {args: [{kind: rectangle, size: [2, 1]}], result: [[-1, -0.5], [-1, 0.5], [1, 0.5], [1, -0.5]]}

  vertices:
    like: [query, has-vertices, placed]
    summary: The vertices in the world. Before any pose they are the local ones.
    signature: const FxVec2fArray& FxShape::vertices() const
    math: &posed-vertices >-
      w_i = c + \begin{pmatrix} \cos\theta & -\sin\theta \\ \sin\theta & \cos\theta \end{pmatrix} v_i, \quad
      (c_x, c_y, \theta) = \text{pose} + \text{offset}
    illustrations: [[{kind: rectangle, size: [4, 2], pose: [10, 20, 0]}], [{kind: rectangle, size: [4, 2], offset: [1, 0, 0], pose: [10, 20, 0.5]}]]
    tolerance: &posed
      roundings: 8
      of: world_size(m, offset, shape.pose or [0, 0, 0])
      why: >-
        A local vertex is turned at its own size, by an angle that may be a rounded sum, and shifted at the size
        of the pose and the offset.

  centroid:
    like: [query, placed]
    summary: The position of the shape's local origin in the world.
    signature: FxVec2f FxShape::centroid() const
    illustrations: [[{kind: rectangle, size: [4, 2], offset: [1, 0, 0], pose: [10, 20, 0.5]}]]
    math: c = \text{pose}_{xy} + \text{offset}_{xy}
    returns: vec2
    tolerance:
      roundings: 2
      of: abs(shape.pose[:2]) + abs(offset[:2])
      why: One sum for each coordinate.
      slack: Ordinary hardware gives the nearest float. Its neighbour allows for x87 rounding twice, and for GPUs that round toward zero.
    rules:
      never-posed:
        says: Before any pose it is (0, 0), even for a polygon that was given elsewhere.
        basis: observed
        kind: policy
        when: shape.pose is nil
        exactly: [0, 0]
      edge-origin:
        says: For an edge it is the local origin, not the midpoint.
        basis: observed
        kind: policy
        when: kind == 'edge'

  area:
    like: query
    summary: The area with the skin. No pose changes it.
    signature: float FxShape::area() const
    about: Here s is the skin, L a capsule's length, and v the local vertices in a ring.
    math: >-
      \text{circle: } A = \pi s^2, \quad \text{capsule: } A = 2 s L + \pi s^2 \\
      \text{polygon: } A = A_0 + P s + \pi s^2, \quad A_0 = \frac12 \left| \sum_i v_i \times v_{i+1} \right|, \quad
      P = \sum_i \lVert v_{i+1} - v_i \rVert
    illustrations: [[{kind: polygon, vertices: [[0, 0], [6, 0], [0, 3]]}], [{kind: capsule, length: 2, radius: 0.5}]]
    returns: float
    tolerance:
      roundings: 8
      of: result + m.area * m.condition_number
      why: The core's area is a sum of cross products at the size of perimeter x extent, and the skin's terms cannot cancel.
    rules:
      edge:
        says: An edge has no area.
        basis: documented
        kind: maths
        when: kind in ['edge', 'capsule'] and m.skin == 0
        exactly: 0
      nearly-an-edge:
        says: A capsule that is_edge() counts as an edge may have either its own area or none.
        basis: observed
        kind: maths
        when: kind == 'capsule' and m.skin <= epsilon()
        also: 0
      posed-area-shortcut:
        says: A polygon's area may be taken from its posed vertices, which loses digits far from the origin.
        basis: observed
        kind: maths
        level: core
        when: area_error
        allows: {plus: area_error, why: Each posed vertex is off by a rounding of its position and sweeps that along the perimeter.}
    examples:
      - {args: [{kind: rectangle, size: [2, 2], skin: 1}], result: 15.141593}

  calc_inertia:
    like: [query, inertia]
    summary: The moment of inertia about the centroid, for a mass spread evenly over the shape. A rounded polygon's is an approximation. No pose changes it.
    signature: float FxShape::calc_inertia(float mass) const
    illustrations: [[{kind: rectangle, size: [4, 2]}, 3], [{kind: circle, radius: 2}, 3], [{kind: rectangle, size: [4, 2], skin: 0.5}, 3]]
    params: {shape: shape, mass: mass}
    with: {flat_call: [*flat, 1]}
    reference: inertia
    examples:
      - {args: [{kind: capsule, length: 2, radius: 1}, 1], result: 1.40665}
      - {args: [{kind: polygon, vertices: [[0, 0], [6, 0], [2, 3], [0, 3]]}, 1], result: 2.6597223}

  offset_pose:
    like: query
    source: Placement
    summary: The offset that set_offset_pose gave the shape, or zeros.
    signature: FxVec3f FxShape::offset_pose() const
    illustrations: [[{kind: rectangle, size: [4, 2], offset: [1, 0, 0], pose: [10, 20, 0.5]}]]
    names: [offset_pose, set_offset_pose]
    returns: vec3
    gives: offset

  set_world_pose:
    like: boxed
    summary: Poses the shape, and answers with its bounding box [min_x, min_y, max_x, max_y], skin included.
    signature: FxArray<float> FxShape::set_world_pose(const FxVec3f& world_pose)

  set_world_pose.out:
    like: boxed
    summary: Poses the shape, and writes its bounding box into an array.
    signature: void FxShape::set_world_pose(const FxVec3f& world_pose, FxArray<float>& out_aabb)
    errata: [pose-into-array]

  set_world_pose.twice:
    like: [query, has-vertices, placed]
    source: Placement
    summary: The world vertices after two poses. The second replaces the first, and nothing accumulates.
    signature: shape.set_world_pose(first); shape.set_world_pose(second); return shape.vertices();
    math: *posed-vertices
    illustrations: [[{kind: rectangle, size: [4, 2]}, [5, 5, 1], [10, 20, 0]]]
    params: {shape: shape, first: pose, second: pose}
    with: {flat_call: [*flat, [0, 0, 0], [0, 0, 0]]}
    reference: posed_twice
    inputs:
      moved-a-little:
        set:
          first: "[round_number(), round_number(), uniform(-pi, pi)]"
          second: first + on_axis(3) * choice(0, magnitude(1e-5, 1e-3), magnitude(1e-5, 3), uniform(0.1, 3))
        weight: 3
    tolerance:
      <<: *posed
      of: world_size(m, offset, second)
