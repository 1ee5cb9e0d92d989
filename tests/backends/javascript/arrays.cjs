const vec2 = {
  create: () => new Float32Array(2),

  /**
   * Subtracts b from a.
   * @param {vec2} out
   * @param {ReadonlyVec2} a
   * @param {ReadonlyVec2} b
   */
  subtract(out, a, b) {
    out[0] = a[0] - b[0];
    out[1] = a[1] - b[1];
    return out;
  },

  // Turns a quarter,
  // one way or the other.
  turn: (function () {
    return function (v, out) {
      var way = arguments.length > 2 && arguments[2] !== undefined ? arguments[2] : "left";
      out = out || [];
      out[0] = way === "right" ? v[1] : -v[1];
      out[1] = way === "right" ? -v[0] : v[0];
      return out;
    };
  })(),
};
vec2.sub = vec2.divide = vec2.subtract;

function misbehave(how) {
  console.log("noise");
  if (how === 1) throw new RangeError("not that");
  if (how === 2) process.exit(3);
  while (how === 3);
  return how === 4 ? Promise.reject(new Error("later")) : { hit: true, t: how };
}

const centre = (box) => ({ x: (box.min.x + box.max.x) / 2, y: (box.min.y + box.max.y) / 2 });

module.exports = { vec2, misbehave, centre, subtract: vec2.subtract };
setInterval(() => {}, 1000);
