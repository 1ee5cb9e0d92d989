// Finds the library's types that are made of numbers. Each gets an expression that builds it, in which `#2` is its third number.
import { runInNewContext } from "node:vm";
import { builderOf, isBuiltIn, isIdentifier, isPlain, readerOf } from "./load.mjs";
import { declarationOf } from "./syntax.mjs";

const words = (text) => new Set(text.split(/\s+/));
const TYPE_WORDS = words(`v vec vector float double point m mat matrix affine basis transform isometry q quat quaternion rot rotation rotor
  euler angles complex plane ray box bbox aabb bounds rect rectangle sphere circle line segment triangle frustum color colour rgb rgba`);
const MATHS_METHODS = words(`add sub subtract mul multiply scale dot cross length magnitude normalize normalized distance distanceTo
  lerp slerp negate invert inverse transpose determinant conjugate`);
const RESOURCE_METHODS = words("addEventListener dispose destroy close render draw");
const VECTOR_FIELDS = words(`min max lo hi lower upper center centre origin direction dir normal position translation point axis
  start end extents halfExtents halfSize size`);
const NUMBER_FIELDS = words("x y z w r g b a d radius constant distance offset angle width height");
const RECORDS = ["x y z", "x y", "x y z w", "r g b", "r g b a"].map((keys) => keys.split(" "));
const BOOKKEEPING = /^(id|uid|version|epsilon)$|flag$|dirty|cache/i;
const MOST_NUMBERS = 48;

