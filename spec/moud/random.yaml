# yaml-language-server: $schema=../schema.json
mathspec: 1
title: Moud random functions
summary: >-
  Each answer is judged by its support, and many answers by their distribution. Any generator will do, and no
  seed is shared.
manual: Moud, Math
language: luau
prefix: moud.random
source: Random

domains:
  whole_number:
    type: int
    says: "A whole number up to 1e6 in size (strict: any 32-bit integer, or up to 2^23 in f32)."
    core: abs(value) <= 1e6
    strict: abs(value) <= 8388608 if single else -2147483648 <= value <= 2147483647
    draws: ["integer(-20, 20)", "integer(-1000, 1000)", "integer(-1000000, 1000000)"]
    strict_draws: ["integer(-2147483648, 2147483647) if not single else integer(-8388608, 8388608)"]
  probability:
    type: float
    says: From 0 to 1.
    core: 0 <= value <= 1
    draws: [{draw: "uniform(0, 1)", weight: 10}, "choice(0, 1)"]
  entries:
    type: {list_of: any}
    says: A list of any values.
    draws:
      - {draw: "[integer(-99, 99) for _ in range(integer(1, 9))]", weight: 12}
      - {draw: "[choice('a', 'b', 'c', 'd', 'e', 'f', 'g', 'h') for _ in range(integer(2, 6))]", weight: 3}
      - "[integer(0, 999) for _ in range(choice(0, 40))]"

tolerances:
  on-a-radius:
    roundings: 16
    of: radius
    why: A normalised direction carries a few roundings, and scaling and measuring it a few more.

templates:
  random:
    tolerance: exact
  round:
    like: random
    params: {radius: extent}
    returns: vec3
    rules:
      negative-radius:
        says: A negative radius describes no shape.
        basis: open
        when: radius < 0
    inputs:
      any-radius: {set: {radius: game_size()}, weight: 4}
    examples:
      - {args: [0], result: [0, 0, 0]}
      - {args: [-1], open: true}

