// Speaks mathspec's process protocol on standard input and output.

const NON_FINITE = new Map([["inf", Infinity], ["-inf", -Infinity], ["nan", NaN]]);
const operations = new Map();

// Standard output is for the protocol alone.
console.log = console.info = console.debug = console.error;

/** Announces an operation. */
export function done(id, implementation) {
  operations.set(id, implementation);
}

/** Leaves an operation unannounced, so that it is reported as unsupported. */
export function todo() {}

/** Throw it to decline a call that the library does not support. Its message says why. */
export class Unsupported extends Error {}

// JSON.stringify would write -0 as 0, and a non-finite number as null.
// With `numbers`, it gives the value's form: numbers and booleans go there, and leave a sample behind.
function encode(value, numbers) {
  const type = typeof value;
  if (numbers && (type === "number" || type === "bigint" || type === "boolean")) {
    numbers.push(Number(value));
    return type === "boolean" ? "false" : "0";
  }
  if (type === "bigint") return String(value);
  if (type === "number") {
    if (Number.isFinite(value)) return Object.is(value, -0) ? "-0.0" : String(value);
    return Number.isNaN(value) ? '"nan"' : value > 0 ? '"inf"' : '"-inf"';
  }
  if (value === null || type !== "object") return JSON.stringify(value) ?? "null";
  let text = "";
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    for (let i = 0; i < value.length; i++) text += (i ? "," : "") + encode(value[i], numbers);
    return `[${text}]`;
  }
  for (const key of Object.keys(value)) text += `${text && ","}${JSON.stringify(key)}:${encode(value[key], numbers)}`;
  return `{${text}}`;
}

// The arguments that `alias` lists become one object. If it lists "out", that is also passed last, to write into.
function aliased(args, alias) {
  const one = args[alias[0]];
  for (const place of alias) args[place === "out" ? args.length : place] = one;
  return args;
}

function answer(op, args, alias, numbers) {
  const before = numbers?.length;
  try {
    if (!operations.has(op)) throw new Error(`unknown operation ${op}`);
    return `{"result":${encode(operations.get(op)(...(alias ? aliased(args, alias) : args)), numbers)}}`;
  } catch (error) {
    if (numbers) numbers.length = before;
    if (error instanceof Unsupported) return encode({ unsupported: error.message });
    return encode({ error: String(error?.message || error) });
  }
}

// A fresh value of a form, whose numbers and booleans come from `next`.
function fill(form, next) {
  if (typeof form === "number") return next();
  if (typeof form === "boolean") return next() !== 0;
  if (form === null || typeof form === "string") return form;
  const value = Array.isArray(form) ? [] : {};
  if (Array.isArray(form)) for (let i = 0; i < form.length; i++) value.push(fill(form[i], next));
  else for (const key in form) value[key] = fill(form[key], next);
  return value;
}

function answerBinary({ op, count, forms, alias }, bytes) {
  const given = new Float64Array(new Uint8Array(bytes).buffer); // The copy is aligned.
  const doubles = Array.from({ length: count }, () => 0), known = new Map();
  let at = count;
  const next = () => given[at++];
  for (let call = 0; call < count; call++) {
    const form = answer(op, fill(forms[given[call]], next), alias, doubles);
    doubles[call] = known.get(form) ?? known.set(form, known.size).size - 1;
  }
  const header = `{"bytes":${8 * doubles.length},"forms":[${[...known.keys()]}]}\n`;
  return Buffer.concat([Buffer.from(header), new Uint8Array(new Float64Array(doubles).buffer)]);
}

// Answers the whole requests at the start of the input, and gives the rest.
function answerRequests(input) {
  for (let end; (end = input.indexOf("\n") + 1); ) {
    const line = input.toString("utf8", 0, end);
    let request;
    try {
      request = line.trim() && JSON.parse(line, (key, value) => NON_FINITE.get(value) ?? value);
    } catch (error) {
      process.stdout.write(`${encode({ error: error.message })}\n`);
    }
    const stop = end + (request?.bytes ?? 0);
    if (stop > input.length) break;
    if (request?.forms) process.stdout.write(answerBinary(request, input.subarray(end, stop)));
    else if (request) process.stdout.write(`${answer(request.op, request.args, request.alias)}\n`);
    input = input.subarray(stop);
  }
  return input;
}

/** Answers calls until the input ends. `about` joins the greeting: name, precision, allow, alias. */
export function serve(about) {
  process.stdout.write(`${encode({ mathspec: 1, binary: true, ...about, ops: [...operations.keys()] })}\n`);
  let input = Buffer.alloc(0);
  process.stdin.on("data", (chunk) => (input = answerRequests(Buffer.concat([input, chunk]))));
  process.stdin.on("end", () => answerRequests(Buffer.concat([input, Buffer.from("\n")])));
}