const isList = (value) => Array.isArray(value) || (ArrayBuffer.isView(value) && !(value instanceof DataView));
const holes = (count) => Array.from({ length: count }, (_, place) => `#${place}`).join(", ");
const shifted = (expression, by) => expression.replace(/#(\d+)/g, (_, place) => `#${Number(place) + by}`);
const plainNumbers = (count) => Array.from({ length: count }, (_, place) => (place % 2 ? -1 : 1) * (place + 2.5));
const NUMBER = { name: "float", paths: [""], kinds: ["f64"], expression: "#0" };

/** Whether a name ends as a maths type's does: `Vector3`, `mat4d`, `BoundingBox`, but not `BoxGeometry`. */
export const namesMaths = (name) =>
  TYPE_WORDS.has(/([A-Z]?[a-z]+|[A-Z]+)$/.exec(name.replace(/_?\d+(x\d)?[a-zA-Z]?$/, ""))?.[1].toLowerCase());

/** The properties of a prototype and of those above it, short of JavaScript's own. The nearest of each name wins. */
export function inherited(prototype) {
  const found = new Map();
  for (; prototype && !(Object.hasOwn(prototype, "constructor") && isBuiltIn(prototype.constructor)); prototype = Object.getPrototypeOf(prototype)) {
    for (const [name, property] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
      if (!found.has(name) && name !== "constructor" && isIdentifier(name)) found.set(name, property);
    }
  }
  return found;
}

/** The result of some of the library's code, or undefined if it throws or takes over a second. */
export function attempt(run) {
  try {
    return runInNewContext("run()", { run }, { timeout: 1000 });
  } catch {}
}

function numbersOf(value, paths) {
  const numbers = [];
  readerOf(paths)(value, (number) => numbers.push(number));
  return numbers;
}

// Parts laid end to end. Each is [how it is reached, its shape].
function joined(parts) {
  const paths = [], kinds = [], values = [];
  for (const [step, part] of parts) {
    values.push(part.expression && shifted(part.expression, paths.length));
    paths.push(...part.paths.map((path) => step + path));
    kinds.push(...part.kinds);
  }
  return { paths, kinds, values: values.every(Boolean) ? values : undefined };
}

function listOf(items, type = "Array") {
  const { values, ...whole } = joined(items.map((item, place) => [`[${place}]`, item]));
  if (type === "Float32Array") whole.kinds.fill("f32");
  const literal = values && `[${values.join(", ")}]`;
  return { ...whole, name: `number[${items.length}]`, values, expression: type === "Array" ? literal : `new ${type}(${literal})` };
}

function recordOf(fields) {
  const { values, ...whole } = joined(fields.map(([key, part]) => [`.${key}`, part]));
  const name = `{${fields.map(([key, part]) => (part === NUMBER ? key : `${key}: ${part.name}`)).join(", ")}}`;
  const expression = values && `{${fields.map(([key], place) => `${key}: ${values[place]}`).join(", ")}}`;
  return { ...whole, name, keys: fields.map(([key]) => key), values, expression };
}

export class Shapes {
  /** `classes` maps each exported class to its name. */
  constructor(roots, classes) {
    Object.assign(this, { roots, classes, byClass: new Map(), records: new Map() });
  }

  get all() {
    return [...[...this.byClass.values()].filter(Boolean), ...this.records.values()];
  }

  /** The shape of a class, if it has one. No class is constructed unless its name or its methods are those of maths. */
  ofClass(type) {
    if (this.byClass.has(type) || !this.classes.has(type)) return this.byClass.get(type);
    this.byClass.set(type, undefined);
    const name = this.classes.get(type), methods = [...inherited(type.prototype).keys()];
    if (methods.some((method) => RESOURCE_METHODS.has(method))) return undefined;
    if (!namesMaths(name) && methods.filter((method) => MATHS_METHODS.has(method)).length < 3) return undefined;
    const shape = this.#fromSeed(name, "") ?? this.#seeds(type, name).reduce((found, seed) => found ?? this.#fromSeed(name, seed), undefined);
    this.byClass.set(type, shape);
    return shape;
  }

  /** Whether a comment's type is plainly not made of numbers. */
  isForeign(type) {
    this.foreign ??= new Set([...this.classes].filter(([each]) => !this.ofClass(each)).map(([, name]) => name));
    return /^(string|function\b.*)$/i.test(type) || this.foreign.has(type);
  }

  /** The library's vector of so many dimensions: a class, a record or an array. */
  vector(size) {
    const wanted = RECORDS[2].slice(0, size).map((key) => `.${key}`).join();
    const candidates = [...this.classes].filter(([, name]) => /^v|vec|point/i.test(name)).map(([type]) => this.ofClass(type));
    const vectors = [...candidates.filter(Boolean), ...this.all.filter(({ paths }) => paths.join() === wanted)];
    if (vectors.length || this.records.has("{x, y}") || this.records.has("{x, y, z}")) return vectors.find(({ paths }) => paths.length === size);
    return listOf(Array(size).fill(NUMBER));
  }

  /** Adds the plain objects that functions read or write, given the keys of each, where no class has those. */
  addRecords(keyLists) {
    const covered = (keys) => this.all.some((shape) => shape.sample && keys.every((key) => key in shape.sample));
    const isKnown = (key) => VECTOR_FIELDS.has(key) || NUMBER_FIELDS.has(key);
    const lists = [...new Map(keyLists.filter((keys) => keys.length > 1 && keys.every(isKnown)).map((keys) => [[...keys].sort().join(), keys])).values()];
    const within = (some, all) => some.every((key) => all.includes(key));
    const add = (record) => this.records.set(record.name, record);
    for (const keys of RECORDS) {
      if (!covered(keys) && lists.some((used) => used.length === keys.length && within(used, keys))) add(recordOf(keys.map((key) => [key, NUMBER])));
    }
    for (const keys of lists) {
      if (covered(keys) || RECORDS.some((record) => within(keys, record))) continue;
      if (lists.some((longer) => longer.length > keys.length && within(keys, longer))) continue;
      for (const vector of [this.vector(3), this.vector(2)].filter(Boolean)) {
        add(recordOf(keys.map((key) => [key, VECTOR_FIELDS.has(key) ? vector : NUMBER])));
      }
    }
  }

  // Arguments, as text, for a constructor that needs some.
  #seeds(type, name) {
    const { parameters } = declarationOf(type), byName = new Map([...this.classes].map(([each, called]) => [called, each]));
    const side = Number(/(\d)\D?$/.exec(name)?.[1] ?? (/circle|rect/i.test(name) ? 2 : 3));
    const size = /mat/i.test(name) ? side * side : /quat/i.test(name) ? 4 : side;
    const vector = () => this.vector(side) ?? this.vector(2);
    const isVector = ({ name: key, members }) => VECTOR_FIELDS.has(key) || members.size || /tri|line|seg/i.test(name);
    const guessed = parameters.map((parameter) => this.ofClass(byName.get(parameter.type)) ?? (isVector(parameter) && vector() || NUMBER));
    const filled = (text) => text.replace(/#(\d+)/g, (_, place) => plainNumbers(MOST_NUMBERS)[place]);
    const seeds = [joined(guessed.map((part) => ["", part])).values?.join(", "), `[${holes(size)}]`, holes(size)];
    return (parameters.length === 1 ? [seeds[1], seeds[0]] : seeds).filter(Boolean).map(filled);
  }

  #fromSeed(name, seed) {
    const blank = `new ${name}(${seed})`, make = builderOf(blank, this.roots);
    return attempt(() => {
      const sample = make(), parts = isList(sample) ? this.#ofValue(sample, 0) : this.#ofInstance(make, seed);
      if (!parts?.paths.length || parts.paths.length > MOST_NUMBERS) return undefined;
      const { paths, kinds, values, keys } = parts, count = paths.length;
      const forms = [
        values && `new ${name}(${values.join(", ")})`,
        `new ${name}(${holes(count)})`,
        `new ${name}([${holes(count)}])`,
        values && `Object.assign(${blank}, ${keys ? parts.expression : `[${values.join(", ")}]`})`,
        `((v) => (${paths.map((path, place) => `v${path} = #${place}, `).join("")}v))(${blank})`,
      ];
      const expression = forms.find((form) => form && this.#keepsNumbers(form, paths));
      return expression && { name, paths, kinds, expression, sample, isList: isList(sample) };
    });
  }

  // A constructor may normalise, reorder, or take a zero for a missing argument.
  #keepsNumbers(expression, paths) {
    try {
      const build = builderOf(expression, this.roots);
      return [plainNumbers(paths.length), paths.map(() => 0)].every((numbers) => {
        const kept = numbersOf(build(numbers, 0), paths);
        return numbers.every((number, place) => kept[place] === number);
      });
    } catch {
      return false;
    }
  }

  #ofValue(value, depth) {
    if (typeof value === "number") return NUMBER;
    if (typeof value !== "object" || value === null || depth > 3) return undefined;
    const known = depth && this.ofClass(value.constructor);
    if (known) return known;
    if (isList(value)) {
      const items = value.length <= MOST_NUMBERS ? Array.from(value, (item) => this.#ofValue(item, depth + 1)) : [];
      return items.length && items.every(Boolean) ? listOf(items, value[Symbol.toStringTag]) : undefined;
    }
    const fields = Object.entries(value).filter(([key]) => isIdentifier(key)).map(([key, field]) => [key, this.#ofValue(field, depth + 1)]);
    const record = recordOf(fields.filter(([, part]) => part));
    return record.paths.length ? { ...record, expression: isPlain(value) ? record.expression : undefined } : undefined;
  }

  // The fields and accessors that hold an instance's state, and not those that repeat it or are worked out from it.
  #ofInstance(make, seed) {
    const sample = make(), own = Object.keys(sample).filter(isIdentifier);
    const getters = [...inherited(Object.getPrototypeOf(sample))].filter(([, { get }]) => get).map(([key]) => key);
    const isPublic = (key) => !key.startsWith("_") && !BOOKKEEPING.test(key);
    const isUnset = (value) => value === undefined || Number.isNaN(value) || (isList(value) && value.some(isUnset));
    if (own.some((key) => isPublic(key) && isUnset(sample[key]))) return undefined;
    const given = new Set(seed.match(/-?[\d.]+/g)?.map(Number));
    const choose = (keys, isState) => {
      const fields = [];
      for (const key of keys) {
        try {
          const part = this.#ofValue(sample[key], 1);
          if (part && isState(key, part, recordOf(fields).paths)) fields.push([key, part]);
        } catch {} // A getter that throws, or a field that cannot be written, holds no state of ours.
      }
      return fields.length ? recordOf(fields) : undefined;
    };
    const isFree = (key, part, earlier) => {
      const value = make(), before = numbersOf(value, earlier), path = `.${key}${part.paths[0]}`;
      new Function("value", `"use strict"; value${path} = 77.5`)(value);
      return numbersOf(value, [path])[0] === 77.5 && numbersOf(value, earlier).every((number, place) => Object.is(number, before[place]));
    };
    // An immutable value shows the numbers that its constructor was given.
    const wasGiven = (key, part) => part.paths.every((path) => given.delete(numbersOf(sample[key], [path])[0]));
    const keys = [...own, ...getters].filter(isPublic);
    return choose(keys, isFree) ?? choose(keys, wasGiven) ?? choose(own.filter((key) => !BOOKKEEPING.test(key)), isFree);
  }
}
