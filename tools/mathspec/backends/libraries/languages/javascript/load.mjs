// Loads a library, and gives its exports under the names that its users write.
import { readFileSync } from "node:fs";
import module from "node:module";
import { pathToFileURL } from "node:url";
import { types } from "node:util";
import { runInThisContext } from "node:vm";

export const isIdentifier = (name) => /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u.test(name);

export const isPlain = (value) =>
  typeof value === "object" && value !== null && [null, Object.prototype].includes(Object.getPrototypeOf(value));

export const isBuiltIn = (fn) => Function.prototype.toString.call(fn).endsWith("{ [native code] }");

/** A class, or a function that is used as one. */
export const isClass = (value) =>
  typeof value === "function" &&
  typeof value.prototype === "object" &&
  !isBuiltIn(value) &&
  !types.isGeneratorFunction(value) &&
  (!Object.getOwnPropertyDescriptor(value, "prototype").writable ||
    !isPlain(value.prototype) ||
    Object.getOwnPropertyNames(value.prototype).some((name) => name !== "constructor"));

export const errorText = (error) => (error instanceof Error ? `${error.name}: ${error.message}` : String(error));

/** What a dotted name stands for. */
export const lookUp = (roots, name) => (name ? name.split(".").reduce((holder, part) => holder[part], roots) : roots);

/** The public members of a namespace, a class or a function. The getters of a class are run only on request. */
export function membersOf(holder, withGetters = !isClass(holder)) {
  const members = [];
  for (const name of Object.getOwnPropertyNames(holder)) {
    if (name.startsWith("_") || !isIdentifier(name)) continue;
    if (typeof holder === "function" && ["prototype", "caller", "arguments"].includes(name)) continue;
    try {
      if (withGetters || !Object.getOwnPropertyDescriptor(holder, name).get) members.push([name, holder[name]]);
    } catch {} // A getter that throws exports nothing.
  }
  return members;
}

// Source that is written for a bundler leaves out `.js` and `/index.js`.
const BUNDLER_HOOK = `export async function resolve(name, context, next) {
  try { return await next(name, context); } catch (error) {
    for (const tail of [".js", ".mjs", "/index.js"]) try { return await next(name + tail, context); } catch {}
    throw error;
  }
}`;

async function exportsOf({ file, name, globals }) {
  if (globals) return runInThisContext(`${readFileSync(file, "utf8")}\n;({${globals}})`, pathToFileURL(file).href);
  const { default: main, ...named } = await import(pathToFileURL(file));
  const exported = Object.fromEntries(membersOf(named));
  for (let value = main; Object(value) === value; value = value.default) {
    if (typeof value === "function" && !Object.values(exported).includes(value)) {
      exported[isIdentifier(value.name) && !["default", "exports"].includes(value.name) ? value.name : name] ??= value;
    }
    for (const [key, member] of membersOf(value)) {
      if (key !== "default" && (typeof value !== "function" || isClass(member))) exported[key] ??= member;
    }
    if (value.default === value) break;
  }
  return exported;
}

const holdsParts = (value) => isPlain(value) && membersOf(value).some(([, part]) => isClass(part) || isPlain(part));

/** One object with all that the entries export. Of several entries, each is the namespace of its own functions. */
export async function load({ entries, bundler }) {
  if (bundler) module.register?.(`data:text/javascript,${encodeURIComponent(BUNDLER_HOOK)}`);
  let roots = {};
  for (const entry of entries) {
    for (const [name, value] of Object.entries(await exportsOf(entry))) {
      if (entries.length === 1 || isClass(value) || isPlain(value) || name === entry.name) roots[name] ??= value;
      else if (typeof value === "function") (roots[entry.name] ??= {})[name] ??= value;
    }
  }
  // A namespace around the whole library is no part of a name.
  const parts = Object.values(roots).filter((value) => Object(value) === value);
  if (parts.length === 1 && holdsParts(parts[0]) && !membersOf(parts[0]).some(([, part]) => part?.call && !isClass(part))) {
    roots = Object.fromEntries(membersOf(parts[0]));
  }
  return roots;
}

/** A shape's `expression` as a function of an array of numbers, and of where its own numbers start there. */
export function builderOf(expression, roots) {
  const classes = new Set([...expression.matchAll(/new ([^.(]+)/g)].map((match) => match[1]).filter((name) => name in roots));
  const body = expression.replace(/#(\d+)/g, "$$numbers[$$start + $1]");
  return new Function(...classes, `"use strict"; return ($numbers, $start) => (${body});`)(...[...classes].map((name) => roots[name]));
}

/** A function that gives each number of a value to `put`. */
export const readerOf = (paths) => new Function("value", "put", paths.map((path) => `put(value${path});`).join(""));
