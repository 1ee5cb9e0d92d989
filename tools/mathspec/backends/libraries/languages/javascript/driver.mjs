// Calls a library's functions on rows of numbers. ../../model.py has the protocol.
import { readFileSync } from "node:fs";
import { builderOf, errorText, isPlain, load, lookUp, readerOf } from "./load.mjs";

const LONGEST_ARRAY = 4096, DEEPEST_VALUE = 4;
const plan = JSON.parse(readFileSync(process.argv[2], "utf8"));

// Standard output is for the protocol alone, and a function that is async must not end the process later.
const send = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write.bind(process.stderr);
process.on("unhandledRejection", () => {});

let doubles = new Float64Array(1 << 16), filled = 0;

function put(number) {
  if (filled === doubles.length) {
    const old = doubles;
    (doubles = new Float64Array(2 * filled)).set(old);
  }
  doubles[filled++] = typeof number === "number" ? number : NaN;
}

// Forms are interned, and a list's is reached through those of its items, so that a call builds no text.
class Form {
  next = new Map();
  constructor(text, items) {
    Object.assign(this, { text, items });
  }
  plus(item) {
    let longer = this.next.get(item);
    if (!longer) this.next.set(item, (longer = new Form(undefined, [...this.items, item])));
    return longer;
  }
  toString() {
    return (this.text ??= `[${this.items.join(",")}]`);
  }
}
const [NOTHING, NUMBER, BOOLEAN] = ["null", "0", "true"].map((text) => new Form(text));
const EMPTY = new Form(undefined, []), numberLists = [EMPTY], named = new Map();
const formOf = (text) => named.get(text) ?? named.set(text, new Form(text)).get(text);
const other = (value) => formOf(JSON.stringify(value.constructor?.name || typeof value));

function numberList(length) {
  while (numberLists.length <= length) numberLists.push(numberLists.at(-1).plus(NUMBER));
  return numberLists[length];
}

const shapes = new Map([
  ["float", { width: 1, build: (numbers, start) => numbers[start] }],
  ["float32", { width: 1, build: (numbers, start) => numbers[start] }],
]);
const byPrototype = new Map(), records = [];
let roots;

function addShape({ name, paths, expression, keys }) {
  const form = formOf(JSON.stringify({ [name]: paths.map(() => 0) }));
  const shape = { width: paths.length, build: builderOf(expression, roots), read: readerOf(paths), form, keys };
  shapes.set(name, shape);
  if (keys) records.push(shape);
  else byPrototype.set(lookUp(roots, name).prototype, shape);
}

function describeList(list, depth) {
  let form = EMPTY;
  for (let place = 0; place < list.length; place++) {
    const item = list[place], whole = (typeof item === "object" && item !== null) || typeof item === "boolean";
    form = form.plus(whole ? describe(item, depth + 1) : (put(item), NUMBER));
  }
  return form;
}

function describeObject(value, depth) {
  const keys = Object.keys(value), start = filled;
  for (const record of records) {
    if (record.keys.length !== keys.length || !record.keys.every((key) => key in value)) continue;
    for (const key of record.keys) {
      if (typeof value[key] === "object") describe(value[key], depth + 1);
      else put(value[key]);
    }
    if (filled - start === record.width) return record.form;
    filled = start;
  }
  if (keys.length > LONGEST_ARRAY) return other(value);
  return keys.reduce((form, key) => form.plus(describe(value[key], depth + 1)), EMPTY);
}

function describe(value, depth) {
  if (typeof value === "number") return put(value), NUMBER;
  if (typeof value === "boolean") return put(Number(value)), BOOLEAN;
  if (value === null || value === undefined) return NOTHING;
  if (typeof value !== "object" || depth > DEEPEST_VALUE) return other(value);
  for (let prototype = Object.getPrototypeOf(value); prototype && byPrototype.size; prototype = Object.getPrototypeOf(prototype)) {
    const shape = byPrototype.get(prototype);
    if (shape) return shape.read(value, put), shape.form;
  }
  if (Array.isArray(value) && value.length <= LONGEST_ARRAY) return describeList(value, depth);
  if (ArrayBuffer.isView(value) && value.length <= LONGEST_ARRAY) {
    for (let place = 0; place < value.length; place++) put(value[place]);
    return numberList(value.length);
  }
  return isPlain(value) ? describeObject(value, depth) : other(value);
}

