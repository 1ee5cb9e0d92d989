# yaml-language-server: $schema=../schema.json
mathspec: 1

types:
  vec2: [float, float]
  vec3: [float, float, float]
  vec4: [float, float, float, float]

functions:
  wide:
    says: The largest size at strict for most operations. Its fourth power, and that of its inverse, are normal floats.
    gives: 1e8 if single else 1e60
  in_range:
    says: Whether a size is from low to high, with a margin so that rounding does not put a size at a limit outside.
    params: [size, low, high]
    gives: 0.9999 * low <= size <= 1.0001 * high
  bounded:
    says: Whether a size is up to 1e6, or at strict up to wide().
    params: [size]
    gives: in_range(size, 0, wide() if strict else 1e6)
  game_sized:
    says: Zero, or a size from 1e-4 to 1e6.
    params: [size]
    gives: size == 0 or in_range(size, 1e-4, 1e6)
  wide_sized:
    says: Zero, or a size within strict's range.
    params: [size]
    gives: size == 0 or in_range(size, 1 / wide(), wide())
  sized:
    says: A size that the level covers.
    params: [size]
    gives: wide_sized(size) if strict else game_sized(size)
  game_size:
    says: Draws a size that games use, most often a middling one.
    gives: magnitude(0.05, 200) if chance(0.5) else magnitude(1e-4, 1e6)
  wide_size:
    says: Draws a size from strict's range.
    gives: magnitude(1 / wide(), wide())
  extreme_size:
    says: Draws a size from all the normal floats, favouring those whose squares overflow or underflow.
    gives: >-
      choice(magnitude(smallest * 4, largest / 4), magnitude(sqrt(largest), largest / 4),
      magnitude(smallest * 4, sqrt(smallest)), uniform(0.2, 0.9) * largest, uniform(2, 8) * smallest,
      sqrt(largest) * uniform(0.5, 2), sqrt(smallest) * magnitude(1e-6, 2))
  sub_epsilon:
    says: Draws a ratio so small that a hidden epsilon would swallow it.
    gives: tiny() if chance(0.7) else magnitude(1e-15 if single else 1e-40, 1e-6)
  far_gap:
    says: Draws a gap that a relative test for equality would take for none, half a million from the origin.
    gives: magnitude(0.1, 4) if single else magnitude(1.2e-4, 1e-3)
  any_zero:
    says: Draws a zero of either sign.
    gives: signed(0.0)
  round_number:
    says: Draws a number that is easy to read.
    gives: integer(-10, 10) / choice(1, 1, 1, 2, 4)
  on_axis:
    says: Draws a unit vector along one of n axes.
    params: [n]
    gives: shuffled([signed(1.0), *[any_zero() for _ in range(n - 1)]])
  near_octant:
    says: Draws an angle that is on, or just off, a multiple of an eighth of a turn.
    gives: near(integer(-16, 16) * pi / 4)

domains:
  number:
    type: float
    says: "A number up to 1e6 in size (strict: 1e60, or 1e8 in f32)."
    core: in_range(abs(value), 0, 1e6)
    strict: in_range(abs(value), 0, wide())
    draws:
      - {draw: signed(game_size()), weight: 10}
      - {draw: round_number(), weight: 4}
      - any_zero()
      - signed(sub_epsilon())
      - signed(near(1))
    strict_draws: [signed(wide_size())]
  divisor:
    type: float
    says: "Zero, or a number from 1e-4 to 1e6 in size (strict: 1e-60 to 1e60, or 1e-8 to 1e8 in f32)."
    core: sized(abs(value))
    draws:
      - {draw: signed(game_size()), weight: 2}
      - signed(integer(1, 12) / choice(1, 1, 2))
    strict_draws: [signed(wide_size())]
  extent:
    type: float
    says: "A length: zero, or from 1e-4 to 1e6 (strict: 1e-60 to 1e60, or 1e-8 to 1e8 in f32)."
    core: sized(abs(value))
    draws:
      - {draw: game_size(), weight: 3}
      - abs(round_number())
    strict_draws: [wide_size()]
  blend:
    type: float
    says: "An amount from -1 to 2 (strict: up to 1000 in size)."
    core: -1 <= value <= 2
    strict: abs(value) <= 1000
    draws:
      - {draw: "uniform(0, 1)", weight: 4}
      - {draw: "uniform(-1, 2)", weight: 3}
      - integer(-8, 16) / 8
      - near(choice(0, 0.5, 1, 1))
    strict_draws: ["signed(magnitude(1e-12, 1000))"]
  short_blend:
    type: float
    says: An amount from -1 to 2.
    core: -1 <= value <= 2
    draws: ["draw('blend')"]
  radians:
    type: float
    says: "An angle up to 1e4 in size (strict: 1e6)."
    core: in_range(abs(value), 0, 1e4)
    strict: abs(value) <= 1e6
    draws:
      - {draw: "uniform(-pi, pi)", weight: 4}
      - {draw: "uniform(-20, 20)", weight: 2}
      - {draw: near_octant(), weight: 2}
      - {draw: "signed(magnitude(20, 1e4))", weight: 2}
      - round_number()
      - signed(sub_epsilon())
      - signed(near(choice(0.5, 1, 1, 2, 2, 4) * pi))
      - near(choice(15 * integer(-24, 24), integer(-360, 360)) * pi / 180)
    strict_draws: ["signed(magnitude(1e4, 1e6))"]
  vector${n}:
    each: [{n: 2}, {n: 3}, {n: 4}]
    type: vec${n}
    says: >-
      Zero, or a vector of length 1e-4 to 1e6 (strict: 1e-60 to 1e60, or 1e-8 to 1e8 in f32).
      A single component may be far smaller.
    core: sized(length(value))
    draws:
      - {draw: "direction(${n}) * game_size()", weight: 12}
      - {draw: "[round_number() for _ in range(${n})]", weight: 5}
      - {draw: "on_axis(${n}) * game_size()", weight: 2}
      - {draw: "shuffled([signed(sub_epsilon()), *direction(${n} - 1)]) * game_size()", weight: 2}
      - {draw: "direction(${n}) * choice(uniform(1e-4, 2e-4), uniform(5e5, 1e6))", weight: 2}
      - "[signed(game_size()) for _ in range(${n})]"
      - direction(${n}) * near(1)
      - "[signed(1.0) for _ in range(${n})] * game_size()"
      - "shuffled([signed(near(1)), *[signed(1.0) for _ in range(${n} - 1)]]) * game_size()"
      - turned(on_axis(${n}), tiny()) * choice(1, game_size())
      - "[any_zero() for _ in range(${n})]"
    strict_draws:
      - {draw: "direction(${n}) * wide_size()", weight: 3}
      - "[signed(wide_size()) for _ in range(${n})]"
  any_vector${n}:
    each: [{n: 2}, {n: 3}, {n: 4}]
    type: vec${n}
    says: "Zero, or a vector of length 1e-4 to 1e6 (strict: any vector of normal floats)."
    core: game_sized(length(value))
    strict: all(part == 0 or abs(part) >= smallest for part in value)
    draws: ["draw('vector${n}')"]
    strict_draws:
      - {draw: "direction(${n}) * extreme_size()", weight: 5}
      - on_axis(${n}) * extreme_size()
      - "[signed(extreme_size() / 2) for _ in range(${n})]"
