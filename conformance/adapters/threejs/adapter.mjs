// Binds three.js to the operations that it has a counterpart for. The one argument is the harness's URL.
// Where three.js asks for a unit vector, it gets one from its own `normalize`.
import { locateThree, pinned } from "./locate.mjs";

const { done, serve } = await import(process.argv[2]);
const three = locateThree();
if (three) {
  bind({ ...(await three.load("build/three.module.js")), ...(await three.load("examples/jsm/math/ImprovedNoise.js")) });
  serve({ name: `three.js ${three.version}` });
} else {
  serve({ failure: `this needs three.js: run \`npm install three@${pinned}\` here, or set NODE_PATH to its node_modules` });
}

function bind(THREE) {
  const { Euler, MathUtils, Matrix3, Matrix4, Quaternion, Vector2, Vector3, Vector4 } = THREE;
  const xy = (x, y) => new Vector2(x, y);
  const flat = (x, y) => new Vector3(x, y, 0); // Vector2 can neither project nor reflect.
  const vec2 = (parts) => new Vector2(...parts);
  const vec3 = (parts) => new Vector3(...parts);
  const vec4 = (parts) => new Vector4(...parts);
  const quat = (parts) => new Quaternion(...parts);
  const euler = (pitch, yaw, roll) => new Euler(pitch, yaw, roll, "YXZ");
  const matrix = (f) => new Matrix4().compose(vec3(f.position), quat(f.rotation), new Vector3(1, 1, 1));
  const inverse = (f) => matrix(f).invert();
  const facing = (eye, target, up) => new Matrix4().lookAt(vec3(eye), vec3(target), vec3(up ?? [0, 1, 0]));

  function plain(value) {
    if (value.isMatrix4) {
      const position = new Vector3(), rotation = new Quaternion();
      value.decompose(position, rotation, new Vector3());
      return { position: plain(position), rotation: plain(rotation) };
    }
    // `elements` lists a matrix by columns, and the spec by rows.
    if (value.isMatrix3) return [0, 1, 2].map((row) => [0, 3, 6].map((column) => value.elements[column + row]));
    return value.toArray?.() ?? value;
  }

  function group(prefix, operations) {
    for (const [name, operation] of Object.entries(operations)) {
      done(`${prefix}.${name}`, (...args) => plain(operation(...args)));
    }
  }

  group("tecs.vec2", {
    add: (ax, ay, bx, by) => xy(ax, ay).add(xy(bx, by)),
    subtract: (ax, ay, bx, by) => xy(ax, ay).sub(xy(bx, by)),
    scale: (x, y, factor) => xy(x, y).multiplyScalar(factor),
    dot: (ax, ay, bx, by) => xy(ax, ay).dot(xy(bx, by)),
    cross: (ax, ay, bx, by) => xy(ax, ay).cross(xy(bx, by)),
    length: (x, y) => xy(x, y).length(),
    lengthSquared: (x, y) => xy(x, y).lengthSq(),
    distance: (ax, ay, bx, by) => xy(ax, ay).distanceTo(xy(bx, by)),
    distanceSquared: (ax, ay, bx, by) => xy(ax, ay).distanceToSquared(xy(bx, by)),
    normalize: (x, y) => xy(x, y).normalize(),
    angle: (x, y) => xy(x, y).angle(),
    angleBetween: (ax, ay, bx, by) => xy(ax, ay).angleTo(xy(bx, by)),
    rotate: (x, y, angle) => xy(x, y).rotateAround(xy(0, 0), angle),
    project: (x, y, ontoX, ontoY) => new Vector2().copy(flat(x, y).projectOnVector(flat(ontoX, ontoY))),
    reflect: (x, y, nx, ny) => new Vector2().copy(flat(x, y).reflect(flat(nx, ny).normalize())),
    lerp: (ax, ay, bx, by, t) => xy(ax, ay).lerp(xy(bx, by), t),
  });

  group("moud.vec3", {
    new: (x, y, z) => new Vector3(x, y, z),
    x: (v) => vec3(v).x,
    y: (v) => vec3(v).y,
    z: (v) => vec3(v).z,
    magnitude: (v) => vec3(v).length(),
    unit: (v) => vec3(v).normalize(),
    add: (a, b) => vec3(a).add(vec3(b)),
    sub: (a, b) => vec3(a).sub(vec3(b)),
    mul: (v, factor) => vec3(v).multiplyScalar(factor),
    neg: (v) => vec3(v).negate(),
    distance: (a, b) => vec3(a).distanceTo(vec3(b)),
    distanceSq: (a, b) => vec3(a).distanceToSquared(vec3(b)),
    dot: (a, b) => vec3(a).dot(vec3(b)),
    cross: (a, b) => vec3(a).cross(vec3(b)),
    lerp: (a, b, t) => vec3(a).lerp(vec3(b), t),
    angleTo: (a, b) => vec3(a).angleTo(vec3(b)),
    flat: (v) => vec3(v).setY(0),
    clampMagnitude: (v, limit) => vec3(v).clampLength(0, limit),
    floor: (v) => vec3(v).floor(),
  });

  group("moud.quat", {
    identity: () => new Quaternion(),
    axisAngle: (axis, angle) => new Quaternion().setFromAxisAngle(vec3(axis).normalize(), angle),
    euler: (...angles) => new Quaternion().setFromEuler(euler(...angles)),
    lookAt: (forward, up) => new Quaternion().setFromRotationMatrix(facing([0, 0, 0], forward, up)),
    fromTo: (a, b) => new Quaternion().setFromUnitVectors(vec3(a).normalize(), vec3(b).normalize()),
    slerp: (q, r, t) => quat(q).slerp(quat(r), t),
    inverse: (q) => quat(q).invert(),
    rotate: (q, v) => vec3(v).applyQuaternion(quat(q)),
    mul: (q, r) => quat(q).multiply(quat(r)),
  });

  group("moud.cframe", {
    identity: () => new Matrix4(),
    "new.xyz": (x, y, z) => new Matrix4().makeTranslation(x, y, z),
    "new.position": (position) => new Matrix4().makeTranslation(vec3(position)),
    "new.lookAt": (eye, target) => facing(eye, target).setPosition(vec3(eye)),
    "lookAt.static": (eye, target) => facing(eye, target).setPosition(vec3(eye)),
    "lookAt.method": (f, target) => matrix(f).lookAt(vec3(f.position), vec3(target), new Vector3(0, 1, 0)),
    angles: (...angles) => new Matrix4().makeRotationFromEuler(euler(...angles)),
    position: (f) => new Vector3().setFromMatrixPosition(matrix(f)),
    rotation: (f) => new Quaternion().setFromRotationMatrix(matrix(f)),
    rightVector: (f) => new Vector3().setFromMatrixColumn(matrix(f), 0),
    upVector: (f) => new Vector3().setFromMatrixColumn(matrix(f), 1),
    lookVector: (f) => new Vector3().setFromMatrixColumn(matrix(f), 2).negate(),
    mul: (f, g) => matrix(f).multiply(matrix(g)),
    toWorldSpace: (f, g) => matrix(f).multiply(matrix(g)),
    toObjectSpace: (f, g) => inverse(f).multiply(matrix(g)),
    inverse,
    pointToWorldSpace: (f, p) => vec3(p).applyMatrix4(matrix(f)),
    pointToObjectSpace: (f, p) => vec3(p).applyMatrix4(inverse(f)),
    vectorToWorldSpace: (f, v) => vec3(v).applyMatrix3(new Matrix3().setFromMatrix4(matrix(f))),
    vectorToObjectSpace: (f, v) => vec3(v).applyMatrix3(new Matrix3().setFromMatrix4(inverse(f))),
  });

  group("moud.math", {
    lerp: MathUtils.lerp,
    inverseLerp: MathUtils.inverseLerp,
    remap: MathUtils.mapLinear,
    noise: (x, y, z) => new THREE.ImprovedNoise().noise(x, y ?? 0, z ?? 0),
    "catmullRom.number": (points, t) => new THREE.SplineCurve(points.map((x) => xy(x, 0))).getPoint(t).x,
    "catmullRom.vec3": (points, t) => new THREE.CatmullRomCurve3(points.map(vec3), false, "catmullrom").getPoint(t),
  });

  group("moud.random", {
    range: MathUtils.randFloat,
    int: MathUtils.randInt,
    unit: () => new Vector3().randomDirection(),
    onSphere: (radius) => new Vector3().randomDirection().multiplyScalar(radius),
    inBox: (size) => size.map((side) => MathUtils.randFloatSpread(side)),
  });

  for (const [type, vec] of Object.entries({ FxVec2d: vec2, FxVec3d: vec3, FxVec4f: vec4 })) {
    group(`fx2d.${type}`, {
      new: (...parts) => vec(parts),
      fill: (s) => vec([]).setScalar(s),
      add: (a, b) => vec(a).add(vec(b)),
      sub: (a, b) => vec(a).sub(vec(b)),
      dot: (a, b) => vec(a).dot(vec(b)),
      norm: (v) => vec(v).length(),
      normalized: (v) => vec(v).normalize(),
      x: (v) => vec(v).x,
      y: (v) => vec(v).y,
      set_x: (v, s) => vec(v).setX(s),
      set_y: (v, s) => vec(v).setY(s),
    });
  }

  group("fx2d", {
    "FxVec2d.cross": (a, b) => vec2(a).cross(vec2(b)),
    "FxVec2d.add_scalar": (v, s) => vec2(v).addScalar(s),
    "FxVec2d.sub_scalar": (v, s) => vec2(v).subScalar(s),
    "FxVec2d.mul_scalar": (v, s) => vec2(v).multiplyScalar(s),
    "FxVec2d.div_scalar": (v, s) => vec2(v).divideScalar(s),
    "FxVec2d.rotate_inplace": (v, degrees) => vec2(v).rotateAround(xy(0, 0), MathUtils.degToRad(degrees)),
    "FxVec2d.rotate_inplace_rad": (v, angle) => vec2(v).rotateAround(xy(0, 0), angle),
    "FxMat3f.inv_transform": (rows) => new Matrix3().set(...rows.flat()).invert(),
  });
}
