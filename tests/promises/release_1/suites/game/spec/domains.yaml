# yaml-language-server: $schema=schema.json
# Every file of the suite can use these types, functions and domains.
mathspec: 1

types:
  vec2: [float, float]
  vec3: [float, float, float]

functions:
  game_size:
    says: Draws a size that games use, most often a middling one.
    gives: magnitude(0.05, 200) if chance(0.5) else magnitude(1e-4, 1e6)
  round_number:
    says: Draws a number that is easy to read.
    gives: integer(-10, 10) / choice(1, 1, 2, 4)

domains:
  number:
    type: float
    says: A number up to 1e6 in size.
    core: abs(value) <= 1.0001e6
    draws:
      - {draw: signed(game_size()), weight: 16}
      - {draw: round_number(), weight: 2}
      - signed(tiny())
      - signed(0.0)
  fraction:
    type: float
    says: A number from 0 to 1.
    core: 0 <= value <= 1
    draws:
      - {draw: "uniform(0, 1)", weight: 14}
      - {draw: tiny(), weight: 2}
      - integer(0, 8) / 8
  vector${n}:
    each: [{n: 2}, {n: 3}]
    type: vec${n}
    says: Zero, or a vector of length 1e-4 to 1e6.
    core: is_zero(value) or 0.9999e-4 <= length(value) <= 1.0001e6
    draws:
      - {draw: "direction(${n}) * game_size()", weight: 14}
      - {draw: "[round_number() for _ in range(${n})]", weight: 5}
      - "[signed(0.0) for _ in range(${n})]"
