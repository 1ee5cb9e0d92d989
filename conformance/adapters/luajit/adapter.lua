-- Serves each function of a module as the tecs.vec2 operation of the same name.
--
--     luajit adapter.lua HARNESS_FOLDER MODULE
local harness_folder, target = ...

-- The harness and its JSON stay out of the module's sight, which may have a `json` of its own.
local path = package.path
package.path = harness_folder .. "/?.lua"
local harness = require("harness")
package.path, package.loaded.harness, package.loaded.json = path, nil, nil

local folder, file = target:match("^(.-)([^/\\]+%.lua)$")
if file then package.path = folder .. "?.lua;" .. path end
local loaded, module = pcall(file and dofile or require, target)
if not loaded or type(module) ~= "table" then
  local cause = loaded and "it does not return a table" or tostring(module)
  return harness.serve({ failure = "the Lua module " .. target .. " cannot be loaded: " .. cause })
end

local OPERATIONS = [[add angle angleBetween cross distance distanceSquared dot length lengthSquared lerp
  moveTowards normalize project reflect rotate scale signedAngleBetween subtract]]
for name in OPERATIONS:gmatch("%S+") do
  if module[name] then harness.done("tecs.vec2." .. name, module[name]) end
end
harness.serve({ name = (file or target) .. " on " .. (jit and jit.version or _VERSION) })
