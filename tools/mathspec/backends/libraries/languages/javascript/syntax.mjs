// Where a function is written, from the inspector, and what is written there, from the parser that Node comes with.
import { Session } from "node:inspector";
import { createRequire } from "node:module";
import { isAbsolute } from "node:path";
import { fileURLToPath } from "node:url";

const acorn = createRequire(import.meta.url)("internal/deps/acorn/acorn/dist/acorn");
const FUNCTIONS = new Set(["FunctionDeclaration", "FunctionExpression", "ArrowFunctionExpression"]);
const ARITHMETIC = new Set(["+", "-", "*", "/", "%", "**", "<", ">", "<=", ">=", "+=", "-=", "*=", "/="]);

const session = new Session(), scripts = new Map();
session.connect();
function noteScript({ params: { scriptId, url } }) {
  if (url.startsWith("file:") || isAbsolute(url)) scripts.set(scriptId, { file: isAbsolute(url) ? url : fileURLToPath(url) });
}
session.on("Debugger.scriptParsed", noteScript);
session.on("Debugger.scriptFailedToParse", noteScript);
ask("Debugger.enable");
ask("Debugger.setSkipAllPauses", { skip: true });

// A session with its own thread answers at once.
function ask(method, params) {
  let answer;
  session.post(method, params, (_, result) => (answer = result));
  return answer;
}

export const loadedFiles = () => [...new Set([...scripts.values()].map((script) => script.file))];

function walk(node, visit) {
  visit(node);
  for (const key in node) {
    if (key === "parent" || typeof node[key] !== "object") continue;
    for (const child of Array.isArray(node[key]) ? node[key] : [node[key]]) {
      if (typeof child?.type !== "string") continue;
      child.parent = node;
      walk(child, visit);
    }
  }
}

function parse(text, sourceType) {
  const comments = [];
  const options = { ecmaVersion: "latest", sourceType, allowReturnOutsideFunction: true, allowHashBang: true };
  return { tree: acorn.parse(text, { ...options, onComment: comments }), comments };
}

function parseEither(text) {
  try {
    return parse(text, "module");
  } catch {
    return parse(text, "script");
  }
}

/** Where a file's syntax is wrong, which Node's own error does not say of an ES module. */
export function syntaxErrorLine(text) {
  const lines = ["module", "script"].map((type) => {
    try {
      return parse(text, type) && undefined;
    } catch (error) {
      return error.loc?.line;
    }
  });
  return lines.every(Boolean) ? Math.max(...lines) : undefined;
}

/** The names that a script for a web page declares, which are all that it has by way of exports. */
export function globalsOf(text) {
  try {
    const declared = parse(text, "script").tree.body.flatMap((statement) => statement.declarations ?? statement);
    return declared.map((node) => node.id?.name).filter(Boolean);
  } catch {
    return [];
  }
}

function indexed(scriptId) {
  const script = scripts.get(scriptId);
  if (!script || script.text !== undefined) return script;
  const text = (script.text = ask("Debugger.getScriptSource", { scriptId }).scriptSource);
  script.lineStarts = [0, ...[...text.matchAll(/\r\n|[\n\r\u2028\u2029]/g)].map((end) => end.index + end[0].length)];
  script.functions = new Map();
  script.comments = new Map(); // By where the next comment or token starts.
  try {
    const { tree, comments } = parseEither(text), space = /\s*/y;
    walk(tree, (node) => {
      // The inspector points somewhere between a function's start and its first parameter.
      if (!FUNCTIONS.has(node.type)) return;
      for (let at = node.start; at <= (node.params[0] ?? node.body).start; at++) script.functions.set(at, node);
    });
    for (const comment of comments) {
      space.lastIndex = comment.end;
      script.comments.set(comment.end + space.exec(text)[0].length, comment);
    }
  } catch {} // Syntax that is newer than the parser: the functions go without names and comments.
  return script;
}

// The comment before a function, or before the statement that makes it, which may be a call of a closure.
function commentOf(node, { comments, text }) {
  for (; node && node.type !== "Program"; node = node.parent) {
    const lines = [];
    for (let comment = comments.get(node.start); comment; comment = comments.get(comment.start)) {
      if (comment.type === "Block" && comment.value.startsWith("*") && !lines.length) return comment.value.replace(/^[ \t]*\*+ ?/gm, "");
      if (text.slice(text.lastIndexOf("\n", comment.start) + 1, comment.start).trim()) break;
      if (/^\s*\n\s*\n/.test(text.slice(comment.end, comment.end + 80))) break;
      lines.unshift(comment.value.trim());
    }
    if (lines.length) return lines.join("\n");
    const inList = ["BlockStatement", "ClassBody", "ObjectExpression", "ArrayExpression"].includes(node.parent.type);
    if (inList && node.type !== "ReturnStatement") break;
  }
  return "";
}

