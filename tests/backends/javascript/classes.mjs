import { writeFileSync } from "node:fs";

class Base {
  /** The length. */
  length() {
    return Math.sqrt(this.dot(this));
  }
  static twice(n) {
    return 2 * n;
  }
}

export class Vector3 extends Base {
  static UP = new Vector3(0, 1, 0);
  constructor(x = 0, y = 0, z = 0) {
    super();
    Object.assign(this, { isVector3: true, x, y, z });
  }
  get width() {
    return this.x;
  }
  set width(value) {
    this.x = value;
  }
  get lengthSquared() {
    return this.dot(this);
  }
  dot(other) {
    return this.x * other.x + this.y * other.y + this.z * other.z;
  }
  /**
   * Adds in place.
   * @param {Vector3} v
   * @param {number} [scale=1]
   */
  add(v, scale = 1) {
    for (const key of "xyz") this[key] += v[key] * scale;
    return this;
  }
  static add(a, b) {
    return new Vector3(a.x, a.y, a.z).add(b);
  }
}

// Its state is private, and a zero passes for a missing argument.
export class Quat {
  #parts;
  #norm = null;
  constructor(z, w) {
    this.#parts = [z, w || 1].map((part) => part ?? 0);
  }
  get z() { return this.#parts[0]; }
  set z(value) { (this.#parts[0] = value), (this.#norm = null); }
  get w() { return this.#parts[1]; }
  set w(value) { (this.#parts[1] = value), (this.#norm = null); }
  norm() {
    return (this.#norm ??= Math.hypot(...this.#parts));
  }
}

export class Point {
  #x;
  #y;
  constructor(x, y) {
    [this.#x, this.#y] = [x, y];
  }
  get sum() { return this.#x + this.#y; }
  get x() { return this.#x; }
  get y() { return this.#y; }
}

export class Matrix2 {
  _m = new Float32Array(4);
  updateFlag = 0;
  get m() {
    return this._m;
  }
  trace() {
    return this._m[0] + this._m[3];
  }
}

export class Ray {
  constructor(origin, direction) {
    Object.assign(this, { origin, direction });
  }
  at(t) {
    return t < 0 ? null : new Vector3().add(this.origin).add(this.direction, t);
  }
}

export class Vec2 extends Array {
  constructor(x = 0, y = 0) {
    super(x, y);
  }
}

export class Recorder {
  constructor() {
    writeFileSync(new URL("touched", import.meta.url), "");
  }
  static get instance() {
    return new Recorder();
  }
  add() {}
}

export class Line extends Recorder {
  dispose() {}
}
