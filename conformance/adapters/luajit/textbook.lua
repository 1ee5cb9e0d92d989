-- The textbook formulas, in the shape of tecs vec2: flat numbers in, one or two numbers out.
local vec2 = {}
local atan2 = math.atan2 or math.atan

function vec2.add(ax, ay, bx, by) return ax + bx, ay + by end
function vec2.subtract(ax, ay, bx, by) return ax - bx, ay - by end
function vec2.scale(x, y, factor) return x * factor, y * factor end
function vec2.dot(ax, ay, bx, by) return ax * bx + ay * by end
function vec2.cross(ax, ay, bx, by) return ax * by - ay * bx end
function vec2.lengthSquared(x, y) return x * x + y * y end
function vec2.length(x, y) return math.sqrt(x * x + y * y) end
function vec2.distanceSquared(ax, ay, bx, by) return vec2.lengthSquared(bx - ax, by - ay) end
function vec2.distance(ax, ay, bx, by) return vec2.length(bx - ax, by - ay) end
function vec2.lerp(ax, ay, bx, by, t) return (1 - t) * ax + t * bx, (1 - t) * ay + t * by end

local function is_zero(x, y) return x == 0 and y == 0 end

function vec2.normalize(x, y)
  if is_zero(x, y) then return 0, 0 end
  local length = vec2.length(x, y)
  return x / length, y / length
end

function vec2.angle(x, y)
  return is_zero(x, y) and 0 or atan2(y, x)
end

function vec2.signedAngleBetween(ax, ay, bx, by)
  local angle = vec2.angle(vec2.dot(ax, ay, bx, by), vec2.cross(ax, ay, bx, by))
  return angle == math.pi and -angle or angle
end

function vec2.angleBetween(ax, ay, bx, by)
  return math.abs(vec2.signedAngleBetween(ax, ay, bx, by))
end

function vec2.rotate(x, y, radians)
  local cosine, sine = math.cos(radians), math.sin(radians)
  return x * cosine - y * sine, x * sine + y * cosine
end

function vec2.project(x, y, ontoX, ontoY)
  if is_zero(ontoX, ontoY) then return 0, 0 end
  return vec2.scale(ontoX, ontoY, vec2.dot(x, y, ontoX, ontoY) / vec2.lengthSquared(ontoX, ontoY))
end

function vec2.reflect(x, y, normalX, normalY)
  local alongX, alongY = vec2.project(x, y, normalX, normalY)
  return x - 2 * alongX, y - 2 * alongY
end

function vec2.moveTowards(x, y, targetX, targetY, maxDistance)
  if maxDistance <= 0 then return x, y end
  local gap = vec2.distance(x, y, targetX, targetY)
  if gap <= maxDistance then return targetX, targetY end
  return vec2.add(x, y, vec2.scale(targetX - x, targetY - y, maxDistance / gap))
end

return vec2