// JSDoc's `@param {type} name`, `@param {type} [name=default]` and `@returns {type}`.
function tagsOf(doc) {
  const parameters = [];
  const tags = doc.matchAll(/@(?:param|arg|argument)\s+(?:\{((?:[^{}]|\{[^{}]*\})*)\}\s*)?(\[?)\s*([\w$.]+)/g);
  for (const [, type = "", bracket, name] of tags) {
    if (!name.includes(".")) parameters.push({ name, type: type.replace(/=$/, "").trim(), optional: !!bracket || type.endsWith("=") });
  }
  return { parameters, returns: /@(?:returns?|type)\s+\{([^{}]*)\}/.exec(doc)?.[1].trim() ?? "" };
}

const keysOf = (object) => object.properties.map((property) => property.key?.name).filter(Boolean);
const literalOf = (node) => (node?.type === "Literal" ? node.value : undefined);
const isUndefined = (node) => node.name === "undefined" || node.operator === "void" || [null, "undefined"].includes(literalOf(node));

function notePattern(parameter, pattern) {
  if (pattern.type === "ArrayPattern") parameter.indexed = true;
  if (pattern.type === "ObjectPattern") for (const key of keysOf(pattern)) parameter.members.add(key);
}

// What one mention of a parameter says of it.
function noteUse(parameter, node) {
  const { parent } = node, other = parent.left === node ? parent.right : parent.left;
  if (parent.type === "MemberExpression" && parent.object === node) {
    if (parent.computed) parameter.indexed = true;
    else parameter.members.add(parent.property.name);
  } else if (parent.type === "VariableDeclarator" && parent.init === node) notePattern(parameter, parent.id);
  else if (ARITHMETIC.has(parent.operator) || parent.callee?.object?.name === "Math") parameter.numeric = true;
  else if (parent.type === "SwitchStatement") parameter.choices.push(...parent.cases.map((each) => literalOf(each.test)));
  else if (/^[!=]==?$/.test(parent.operator)) {
    parameter.choices.push(literalOf(other));
    parameter.optional ||= isUndefined(other);
  } else if (/^(\?\?|\|\|)=?$/.test(parent.operator)) parameter.optional ||= parent.left === node;
  else if (parent.operator === "!" || parent.test === node) parameter.optional = true;
}

function newParameter(pattern) {
  const target = pattern.left ?? pattern.argument ?? pattern;
  const parameter = { name: target.name ?? "", type: "", optional: !!(pattern.right ?? pattern.argument), members: new Set(), choices: [] };
  parameter.fallback = literalOf(pattern.right);
  notePattern(parameter, target);
  return parameter;
}

function parametersOf(node, documented) {
  const parameters = node.params.map(newParameter), records = [], rest = node.params.at(-1)?.argument;
  let variadic = !!rest;
  walk(node.body, (inner) => {
    const { parent } = inner;
    if (inner.type === "ObjectExpression") records.push(keysOf(inner));
    if (inner.type !== "Identifier" || (!parent?.computed && (parent?.property === inner || parent?.key === inner))) return;
    if (inner.name === "arguments") {
      variadic = true;
      // Babel writes a default as `var order = arguments.length > 4 && ... ? arguments[4] : "zyx"`.
      const choice = parent.parent;
      if (choice.consequent === parent && choice.parent.id && literalOf(parent.property) === parameters.length) {
        parameters.push(newParameter({ left: choice.parent.id, right: choice.alternate }));
      }
    }
    const parameter = parameters.find(({ name }) => name === inner.name);
    if (parameter && parameter.name !== rest?.name) noteUse(parameter, inner);
  });
  const more = variadic ? documented.slice(parameters.length) : [];
  if (rest && !more.length) more.push({ name: "" }); // Two are enough for `sum(...vectors)`.
  parameters.push(...more.map(({ name }) => newParameter({ left: { name }, right: {} })));
  parameters.forEach((parameter, place) => {
    const inOrder = documented.length === parameters.length && !parameters.some(({ name }) => name === documented[place].name);
    const tag = documented.find(({ name }) => name === parameter.name) ?? (inOrder ? documented[place] : undefined);
    if (!tag) return;
    parameter.name ||= tag.name;
    parameter.type = tag.type;
    parameter.optional ||= tag.optional;
  });
  return { parameters, records };
}

/** A function's file, line, comment and parameters, and the keys of each object that it writes out. */
export function declarationOf(fn) {
  globalThis.mathspecInspected = fn;
  const { objectId } = ask("Runtime.evaluate", { expression: "mathspecInspected" }).result;
  const hidden = ask("Runtime.getProperties", { objectId, ownProperties: true }).internalProperties;
  const place = hidden.find(({ name }) => name === "[[FunctionLocation]]")?.value.value;
  const script = indexed(place?.scriptId), where = { file: script?.file ?? "", line: script ? place.lineNumber + 1 : 0 };
  const node = script?.functions.get(script.lineStarts[place.lineNumber] + place.columnNumber);
  if (!node) return { ...where, doc: "", returns: "", records: [], parameters: Array.from({ length: fn.length }, () => newParameter({})) };
  const doc = commentOf(node, script).replaceAll("\r", "").trim(), tags = tagsOf(doc);
  return { ...where, doc, returns: tags.returns, ...parametersOf(node, tags.parameters) };
}
