// Finds three.js from the current folder or NODE_PATH, or else beside this file, which may be read-only.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const readPackage = (folder) => JSON.parse(readFileSync(new URL("package.json", folder), "utf8"));

export const pinned = readPackage(import.meta.url).dependencies.three;

/** The package's version and a way to import its files, or null if it is not installed. */
export function locateThree() {
  for (const from of [join(process.cwd(), "anything.js"), import.meta.url]) {
    try {
      const root = new URL("..", pathToFileURL(createRequire(from).resolve("three/src/Three.js")));
      return { version: readPackage(root).version, load: (path) => import(new URL(path, root)) };
    } catch (error) {
      if (error.code !== "MODULE_NOT_FOUND") throw error;
    }
  }
  return null;
}
