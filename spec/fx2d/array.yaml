# yaml-language-server: $schema=../schema.json
mathspec: 1
title: Fx2D arrays
summary: >-
  FxArray is a one-dimensional array of numbers or vectors. Arithmetic works element by element, and on vectors
  component by component. An in-place form answers with the array afterwards.
manual: Fx2D, Math Utilities
language: cpp
prefix: fx2d.FxArray.${E}
precision: ${precision}
source: FxArray
family:
  - {E: f32, T: float, S: float, precision: f32, type: f32, scalar: f32_element, by: divisor, numbers: true, whole: false, product_errata: [], one: 1, zero: 0, one_divisor: "draw('divisor')"}
  - {E: f64, T: double, S: double, precision: f64, type: float, scalar: f64_element, by: divisor, numbers: true, whole: false, product_errata: [], one: 1, zero: 0, one_divisor: "draw('divisor')"}
  - {E: i32, T: int32_t, S: int32_t, precision: f64, type: i32, scalar: i32_element, by: i32_divisor, numbers: true, whole: true, product_errata: [], one: 1, zero: 0, one_divisor: "draw('i32_divisor')"}
  - {E: vec2f, T: FxVec2f, S: float, precision: f32, type: vec2, scalar: number, by: divisor, numbers: false, whole: false, product_errata: [], one: [1, 1], zero: [0, 0], one_divisor: "[draw('divisor') for _ in range(2)]"}
  - {E: vec3f, T: FxVec3f, S: float, precision: f32, type: vec3, scalar: number, by: divisor, numbers: false, whole: false, product_errata: [vector-array-product], one: [1, 1, 1], zero: [0, 0, 0], one_divisor: "[draw('divisor') for _ in range(3)]"}
  - {E: vec4f, T: FxVec4f, S: float, precision: f32, type: vec4, scalar: number, by: divisor, numbers: false, whole: false, product_errata: [vector-array-product], one: [1, 1, 1, 1], zero: [0, 0, 0, 0], one_divisor: "[draw('divisor') for _ in range(4)]"}

library_types:
  FxArray<${T}>:
    type: {list_of: "${type}"}
    about: Any number of elements of type `${T}`, counted from 0.

notes:
  alignment:
    says: The elements are stored at an address that is a multiple of 32 bytes.
    untestable: An answer does not show an address. The cpp backend's header has a test of its own for this.
  uninitialised:
    says: An array that is constructed from a size holds whatever the memory held.
    untestable: Any content is right, so new.size answers with the size alone.
  other-integers:
    says: The elements may be of any integer type.
    out_of_scope: int32 stands for them all; the others differ only in where they overflow.

errata:
  vector-array-product:
    says: >-
      The manual gives every array the standard operators. The original cannot multiply an array of FxVec3f or FxVec4f,
      or divide it, because only FxVec2f has *= and /= by another vector.
    call: FxArray<FxVec3f>{{1, 2, 3}} * 2
    original: does not compile
    right: "{{2, 4, 6}}"

templates:
  array:
    params: {a: "${E}_array"}
    returns: {list_of: "${type}"}
    tolerance: exact
    # Unrolled and threaded loops start at lengths like these. A divisor is fit for every operation.
    inputs:
      whole-blocks: {if: "${numbers}", rare: true, set: {a: "[${one_divisor} for _ in range(256)]"}}
      long: {rare: true, set: {a: "[${one_divisor} for _ in range(263 if ${numbers} else 67)]"}}
  same-size:
    rules:
      size-mismatch:
        says: Arrays of different sizes are an error. Neither is stretched or cut.
        basis: observed
        kind: policy
        source: Arithmetic Operators
        when: len(a) != len(b)
        raises: invalid_argument
  array-pair:
    like: [array, same-size]
    params:
      a: ${E}_array
      b: {domain: "${E}_array", draw: "[draw('${E}_element') for _ in a]"}
    inputs:
      mismatch: {set: {b: "[draw('${E}_element') for _ in range(other_length(len(a)))]"}}
      narrow-mismatch: &narrow-mismatch
        rare: true
        weight: 8
        set:
          lengths: shuffled(choice([0, 1], [0, 3], [9, 10], [15, 16]))
          a: "[${one_divisor} for _ in range(lengths[0])]"
          b: "[${one_divisor} for _ in range(lengths[1])]"
      same: {set: {b: "signed(a) if biggest(a) < 2e9 else a"}}
      ordinary: {set: {a: a}, weight: 2}
      whole-blocks:
        if: ${numbers}
        rare: true
        set: {a: "[integer(-999, 999) for _ in range(256)]", b: "[integer(1, 999) for _ in a]"}
      long:
        rare: true
        set: {a: "[${one_divisor} for _ in range(1031 if ${numbers} else 67)]", b: "a[::-1]"}
  arithmetic:
    source: Arithmetic Operators
    tolerance: one-step
    rules:
      overflow:
        if: ${whole}
        says: Signed overflow is undefined in C++.
        basis: open
        when: outside_i32(result)
  # It comes before the other rules: with sizes that differ too, a port may meet either fault first.
  nonzero-divisor:
    rules:
      zero-divisor:
        says: An integer divided by zero is undefined in C++, and a float is infinite or NaN by the zero's sign.
        basis: open
        when: not all(numbers(${divisor}))
  division:
    like: nonzero-divisor
    source: Arithmetic Operators
    reference: divide
    tolerance: quotient
    rules:
      overflow:
        if: ${whole}
        says: Signed overflow is undefined in C++.
        basis: open
        when: outside_i32(result)
      truncates:
        if: ${whole}
        says: Integer division truncates toward zero.
        basis: observed
        kind: policy
        when: any(part < 0 for part in ${signs})

