// Lists a library's shapes and functions. It reads a request from the file that it is given, and leaves its answer there.
import { readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { errorText, isBuiltIn, isClass, isPlain, load, membersOf } from "./load.mjs";
import { Shapes, attempt, inherited, namesMaths } from "./shapes.mjs";
import { declarationOf, globalsOf, loadedFiles, syntaxErrorLine } from "./syntax.mjs";

const DEEPEST_NAMESPACE = 4;
const exchange = process.argv[2], request = JSON.parse(readFileSync(exchange, "utf8"));
const { exit } = process;
const libraryFiles = () => loadedFiles().filter((file) => dirname(file) !== dirname(fileURLToPath(import.meta.url)));
const dotted = (owner, name) => (owner ? `${owner}.${name}` : name);

// Breadth first, so that what is exported twice gets its shortest name.
function exportsOf(roots) {
  const classes = new Map(), functions = [], seen = new Set(), queue = [["", roots, 0]];
  for (const [owner, holder, depth] of queue) {
    const members = membersOf(holder);
    if (classes.has(holder)) {
      for (let base = holder; isClass((base = Object.getPrototypeOf(base))); ) {
        members.push(...membersOf(base).filter(([name]) => !members.some(([own]) => own === name)));
      }
    }
    const isOwnName = ([name, value]) => typeof value === "function" && value.name === name;
    const ownNames = new Set(members.filter(isOwnName).map(([, value]) => value));
    for (const [name, value] of members) {
      if (Object(value) !== value || name === "default") continue;
      if (isClass(value) || (typeof value === "function" && /^[A-Z]/.test(name) && value.prototype && namesMaths(name) && owner === "")) {
        if (ownNames.has(value) && value.name !== name) continue;
        if (!classes.has(value)) classes.set(value, dotted(owner, name));
      } else if (typeof value === "function") functions.push({ owner, name, kind: "function", fn: value });
      else if (!isPlain(value)) continue;
      if (!seen.has(value) && depth < DEEPEST_NAMESPACE) queue.push([dotted(owner, name), value, depth + 1]);
      seen.add(value);
    }
  }
  return { classes, functions };
}

function methodsOf(type, owner, shape) {
  const obstacle = shape ? "" : "belongs to a class that is no maths type made of numbers";
  const found = shape ? [{ owner, name: "new", kind: "constructor", fn: type }] : [];
  for (const [name, value] of shape ? (attempt(() => membersOf(type, true)) ?? []) : []) {
    if (value instanceof type) found.push({ owner, name, kind: "constant" });
  }
  for (const [name, { value, get }] of inherited(type.prototype)) {
    if (name.startsWith("_") || (!shape && !Object.hasOwn(type.prototype, name))) continue;
    if (typeof value === "function") found.push({ owner, name, kind: "method", fn: value, obstacle });
    else if (get && shape && !shape.paths.some((path) => path.split(/[.[]/)[1] === name)) found.push({ owner, name, kind: "property", fn: get });
  }
  return found;
}

// A second name for a function is listed apart where it may promise something else: `quat.lerp = vec4.lerp`, `div = multiply`.
function withoutAliases(functions) {
  const abbreviates = (short, long) => new RegExp(`^${[...short.replaceAll("$", "")].join(".*")}`, "i").test(long);
  const repeats = (one, other) =>
    one.kind === other.kind &&
    (one.owner === other.owner
      ? abbreviates(one.name, other.name) || abbreviates(other.name, one.name)
      : one.name === other.name && !(one.owner && other.owner));
  const rank = ({ fn, name, owner }) => 2 * (fn?.name !== name) + !owner;
  const kept = new Map(), dropped = new Set();
  for (const found of [...functions].sort((one, other) => rank(one) - rank(other))) {
    const same = kept.get(found.fn ?? found) ?? [], first = same.find((other) => repeats(found, other));
    if (first) dropped.add(found), (first.aliases ??= []).push(dotted(found.owner, found.name));
    else kept.set(found.fn ?? found, [...same, found]);
  }
  for (const same of kept.values()) for (const found of same) found.lenders = same.map(({ owner }) => owner).filter(Boolean);
  return functions.filter((found) => !dropped.has(found));
}

// A comment's type is taken as the shape only if the code agrees with it, since comments are often wrong.
function describeParameter({ name, type, optional, fallback, members, indexed, numeric, choices }, owner, shapes) {
  const quoted = [...type.matchAll(/(["'])(\w+)\1/g)].map((match) => match[2]);
  const texts = [...new Set([fallback, ...choices, ...quoted])].filter((text) => typeof text === "string" && text !== "undefined");
  const isObject = members.size > 0 || indexed, named = type.replace(/^[?!]/, "");
  if (typeof fallback === "boolean" || (/^bool(ean)?$/i.test(named) && !isObject)) {
    return { name, optional, hint: "boolean", passing: "value", choices: [fallback === true, fallback !== true] };
  }
  if (texts.length && (typeof fallback === "string" || quoted.length || /^string$/i.test(named) || !(type || isObject))) {
    return { name, optional, hint: "string", passing: "value", choices: texts };
  }
  if (!isObject && (/^(number|float)$/i.test(named) || (!type && (numeric || typeof fallback === "number")))) {
    return { name, optional, hint: "number", passing: "value", shape: "float" };
  }
  const has = (shape, member) => (shape.sample ? member in shape.sample : shape.keys.includes(member));
  const fitting = shapes.filter((shape) => [...members].every((member) => has(shape, member)));
  const documented = fitting.find((shape) => shape.name === named);
  if (documented) return { name, optional, hint: type, shape: documented.name };
  if (!isObject || (type && !/^(object|any|\*|\{.*)$/i.test(named))) return { name, optional, hint: type };
  const likeliest = fitting.filter((shape) => !indexed || shape.isList).sort((one, other) => (other.name === owner) - (one.name === owner)).map((shape) => shape.name);
  return { name, optional, hint: [...likeliest, ...([...members].every((member) => member in []) ? ["number[]"] : [])].join(" | ") };
}

// Where `quat.dot` is `vec4.dot`, the comment's `ReadonlyVec4` stands for a quat.
function borrowed(parameter, owner, lenders) {
  const isLent = owner && lenders.some((lender) => lender !== owner && parameter.type.toLowerCase().endsWith(lender.toLowerCase()));
  return isLent ? { ...parameter, type: owner } : parameter;
}

function describeFunction({ owner, name, kind, obstacle, aliases, lenders, declaration }, shapes) {
  const all = shapes.all, key = dotted(owner, name);
  if (kind === "constant") return { key, name, owner, kind, returns: owner, signature: key, parameters: [] };
  const { file, line, doc } = declaration;
  const written = declaration.parameters.map((parameter) => (kind === "function" ? borrowed(parameter, owner, lenders) : parameter));
  const parameters = written.map((parameter) => describeParameter(parameter, owner, all));
  parameters.reduceRight((later, parameter) => (parameter.optional &&= later), true);
  const shown = written.map((each, place) => `${each.name || "_"}${parameters[place].optional ? "?" : ""}${each.type && `: ${each.type}`}`);
  const head = kind === "constructor" ? `new ${owner}` : key, list = kind === "property" ? "" : `(${shown.join(", ")})`;
  const signature = `${head}${list}${declaration.returns && `: ${declaration.returns}`}`.replace(/\s+/g, " ");
  const foreign = written.find(({ type }, place) => !parameters[place].optional && !parameters[place].choices && shapes.isForeign(type));
  if (kind === "method" || kind === "property") parameters.unshift({ name: "this", shape: obstacle ? undefined : owner });
  if (foreign) obstacle ||= `takes a ${foreign.type}`;
  const returns = kind === "constructor" ? owner : /^number$/i.test(declaration.returns) ? "float" : undefined;
  return { key: head, name, owner, kind, parameters, returns, signature, doc, file, line, obstacle, aliases };
}

// The kind of array that the library makes for itself, which is the kind that its users pass.
function arrayTypeOf(functions) {
  const makers = functions.filter(({ kind, owner, name }) => kind === "function" && /^(create|identity|zero)$/.test(name) && (!owner || namesMaths(owner)));
  for (const { fn, owner } of makers) {
    const made = owner || !fn.length ? attempt(() => fn()) : undefined;
    if (Array.isArray(made) || ArrayBuffer.isView(made)) return made[Symbol.toStringTag] ?? "Array";
  }
  return "Array";
}

function describeLibrary(roots) {
  const { classes, functions: free } = exportsOf(roots), shapes = new Shapes(roots, classes);
  for (const type of classes.keys()) shapes.ofClass(type);
  const methods = [...classes].flatMap(([type, name]) => methodsOf(type, name, shapes.ofClass(type)));
  // A static method and an instance method may have one name.
  const isInstance = ({ kind }) => kind === "method" || kind === "property";
  const statics = new Set([...free, ...methods].filter((found) => !isInstance(found)).map(({ owner, name }) => dotted(owner, name)));
  const functions = withoutAliases([...free, ...methods]).filter(({ fn, kind }) => !fn || !isBuiltIn(fn) || (kind === "function" && !fn.prototype));
  for (const found of functions) found.declaration = found.fn && declarationOf(found.fn);
  const declarations = functions.filter(({ fn, obstacle }) => fn && !obstacle).map(({ declaration }) => declaration);
  shapes.addRecords(declarations.flatMap(({ parameters, records }) => [...records, ...parameters.map(({ members }) => [...members])]));
  const described = functions.map((found) => describeFunction(found, shapes));
  for (const each of described) {
    if (isInstance(each) && statics.has(each.key)) each.key = `${each.owner}.prototype.${each.name}`;
  }
  const order = new Map(libraryFiles().map((file, place) => [file, place]));
  described.sort((one, other) => (order.get(one.file) ?? order.size) - (order.get(other.file) ?? order.size) || (one.line ?? 0) - (other.line ?? 0));
  const shapeList = shapes.all.map(({ name, paths, kinds, expression, keys }) => ({ name, paths, kinds, expression, keys }));
  return { functions: described, shapes: shapeList, arrayType: arrayTypeOf(free) };
}

function describeFailure(error) {
  const stack = decodeURI(String(error?.stack).replace(/%(?![0-9A-F]{2})/g, "%25")).replaceAll("\\", "/");
  const places = [...new Set([...libraryFiles(), ...request.entries.map(({ file }) => file)])].map((file) => {
    const at = stack.indexOf(`${file.replaceAll("\\", "/")}:`);
    return { file, at, line: at < 0 ? undefined : parseInt(stack.slice(at + file.length + 1)) };
  });
  let place = places.filter(({ line }) => line).sort((one, other) => one.at - other.at)[0];
  if (!place && error instanceof SyntaxError) {
    place = places.map(({ file }) => ({ file, line: syntaxErrorLine(readFileSync(file, "utf8")) })).find(({ line }) => line);
  }
  return { failure: errorText(error), code: error?.code, place: place && `${place.file}:${place.line}` };
}

function finish(answer) {
  writeFileSync(exchange, JSON.stringify({ ...answer, entries: request.entries, files: libraryFiles() }));
  exit(0); // The library may have left a timer running.
}

let roots;
try {
  roots = await load(request);
  if (!Object.keys(roots).length) {
    for (const entry of request.entries) entry.globals = globalsOf(readFileSync(entry.file, "utf8"));
    roots = await load(request);
  }
} catch (error) {
  finish(describeFailure(error));
}
finish(describeLibrary(roots));
