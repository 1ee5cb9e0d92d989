-- Speaks mathspec's process protocol on standard input and output. For LuaJIT and Lua 5.1 to 5.4.
local json = require("json")

local unpack = table.unpack or unpack
local ERRORS = { invalid_argument = true, out_of_range = true, runtime_error = true }
local DECLINED = {}
local harness, operations, ids = {}, {}, {}

-- Standard output is for the protocol alone.
io.output(io.stderr)
function print(...)
  local words = { ... }
  for i = 1, select("#", ...) do words[i] = tostring(words[i]) end
  io.stderr:write(table.concat(words, "\t"), "\n")
end

-- Announces an operation.
function harness.done(id, implementation)
  ids[#ids + 1] = id
  operations[id] = implementation
end

-- Leaves an operation unannounced, so that it is reported as unsupported.
function harness.todo() end

-- Declines the current call, which the library does not support. It does not return.
function harness.unsupported(why)
  error(setmetatable({ unsupported = tostring(why or "") }, DECLINED))
end

local function gathered(...)
  local values, count = { ... }, select("#", ...)
  for i = 1, math.max(count, 1) do
    if values[i] == nil then values[i] = json.null end
  end
  if count > 1 then return values end
  return values[1]
end

local function answer(line)
  local call = json.decode(line)
  local implementation = operations[call.op] or error("unknown operation " .. tostring(call.op), 0)
  local args, count = call.args, #call.args
  for i = 1, count do
    if args[i] == json.null then args[i] = nil end
  end
  -- The arguments that `alias` lists become one table. If it lists "out", that is also passed last, to write into.
  for _, place in ipairs(call.alias or {}) do
    if place == "out" then place, count = count, count + 1 end
    args[place + 1] = args[call.alias[1] + 1]
  end
  return json.encode({ result = gathered(implementation(unpack(args, 1, count))) })
end

local function failure(raised)
  if getmetatable(raised) == DECLINED then return json.encode(raised) end
  local message = tostring(raised)
  local last_word = message:match("[%w_]+$") -- Lua puts the file and line in front.
  return json.encode(ERRORS[last_word] and { error = last_word, message = message } or { error = message })
end

local function send(line)
  io.stdout:write(line, "\n")
  io.stdout:flush()
end

-- Answers calls until the input ends. `about` joins the greeting: name, precision, allow, alias.
function harness.serve(about)
  local greeting = { mathspec = 1, ops = ids }
  for key, value in pairs(about) do greeting[key] = value end
  send(json.encode(greeting))
  for line in io.stdin:lines() do
    if line:find("%S") then
      local answered, reply = pcall(answer, line)
      send(answered and reply or failure(reply))
    end
  end
end

return harness
