// A JavaScript port of tecs vec2.
export const add = (ax, ay, bx, by) => [ax + bx, ay + by];
export const subtract = (ax, ay, bx, by) => [ax - bx, ay - by];
export const scale = (x, y, factor) => [x * factor, y * factor];
export const dot = (ax, ay, bx, by) => ax * bx + ay * by;
export const cross = (ax, ay, bx, by) => ax * by - ay * bx;
export const length = (x, y) => Math.hypot(x, y);
export const lengthSquared = (x, y) => x * x + y * y;
export const distance = (ax, ay, bx, by) => length(bx - ax, by - ay);
export const distanceSquared = (ax, ay, bx, by) => lengthSquared(bx - ax, by - ay);
export const lerp = (ax, ay, bx, by, t) => [ax * (1 - t) + bx * t, ay * (1 - t) + by * t];
export const angle = (x, y) => (x === 0 && y === 0 ? 0 : Math.atan2(y, x));
export const angleBetween = (ax, ay, bx, by) => Math.abs(signedAngleBetween(ax, ay, bx, by));

export function signedAngleBetween(ax, ay, bx, by) {
  const turn = angle(dot(ax, ay, bx, by), cross(ax, ay, bx, by));
  return turn === Math.PI ? -Math.PI : turn;
}

export function normalize(x, y) {
  const size = length(x, y);
  return size === 0 ? [0, 0] : [x / size, y / size];
}

export function moveTowards(x, y, targetX, targetY, maxDistance) {
  if (maxDistance <= 0) return [x, y];
  const gap = distance(x, y, targetX, targetY);
  if (gap <= maxDistance) return [targetX, targetY];
  return add(x, y, ...scale(targetX - x, targetY - y, maxDistance / gap));
}

export function project(x, y, ontoX, ontoY) {
  const squared = lengthSquared(ontoX, ontoY);
  return squared === 0 ? [0, 0] : scale(ontoX, ontoY, dot(x, y, ontoX, ontoY) / squared);
}

export function reflect(x, y, normalX, normalY) {
  return subtract(x, y, ...scale(...project(x, y, normalX, normalY), 2));
}

export function rotate(x, y, radians) {
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  return [x * cos - y * sin, x * sin + y * cos];
}
