# yaml-language-server: $schema=../schema.json
mathspec: 1
# The element types of FxArray, and lists of them.

functions:
  array_length:
    says: Draws a length, on and either side of the widths of SIMD registers.
    gives: choice(1, 1, 2, 2, 3, 3, 4, 4, 5, 6, 7, 8, 9, choice(0, 0, 15, 16, 17, choice(24, 31, 32, 33, 67)))
  short_array_length:
    says: Draws a length for an array of vectors, whose components already fill the registers.
    gives: choice(1, 1, 1, 2, 2, 2, 3, 3, 4, 5, choice(0, 0, 7, 8, 9, choice(16, 17, 33)))
  other_length:
    says: Draws a length that differs from n. Lengths of 1 catch broadcasting.
    params: [n]
    gives: choice(n + 1, n - 1, 0, 1 if n > 1 else 3, 2 * n) if n else choice(1, 2)
  outside_i32:
    says: Whether any of the numbers does not fit a signed 32-bit integer.
    params: [value]
    gives: not all(-2147483648 <= number <= 2147483647 for number in value)

domains:
  ${name}_element:
    each: [{name: f32, type: f32, top: 1e8}, {name: f64, type: float, top: wide()}]
    type: ${type}
    says: A number up to 1e6 in size (at strict 1e60, or 1e8 in f32).
    core: in_range(abs(value), 0, ${top} if strict else 1e6)
    draws: ["draw('number')"]
    strict_draws: ["signed(magnitude(1 / ${top}, ${top}))"]
  i32_element:
    type: i32
    says: Any signed 32-bit integer.
    draws:
      - {draw: "integer(-12, 12)", weight: 8}
      - {draw: "integer(-1000, 1000)", weight: 8}
      - {draw: "integer(-40000, 40000)", weight: 6}
      - signed(integer(16777216, 1000000000))
  i32_divisor:
    type: i32
    says: Any signed 32-bit integer.
    draws: [{draw: "signed(integer(1, 12))", weight: 3}, "signed(integer(1, 40000))"]
  vec${n}f_element:
    each: [{n: 2}, {n: 3}, {n: 4}]
    type: vec${n}
    says: A vector whose components are up to 1e6 in size (at strict 1e8).
    core: bounded(biggest(value))
    draws: ["draw('vector${n}')"]

  ${name}_array:
    each: &elements
      - {name: f32, type: f32, top: 1e8, length: array_length(), plain: "uniform(-1, 1)", divisor: "draw('divisor')"}
      - {name: f64, type: float, top: wide(), length: array_length(), plain: "uniform(-1, 1)", divisor: "draw('divisor')"}
      - {name: vec2f, type: vec2, top: 1e8, length: short_array_length(), plain: direction(2), divisor: "[draw('divisor') for _ in range(2)]"}
      - {name: vec3f, type: vec3, top: 1e8, length: short_array_length(), plain: direction(3), divisor: "[draw('divisor') for _ in range(3)]"}
      - {name: vec4f, type: vec4, top: 1e8, length: short_array_length(), plain: direction(4), divisor: "[draw('divisor') for _ in range(4)]"}
    type: {list_of: "${type}"}
    says: Any length, with numbers up to 1e6 in size (at strict 1e60, or 1e8 in f32).
    core: in_range(biggest(value), 0, ${top} if strict else 1e6)
    draws:
      - "[${plain} for _ in range(${length})] * game_size()"
      - "[draw('${name}_element') for _ in range(${length})]"
  ${name}_divisors:
    each: *elements
    type: {list_of: "${type}"}
    says: "Any length, with numbers that are zero or from 1e-4 to 1e6 in size (strict: 1e-60 to 1e60, or 1e-8 to 1e8 in f32)."
    core: all(sized(abs(number)) for number in numbers(value))
    draws: ["[${divisor} for _ in range(${length})]"]
  i32_array:
    type: {list_of: i32}
    says: Any length, with any signed 32-bit integers.
    draws:
      - {draw: "[integer(-12, 12) for _ in range(array_length())]", weight: 3}
      - {draw: "[integer(-9999, 9999) for _ in range(array_length())]", weight: 6}
      - {draw: "[draw('i32_element') for _ in range(array_length())]", weight: 6}
      - "shuffled([choice(-2147483648, -2147483647, 2147483647), *[integer(-9, 9) for _ in range(integer(0, 3))]])"
  i32_divisors:
    type: {list_of: i32}
    says: Any length, with any signed 32-bit integers.
    draws: ["[draw('i32_divisor') for _ in range(array_length())]"]
  array_index:
    type: int
    says: Any index that fits a signed 32-bit integer.
    core: -2147483648 <= value <= 2147483647
    draws: ["integer(-2, 9)"]
  array_size:
    type: int
    says: From 0 to 10,000, which is the longest list that a call may hold.
    core: 0 <= value <= 10000
    draws: ["integer(0, 4096)"]
