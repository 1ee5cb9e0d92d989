# yaml-language-server: $schema=../schema.json
mathspec: 1
# The sizes of a game. `std` has the same domains at both levels.

functions:
  game_length:
    says: Draws a length from 0.01 to 10,000, most often a middling one.
    gives: magnitude(0.2, 20) if chance(0.7) else magnitude(0.01, 1e4)
  game_scale:
    says: Draws a scale from 0.05 to 20, most often near 1.
    gives: magnitude(0.4, 4) if chance(0.7) else magnitude(0.05, 20)

domains:
  scalar:
    type: float
    says: A number up to 10,000 in size.
    core: abs(value) <= 1e4
    draws:
      - {draw: signed(game_length()), weight: 6}
      - {draw: round_number(), weight: 2}
  distance:
    type: float
    says: A length from 0.01 to 10,000.
    core: in_range(value, 0.01, 1e4)
    draws:
      - {draw: game_length(), weight: 4}
      - integer(1, 10) / choice(1, 2)
  fraction:
    type: float
    says: A fraction from 0 to 1.
    core: 0 <= value <= 1
    draws:
      - {draw: "uniform(0, 1)", weight: 6}
      - integer(0, 8) / 8
      - near(choice(0, 0.5, 1))
  turn_angle:
    type: angle
    says: An angle of up to four turns either way.
    core: abs(value) <= 8.001 * pi
    draws:
      - {draw: "uniform(-pi, pi)", weight: 6}
      - {draw: "uniform(-8, 8) * pi", weight: 2}
      - near(integer(-8, 8) * pi / 4)
      - signed(magnitude(1e-4, 0.1))
  point${n}:
    each: [{n: 2}, {n: 3}, {n: 4}]
    type: vec${n}
    says: Zero, or a vector of length 0.01 to 10,000.
    core: is_zero(value) or in_range(length(value), 0.01, 1e4)
    draws:
      - {draw: "direction(${n}) * game_length()", weight: 14}
      - {draw: "[round_number() for _ in range(${n})]", weight: 3}
      - on_axis(${n}) * game_length()
  nonzero${n}:
    each: [{n: 2}, {n: 3}, {n: 4}]
    type: vec${n}
    says: A vector of length 0.01 to 10,000.
    core: in_range(length(value), 0.01, 1e4)
    draws: ["draw('point${n}')"]
  unit${n}:
    each: [{n: 2}, {n: 3}, {n: 4}]
    type: vec${n}
    says: A vector whose length is 1 to within rounding.
    core: abs(dot(value, value) - 1) <= 8 * u
    draws:
      - {draw: "direction(${n})", weight: 8}
      - on_axis(${n})
      - "unit([signed(1.0) for _ in range(${n})])"
  scale${n}:
    each: [{n: 2}, {n: 3}]
    type: vec${n}
    says: A scale from 0.05 to 20 on each axis.
    core: all(in_range(part, 0.05, 20) for part in value)
    draws:
      - {draw: "[game_scale() for _ in range(${n})]", weight: 8}
      - "[1 for _ in range(${n})] * choice(1, game_scale())"
  unit_quat:
    type: quat
    says: A quaternion [x, y, z, w] whose length is 1 to within rounding.
    core: abs(dot(value, value) - 1) <= 8 * u
    draws:
      - {draw: direction(4), weight: 12}
      - draw('rotation')
      - draw('rotation')
