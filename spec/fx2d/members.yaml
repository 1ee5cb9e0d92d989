# yaml-language-server: $schema=../schema.json
mathspec: 1
# What Fx2D's vector types share. A family member gives ${Vec}, ${T}, ${n} and the domains ${vector} and ${part}.

templates:
  fx-method:
    params: {v: "${vector}"}
    returns: ${type}
    tolerance: exact
  fx-new:
    summary: The vector with these components.
    returns: ${type}
    tolerance: exact
    names: ["${Vec}"]
  fx-fill:
    summary: The vector with every component set to one number.
    signature: explicit ${Vec}(${T} s)
    params: {s: "${part}"}
    returns: ${type}
    gives: "[s for _ in range(${n})]"
    tolerance: exact
  fx-fill-float:
    like: fx-fill
    inputs:
      varied: {set: {s: signed(game_size())}, weight: 4}
  fx-get:
    like: fx-method
    summary: The ${name} component, which is at index ${index}.
    signature: ${T} ${Vec}::${name}() const
    returns: ${scalar}
    gives: v[${index}]
  fx-set:
    like: fx-method
    summary: The vector after its ${name} component has been set.
    signature: void ${Vec}::set_${name}(${T} s)
    names: [set_x] # the manual shows this one setter for all of them
    params: {v: "${vector}", s: "${part}"}
    gives: "[s if i == ${index} else v[i] for i in range(${n})]"
  fx-pair:
    params: {a: "${vector}", b: "${vector}"}
    returns: ${type}
  fx-add:
    like: [fx-pair, sum]
    signature: ${Vec} operator+(const ${Vec}& a, const ${Vec}& b)
  fx-sub:
    like: [fx-pair, difference]
    signature: ${Vec} operator-(const ${Vec}& a, const ${Vec}& b)
  fx-dot:
    like: [fx-pair, dot]
    signature: ${T} ${Vec}::dot(const ${Vec}& b) const
    returns: float
  fx-norm:
    like: length
    signature: ${T} ${Vec}::norm() const
    params: {v: "any_${vector}"}
    returns: float
  fx-normalized:
    like: unit
    with: {zero_basis: observed}
    signature: ${Vec} ${Vec}::normalized() const
    params: {v: "any_${vector}"}
    returns: ${type}
  degrees:
    math: \theta = \frac{\pi}{180}\,\text{angle}:\quad (x \cos\theta - y \sin\theta,\ x \sin\theta + y \cos\theta)
  # For a call that shows whether another call changed its receiver.
  unchanged:
    tolerance: exact
    rules:
      unchanged:
        says: ${unchanged}
        basis: documented
        kind: maths
        exactly: ${receiver}

domains:
  degrees:
    type: float
    says: "An angle in degrees, up to 1e4 radians in size (strict: 1e6)."
    core: abs(value) <= 573000
    strict: abs(value) <= 5.73e7
    draws:
      - {draw: "uniform(-360, 360)", weight: 4}
      - {draw: "near(integer(-24, 24) * 45)", weight: 2}
      - {draw: "integer(-720, 720)", weight: 2}
      - 90 * integer(-4, 4)
      - signed(magnitude(360, 1e4))
      - signed(sub_epsilon())
    strict_draws: ["signed(magnitude(1e4, 1e6))"]