function shapeOf({ shape, dims = [], item }) {
  if (!dims.length) {
    if (!shapes.has(shape)) throw new Error(`there is no shape ${shape}`);
    return shapes.get(shape);
  }
  const [length, ...inner] = dims, { width, build } = shapeOf({ shape: inner.length ? shape : item, dims: inner, item });
  const Typed = inner.length ? undefined : { Float32Array, Float64Array }[shape];
  return {
    width: length * width,
    build(numbers, start) {
      const list = Typed ? new Typed(length) : [];
      for (let place = 0; place < length; place++) list[place] = build(numbers, start + place * width);
      return list;
    },
  };
}

// A function from a row to the form of its result. It is compiled for each list of slots, so that it can be optimised.
function compile(key, slots) {
  if (!Object.hasOwn(plan.functions, key)) throw new Error(`there is no function ${key}`);
  const [kind, owner, name] = plan.functions[key], builders = [], lines = [];
  let width = 0;
  slots.forEach((slot, place) => {
    if (slot.shape) {
      const shape = shapeOf(slot);
      builders[place] = shape.build;
      lines.push(`const a${place} = builders[${place}](numbers, start + ${width});`);
      width += shape.width;
    } else lines.push(`const a${place} = ${"same" in slot ? `a${slot.same}` : JSON.stringify(slot.constant)};`);
  });
  const all = slots.map((_, place) => `a${place}`);
  const call = {
    function: `holder.${name}(${all})`,
    constant: `holder.${name}`,
    constructor: `new holder(${all})`,
    method: `a0.${name}(${all.slice(1)})`,
    property: `a0.${name}`,
  }[kind];
  const after = slots.map((slot, place) => `.plus(${slot.shape ? `describe(a${place}, 0)` : "NOTHING"})`).join("");
  const body = `return (numbers, start) => { ${lines.join(" ")} return EMPTY.plus(describe(${call}, 0))${after}; };`;
  const run = new Function("holder", "builders", "describe", "EMPTY", "NOTHING", body)(lookUp(roots, owner), builders, describe, EMPTY, NOTHING);
  return { run, width };
}

const compiled = new Map();

function answer({ op, slots, count }, numbers) {
  const id = op + JSON.stringify(slots), forms = new Map();
  for (filled = 0; filled < count; ) put(0);
  let caller = compiled.get(id);
  for (let call = 0; call < count; call++) {
    const before = filled;
    let form;
    try {
      caller ??= compiled.set(id, compile(op, slots)).get(id);
      if (numbers.length !== count * (1 + caller.width)) throw new Error("the rows do not fit the slots");
      form = caller.run(numbers, count + call * caller.width);
    } catch (error) {
      filled = before;
      form = JSON.stringify({ error: errorText(error).slice(0, 200) });
    }
    doubles[call] = forms.get(form) ?? forms.set(form, forms.size).size - 1;
  }
  const texts = [...forms.keys()].map((form) => (form instanceof Form ? `{"result":${form}}` : form));
  send(Buffer.concat([Buffer.from(`{"bytes": ${8 * filled}, "forms": [${texts}]}\n`), new Uint8Array(doubles.buffer, 0, 8 * filled)]));
}

function serve() {
  let chunks = [], size = 0, needed = 0;
  process.stdin.on("data", (chunk) => {
    chunks.push(chunk);
    if ((size += chunk.length) < needed) return;
    let input = Buffer.concat(chunks);
    for (let end; (needed = end = input.indexOf("\n") + 1); input = input.subarray(needed)) {
      const request = JSON.parse(input.toString("utf8", 0, end));
      if ((needed += request.bytes) > input.length) break;
      answer(request, new Float64Array(new Uint8Array(input.subarray(end, needed)).buffer)); // The copy is aligned.
    }
    [chunks, size] = [[input], input.length];
  });
  process.stdin.on("end", () => send("", () => process.exit(0))); // The library may have left a timer running.
}

const greeting = { mathspec: 1, binary: true, ops: [] };
try {
  roots = await load(plan);
  plan.shapes.forEach(addShape);
} catch (error) {
  greeting.failure = `${plan.entries[0].file}: throws when it is imported: ${errorText(error)}`;
}
Error.stackTraceLimit = 0; // Many probes throw, and no stack is read.
send(`${JSON.stringify(greeting)}\n`);
serve();