operations:
  new.size:
    summary: The size of an array that was constructed from a size.
    signature: explicit FxArray<${T}>(size_t n)
    names: [FxArray]
    params: {n: array_size}
    returns: int
    gives: n
    tolerance: exact
    examples:
      - {args: [100], result: 100, source: FxArray}
      - {args: [0], result: 0}

  new.${from}:
    each: [{from: list, cpp: initializer_list}, {from: vector, cpp: vector}]
    like: array
    summary: The elements of an array that was constructed from a std::${cpp}.
    signature: FxArray<${T}>(std::${cpp}<${T}> a)
    gives: a

  size:
    like: array
    summary: How many elements there are.
    signature: size_t FxArray<${T}>::size() const
    returns: int
    gives: len(a)

  empty:
    like: array
    summary: Whether there are no elements.
    signature: bool FxArray<${T}>::empty() const
    returns: bool
    gives: len(a) == 0
    examples:
      - {args: [[]], result: true}

  index:
    like: array
    summary: The element at an index, which is not checked.
    signature: ${T}& FxArray<${T}>::operator[](size_t i)
    params:
      a: ${E}_array
      i: {domain: array_index, draw: "integer(0, max(0, len(a) - 1))"}
    returns: ${type}
    gives: a[i]
    rules:
      unchecked:
        says: An index outside the array is undefined in C++.
        basis: open
        when: not 0 <= i < len(a)
    examples:
      - {args: [["${one}"], 1], open: true}

  at:
    like: array
    summary: The element at an index, which is checked.
    signature: ${T}& FxArray<${T}>::at(long long i)
    params:
      a: ${E}_array
      i: {domain: array_index, draw: "integer(0, max(0, len(a) - 1))"}
    returns: ${type}
    gives: a[i]
    rules:
      past-the-end:
        says: An index at or past the size is an error.
        basis: documented
        kind: policy
        when: i >= len(a)
        raises: out_of_range
      negative-index:
        says: A negative index is an error. It does not count from the end.
        basis: observed
        kind: policy
        when: i < 0
        raises: out_of_range
    inputs:
      edges: {set: {i: "choice(-1, 0, len(a) - 1, len(a), len(a), len(a) + 1, -len(a), signed(integer(100, 2147483647)))"}}
      wrapped-index: {rare: true, weight: 12, set: {i: "i + signed(choice(256, 65536, 65536, 16777216))"}}

  iterate:
    like: array
    summary: The elements in the order that a range-for visits them, which is from first to last.
    signature: "for (${T} value : a)"
    gives: a

  neg:
    like: [array, arithmetic]
    summary: Each element negated.
    signature: FxArray<${T}> FxArray<${T}>::operator-() const
    math: -a_i
    gives: -a
    tolerance: exact
    examples:
      - {if: "${whole}", args: [[-2147483648]], open: true}

  ${name}${inplace}:
    each: &steps
      - {name: add, sign: "+", inplace: "", answer: "", receiver: "const ", op: "+", big: 2147483647, other: 1, errata: []}
      - {name: sub, sign: "-", inplace: "", answer: "", receiver: "const ", op: "-", big: -2147483648, other: 1, errata: []}
      - {name: mul, sign: "*", inplace: "", answer: "", receiver: "const ", op: "*", big: 2147483647, other: 2, errata: "${product_errata}"}
      - {name: add, sign: "+", inplace: _inplace, answer: "&", receiver: "", op: "+=", big: 2147483647, other: 1, errata: []}
      - {name: sub, sign: "-", inplace: _inplace, answer: "&", receiver: "", op: "-=", big: -2147483648, other: 1, errata: []}
      - {name: mul, sign: "*", inplace: _inplace, answer: "&", receiver: "", op: "*=", big: 2147483647, other: 2, errata: "${product_errata}"}
    like: [array-pair, arithmetic]
    summary: "`a ${op} b`, element by element."
    signature: FxArray<${T}>${answer} operator${op}(${receiver}FxArray<${T}>& a, const FxArray<${T}>& b)
    math: a_i ${sign} b_i
    gives: a ${sign} b
    errata: ${errata}
    examples:
      - {if: "${whole}", args: [["${big}"], ["${other}"]], open: true}

  div${inplace}:
    each: &divisions
      - {inplace: "", answer: "", receiver: "const ", op: /}
      - {inplace: _inplace, answer: "&", receiver: "", op: /=}
    like: [array, nonzero-divisor, same-size, division]
    with: {divisor: b, signs: a * b}
    math: a_i / b_i
    errata: ${product_errata}
    summary: "`a ${op} b`, element by element."
    signature: FxArray<${T}>${answer} operator${op}(${receiver}FxArray<${T}>& a, const FxArray<${T}>& b)
    params:
      a: ${E}_array
      b: {domain: "${E}_divisors", draw: "[${one_divisor} for _ in a]"}
    inputs:
      mismatch: {set: {b: "[${one_divisor} for _ in range(other_length(len(a)))]"}}
      ordinary: {set: {a: a}, weight: 2}
      narrow-mismatch: *narrow-mismatch
      exact-quotient: {if: "${whole}", set: {b: "[signed(integer(2, 999)) for _ in a]", a: "[n * integer(-4, 4) for n in b]"}}
    examples:
      - {args: [["${one}"], ["${zero}"]], open: true}
      - {if: "${whole}", args: [[-2147483648], [-1]], open: true}
      - {if: "${whole}", args: [[7, -7], [2, 2]], result: [3, -3]}

  ${name}_scalar${inplace}:
    each: *steps
    like: [array, arithmetic]
    summary: "`a ${op} s` for each element of a."
    signature: FxArray<${T}>${answer} operator${op}(${receiver}FxArray<${T}>& a, ${S} s)
    params: {a: "${E}_array", s: "${scalar}"}
    math: a_i ${sign} s
    gives: a ${sign} s
    errata: ${errata}
    examples:
      - {if: "${whole}", args: [["${big}"], "${other}"], open: true}

  div_scalar${inplace}:
    each: *divisions
    like: [array, division]
    with: {divisor: s, signs: a * s}
    math: a_i / s
    errata: ${product_errata}
    summary: "`a ${op} s` for each element of a."
    signature: FxArray<${T}>${answer} operator${op}(${receiver}FxArray<${T}>& a, ${S} s)
    params: {a: "${E}_array", s: "${by}"}
    inputs:
      exact-quotient: {if: "${whole}", set: {s: "signed(integer(2, 999))", a: "[s * integer(-4, 4) for _ in a]"}}
    examples:
      - {args: [["${one}"], 0], open: true}
      - {if: "${whole}", args: [[-2147483648], -1], open: true}

  scalar_${name}:
    each:
      - {name: add, sign: "+", big: 2147483647, other: 1, errata: []}
      - {name: sub, sign: "-", big: -2147483648, other: 1, errata: []}
      - {name: mul, sign: "*", big: 2147483647, other: 2, errata: "${product_errata}"}
    like: [array, arithmetic]
    summary: "`s ${sign} a` for each element of a."
    signature: FxArray<${T}> operator${sign}(${S} s, const FxArray<${T}>& a)
    params: {s: "${scalar}", a: "${E}_array"}
    math: s ${sign} a_i
    gives: s ${sign} a
    errata: ${errata}
    examples:
      - {if: "${whole}", args: ["${big}", ["${other}"]], open: true}

  scalar_div:
    like: [array, division]
    with: {divisor: a, signs: a * s}
    math: s / a_i
    summary: "`s / a` for each element of a."
    signature: FxArray<${T}> operator/(${S} s, const FxArray<${T}>& a)
    params: {s: "${scalar}", a: "${E}_divisors"}
    examples:
      - {args: [1, ["${zero}"]], open: true}
      - {if: "${whole}", args: [-2147483648, [-1]], open: true}

  add.receiver:
    like: [array, unchanged]
    with: {unchanged: a + b answers with a new array and leaves a alone., receiver: a}
    summary: The array a after a + b has been worked out.
    signature: a + b; return a;
    source: Arithmetic Operators
    params:
      a: ${E}_array
      b: {domain: "${E}_array", draw: "[draw('${E}_element') for _ in a]"}
    limits: {says: The arrays are of one size and their sum does not overflow., core: "len(a) == len(b) and not (${whole} and outside_i32(a + b))"}
    gives: a