operations:
  range:
    like: random
    summary: A number between two others.
    signature: "random.range(low: number, high: number): number"
    math: X \sim U[\text{low}, \text{high}]
    params: {low: number, high: number}
    returns: float
    reference: range_
    let:
      rounding_error: 2 * u * max(abs(low), abs(high))
    rules:
      reversed:
        says: Reversed bounds describe no range, and implementations differ.
        basis: open
        when: low > high
      support:
        says: The answer is between the bounds, give or take the rounding of the blend between them.
        basis: documented
        kind: maths
        free: true
        within: [low - rounding_error, high + rounding_error]
    inputs:
      narrow: {set: {high: "low + choice(0, abs(low) * tiny(), game_size())"}}
    random:
      says: Every part of the range is as likely as another of its length.
      basis: observed
      samples: [[1, 5], [-0.75, 0.25]]
      brief_samples: [[0, 1], [-1, 1], [-9, -2], [-3, 0], [0, 0.0002], [0, 360], [100, 100.5], [-1000000, 1000000]]
      when: high - low > 1e5 * rounding_error
      uniform:
        - {what: the answer, value: (answer - low) / (high - low)}
    examples:
      - {args: [5, 1], open: true}

  int:
    like: random
    summary: A whole number from low to high, both included.
    signature: "random.int(low: number, high: number): number"
    math: P(X = k) = \frac{1}{\text{high} - \text{low} + 1}
    params: {low: whole_number, high: whole_number}
    returns: int
    reference: integer
    rules:
      reversed:
        says: Reversed bounds describe no range, and implementations differ.
        basis: open
        when: low > high
      support:
        says: The answer is a whole number from low to high.
        basis: documented
        kind: maths
        free: true
        within: [low, high]
    inputs:
      narrow: {set: {high: "low + choice(0, 1, 2, 5)"}}
    random:
      says: Every whole number from low to high is as likely as another.
      basis: observed
      samples: [[1, 6], [-2, 2], [0, 1], [1, 100], [-100, 156], [0, 19999], [0, 799999]]
      brief_samples:
        [[-6, -1], [-3, 0], [-1, 1], [-2, -1], [1, 2], [0, 2], [0, 4], [0, 7], [0, 8], [1, 10], [999990, 1000000], [-1000000, 1000000]]
      uniform:
        - {what: (answer - low), value: answer - low, steps: high - low + 1}
    examples:
      - {args: [6, 1], open: true}

  chance:
    like: random
    summary: True with a given probability.
    signature: "random.chance(p: number): boolean"
    math: P(\text{true}) = p
    params: {p: probability}
    returns: bool
    rules:
      certain:
        says: A chance of 0 is never true, and a chance of 1 always is.
        basis: documented
        kind: maths
        when: p == 0 or p == 1
        exactly: p == 1
      support:
        says: The answer is true or false.
        basis: documented
        kind: maths
        free: true
        within: [0, 1]
    random:
      says: The answer is true with that probability.
      basis: documented
      samples: [[0.25], [0.5], [0.004], [0.996], [0], [1]]
      brief_samples: [[0.1], [0.4], [0.6], [0.75], [0.9]]
      when: 0 < p < 1
      events:
        - {says: answers are true, when: answer, chance: p}

  pick:
    like: random
    summary: One entry of a list.
    signature: "random.pick(list: {T}): T?"
    math: P(X = \text{list}_i) = \frac1n
    params: {list: entries}
    returns: {nullable: any}
    rules:
      empty:
        says: An empty list gives nil.
        basis: observed
        kind: policy
        when: len(list) == 0
        exactly: nil
      support:
        says: The answer is an entry of the list.
        basis: documented
        kind: maths
        free: true
        holds:
          - {what: "the answer's index in the list (-1 for none)", value: "positions([answer], list)[0]", at_least: 0}
    random:
      says: Every entry is as likely as another.
      basis: observed
      samples:
        - [[a, b, c, d]]
        - [[7, 8]]
        - [[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]]
      brief_samples:
        - [[0, 1, 2]]
        - [[1, 1, 1, 1, 2]]
        - [[a, b, b, b, b, b]]
        # Longer than a byte can index.
        - [[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28,
            29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55,
            56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82,
            83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102, 103, 104, 105, 106, 107,
            108, 109, 110, 111, 112, 113, 114, 115, 116, 117, 118, 119, 120, 121, 122, 123, 124, 125, 126, 127, 128,
            129, 130, 131, 132, 133, 134, 135, 136, 137, 138, 139, 140, 141, 142, 143, 144, 145, 146, 147, 148, 149,
            150, 151, 152, 153, 154, 155, 156, 157, 158, 159, 160, 161, 162, 163, 164, 165, 166, 167, 168, 169, 170,
            171, 172, 173, 174, 175, 176, 177, 178, 179, 180, 181, 182, 183, 184, 185, 186, 187, 188, 189, 190, 191,
            192, 193, 194, 195, 196, 197, 198, 199, 200, 201, 202, 203, 204, 205, 206, 207, 208, 209, 210, 211, 212,
            213, 214, 215, 216, 217, 218, 219, 220, 221, 222, 223, 224, 225, 226, 227, 228, 229, 230, 231, 232, 233,
            234, 235, 236, 237, 238, 239, 240, 241, 242, 243, 244, 245, 246, 247, 248, 249, 250, 251, 252, 253, 254,
            255, 256, 257, 258, 259, 260, 261, 262, 263, 264, 265, 266, 267, 268, 269, 270, 271, 272, 273, 274, 275,
            276, 277, 278, 279, 280, 281, 282, 283, 284, 285, 286, 287, 288, 289]]
      when: len(list) > 1
      events:
        - {says: picks equal the first entry, when: "positions([answer], list[:1])[0] == 0", chance: "sum(positions(list, list[:1]) + 1) / len(list)"}
      uniform:
        - {what: the entry's index, value: "positions([answer], list)[0]", steps: len(list), when: distinct(list)}
    examples:
      - {args: [[]], result: null}

  shuffle:
    like: random
    summary: The list in a new order.
    signature: "random.shuffle(list: {T}): {T}"
    math: P(\sigma) = \frac{1}{n!}
    params: {list: entries}
    returns: {list_of: any}
    let:
      each_once: distinct(list)
      equal_pairs: sum(sum(positions(list, [entry]) + 1) - 1 for entry in list)
    rules:
      support:
        says: The answer holds the same entries, each as many times.
        basis: documented
        kind: maths
        free: true
        holds:
          - {what: whether the answer is a reordering of the list, value: "same_items(answer, list)", equals: true}
    random:
      says: Every order is as likely as another.
      basis: observed
      samples: [[[1, 2, 3]], [[1, 2, 3, 4, 5]], [[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]]]
      brief_samples:
        - [[1, 2]]
        - [[a, b, c, d]]
        - [[1, 1, 2, 2]]
        - [[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28,
            29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55,
            56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69]]
      when: len(list) > 1 and (each_once or len(list) <= 64)
      permutation: positions(answer, list) if each_once else []
      events:
        - says: shuffles start with two equal entries
          when: not each_once and not distinct(answer[:2])
          chance: 0 if each_once else equal_pairs / (len(list) * (len(list) - 1))
    examples:
      - {args: [[]], result: []}

  unit:
    like: random
    summary: A direction of length 1.
    signature: "random.unit(): Vector3"
    math: X \sim U(S^2)
    returns: vec3
    let: {radius: 1}
    rules: &on-the-sphere
      support:
        says: The answer is on the sphere.
        basis: documented
        kind: maths
        free: true
        holds:
          - {what: the answer's length, value: length(answer), equals: radius, tolerance: on-a-radius}
    random:
      says: Every patch of the sphere is as likely as another of its area.
      basis: observed
      samples: [[]]
      events: &directions
        - {says: points lie above the centre, when: answer.y > 0, chance: 1 / 2}
        - {says: points lie within 26 degrees of the x axis, when: abs(unit(answer).x) > 0.9, chance: 0.1}
        - {says: points lie within 26 degrees of the y axis, when: abs(unit(answer).y) > 0.9, chance: 0.1}
        - {says: points lie within 26 degrees of the z axis, when: abs(unit(answer).z) > 0.9, chance: 0.1}
      uniform: &height-and-bearing
        - {what: the height, value: (unit(answer).y + 1) / 2}
        - {what: the bearing about y, value: "atan2(answer.z, answer.x) / (2 * pi) + 0.5"}

  onSphere:
    like: round
    summary: A point on the surface of a sphere about the origin.
    signature: "random.onSphere(radius: number): Vector3"
    math: X \sim U(r S^2)
    rules: *on-the-sphere
    random:
      says: Every patch of the sphere is as likely as another of its area.
      basis: observed
      samples: [[3]]
      brief_samples: &radii [[1], [0.0002], [500000]]
      when: radius > 0
      events: *directions
      uniform: *height-and-bearing

  inSphere:
    like: round
    summary: A point anywhere inside a sphere about the origin.
    signature: "random.inSphere(radius: number): Vector3"
    math: P(\lVert X \rVert < s) = (s / r)^3
    rules:
      support:
        says: The answer is inside the sphere.
        basis: documented
        kind: maths
        free: true
        holds:
          - {what: the answer's length, value: length(answer), at_most: radius, tolerance: on-a-radius}
    random:
      says: Every part of the ball is as likely as another of its volume.
      basis: observed
      samples: [[3], [0.25]]
      brief_samples: *radii
      when: radius > 0
      events:
        - {says: points lie within half the radius, when: length(answer) < radius / 2, chance: 1 / 8}
        - {says: points lie within 26 degrees of the y axis, when: abs(unit(answer).y) > 0.9, chance: 0.1}
      uniform:
        - {what: the volume nearer the centre, value: (length(answer) / radius)**3}
        - {what: the height of the direction, value: (unit(answer).y + 1) / 2}
        - {what: the bearing about y, value: "atan2(answer.z, answer.x) / (2 * pi) + 0.5"}

  inCircle:
    like: round
    summary: A point inside a circle that lies flat on the ground about the origin.
    signature: "random.inCircle(radius: number): Vector3"
    math: P(\lVert X \rVert < s) = (s / r)^2,\quad X_y = 0
    rules:
      support:
        says: The answer is inside the circle, and its y is 0.
        basis: documented
        kind: maths
        free: true
        holds:
          - {what: y, value: answer.y, equals: 0}
          - {what: the answer's length, value: length(answer), at_most: radius, tolerance: on-a-radius}
    random:
      says: Every part of the disc is as likely as another of its area.
      basis: observed
      samples: [[5], [0.25]]
      brief_samples: *radii
      when: radius > 0
      events:
        - {says: points lie within half the radius, when: length(answer) < radius / 2, chance: 1 / 4}
      uniform:
        - {what: the area nearer the centre, value: (length(answer) / radius)**2}
        - {what: the bearing about y, value: "atan2(answer.z, answer.x) / (2 * pi) + 0.5"}

  inBox:
    like: random
    summary: A point inside a box of a given full size, centred on the origin.
    signature: "random.inBox(size: Vector3): Vector3"
    math: X_i \sim U[-s_i / 2,\ s_i / 2]
    params:
      size: {domain: vector3, draw: "abs(draw('vector3'))"}
    returns: vec3
    rules:
      negative-size:
        says: A negative size describes no box.
        basis: open
        when: min(size) < 0
      support:
        says: The answer is within half the size of the origin along each axis.
        basis: observed
        kind: policy
        free: true
        within: [-size / 2, size / 2]
    random:
      says: Every part of the box is as likely as another of its volume.
      basis: observed
      samples: [[[4, 1, 4]], [[0.5, 7, 3]]]
      brief_samples: [[[1, 1, 1]], [[4, 0, 4]], [[0, 2, 3]], [[5, 0, 0]], [[0.0002, 500000, 1]]]
      when: max(size) > 1e-30
      uniform:
        - {what: x, value: answer.x / size.x + 0.5, when: size.x > 1e-30}
        - {what: y, value: answer.y / size.y + 0.5, when: size.y > 1e-30}
        - {what: z, value: answer.z / size.z + 0.5, when: size.z > 1e-30}
    examples:
      - {args: [[-4, 1, 4]], open: true}
