# A suite with every kind of value and answer, and text that tries to leave its comment, string or cell.
mathspec: 1
title: Every kind
prefix: odd.kinds

types:
  turn: {items: [float, float], either_sign: true}
  frame: {fields: {position: [float, float], "default?": float}}

domains:
  real: {type: float, says: A number., draws: ["uniform(-9, 9)", signed(0.0)]}
  pair: {type: [float, float], says: Two numbers., draws: ["[uniform(1, 9), uniform(-9, 9)]"]}
  place: {type: int, says: An index., draws: ["integer(0, 4)"]}
  word: {type: string, says: Text., draws: ["choice('=1+1', '*/ \"??/', 'é😀')"]}
  frame: {type: frame, says: A frame., draws: ["{'position': draw('pair')}"]}
  reals:
    type: {list_of: float}
    says: A list.
    draws: ["[draw('real') for _ in range(choice(0, 1, 3, 5, 40))]"]
  mixed:
    type: {list_of: any}
    says: A list of anything.
    draws: ["[1, 'two', 3]", "[n if n % 2 else 'even' for n in range(900)]"]
  shape:
    type: {kinds: {circle: {radius: float}, dot: {}}}
    says: A shape.
    draws: ["{'kind': 'circle', 'radius': uniform(1, 2)}", "{'kind': 'dot'}"]

operations:
  at:
    tolerance: exact
    summary: "=HYPERLINK(\"x\") */ \"é\" \u2028 \u202e ]] ??/\nends in \\"
    params: {items: reals, end: place}
    returns: float
    gives: items[end]
    rules:
      -beyond: {says: "@ the end, it is an error.", basis: documented, when: end >= len(items), raises: out_of_range}
  first:
    tolerance: exact
    summary: The first index and item, or nil.
    params: {items: reals}
    returns: {nullable: [int, float]}
    gives: "[0, items[0]] if len(items) else None"
  copy: {summary: The list., params: {items: reals}, returns: {list_of: float}, gives: items, tolerance: exact}
  echo: {summary: The text., params: {new: word}, returns: string, gives: new, tolerance: exact}
  positive: {summary: Whether it is above zero., params: {x: real}, returns: bool, gives: x > 0, tolerance: exact}
  infinity: {summary: Infinity., returns: float, reference: infinity, tolerance: exact}
  either: {summary: The pair or its negative., params: {v: pair}, returns: turn, gives: v, tolerance: exact}
  same: {summary: The frame., params: {f: frame}, returns: frame, gives: f, tolerance: exact}
  radius:
    tolerance: exact
    summary: The radius.
    precision: f32
    params: {shape: shape}
    returns: float
    gives: shape.radius if shape.kind == 'circle' else 0.0
  third:
    summary: A third of x, or of 1 where x is nil.
    params: {x: {domain: real, nullable: true}, y: real, z: {domain: real, optional: true}}
    returns: float
    gives: (1.0 if x == None else x) / 3
    tolerance: {roundings: 2, of: abs(result), why: One division.}
  member:
    tolerance: exact
    summary: Any item.
    params: {items: mixed}
    returns: any
    gives: items[0]
    rules:
      listed:
        says: It is in the list.
        basis: documented
        free: true
        holds: [{what: whether it is listed, value: answer in items, equals: true}]
  unit.random:
    tolerance: exact
    summary: A number from 0 to 1.
    returns: float
    reference: uniform
    rules:
      support: {says: It is from 0 to 1., basis: documented, free: true, within: "[0.0, 1.0]"}
    random:
      says: Every number is as likely.
      basis: documented
      samples: [[]]
      uniform: [{what: a value, value: answer}]
  unit_random: {summary: Its name in C is that of unit.random., returns: float, gives: 0.5, tolerance: exact}
