-- JSON whose numbers survive the trip exactly, for LuaJIT and Lua 5.1 to 5.4.
--
-- Every number is read as a float. The strings "inf", "-inf" and "nan" stand for those numbers, null is
-- `json.null`, and an empty table is written as [].
local json = { null = setmetatable({}, { __tostring = function() return "null" end }) }

local NON_FINITE = { inf = math.huge, ["-inf"] = -math.huge, nan = 0 / 0 }
local WORDS = { ["true"] = true, ["false"] = false, null = json.null }
local ESCAPES = { b = "\b", f = "\f", n = "\n", r = "\r", t = "\t", ['"'] = '"', ["\\"] = "\\", ["/"] = "/" }

local function encode_number(number)
  if number ~= number then return '"nan"' end
  if math.abs(number) == math.huge then return number > 0 and '"inf"' or '"-inf"' end
  if number == 0 and 1 / number < 0 then return "-0.0" end
  return string.format("%.17g", number)
end

local function escape(character)
  return string.format("\\u%04x", character:byte())
end

function json.encode(value)
  local kind = type(value)
  if value == nil or value == json.null then return "null" end
  if kind == "boolean" then return tostring(value) end
  if kind == "number" then return encode_number(value) end
  if kind == "string" then return '"' .. value:gsub('[%c"\\]', escape) .. '"' end
  if kind ~= "table" then error("a " .. kind .. " cannot be written as JSON", 0) end
  local parts = {}
  if #value > 0 or next(value) == nil then
    for i = 1, #value do parts[i] = json.encode(value[i]) end
    return "[" .. table.concat(parts, ",") .. "]"
  end
  for key, item in pairs(value) do parts[#parts + 1] = json.encode(tostring(key)) .. ":" .. json.encode(item) end
  return "{" .. table.concat(parts, ",") .. "}"
end

local function fail(at)
  error("invalid JSON at column " .. at, 0)
end

local function utf8_of(code)
  if code < 0x80 then return string.char(code) end
  local tail, room = "", 0x40
  while code >= room do
    tail, code, room = string.char(0x80 + code % 0x40) .. tail, math.floor(code / 0x40), room / 2
  end
  return string.char(0x100 - 2 * room + code) .. tail
end

-- Each reader takes the place where its value starts, and returns the value and the place after it.
local function read_escape(text, at)
  local digits = text:match("^\\u(%x%x%x%x)", at)
  if not digits then return ESCAPES[text:sub(at + 1, at + 1)] or fail(at), at + 2 end
  local code, low = tonumber(digits, 16), text:match("^\\u([dD][c-fC-F]%x%x)", at + 6)
  if low and code >= 0xD800 and code < 0xDC00 then
    return utf8_of(0x10000 + (code - 0xD800) * 0x400 + tonumber(low, 16) - 0xDC00), at + 12
  end
  return utf8_of(code), at + 6
end

local function read_string(text, at)
  if text:sub(at, at) ~= '"' then fail(at) end
  local parts, from = {}, at + 1
  while true do
    local stop = text:find('["\\]', from) or fail(at)
    parts[#parts + 1] = text:sub(from, stop - 1)
    if text:sub(stop, stop) == '"' then return table.concat(parts), stop + 1 end
    parts[#parts + 1], from = read_escape(text, stop)
  end
end

local function skip_space(text, at)
  return text:find("%S", at) or #text + 1
end

local read_value

local function read_items(text, at, closer)
  local items, count = {}, 0
  at = skip_space(text, at + 1)
  if text:sub(at, at) == closer then return items, at + 1 end
  while true do
    count = count + 1
    local key = count
    if closer == "}" then
      key, at = read_string(text, skip_space(text, at))
      at = text:match("^%s*:()", at) or fail(at)
    end
    items[key], at = read_value(text, at)
    at = skip_space(text, at)
    local mark = text:sub(at, at)
    if mark == closer then return items, at + 1 end
    if mark ~= "," then fail(at) end
    at = at + 1
  end
end

function read_value(text, at)
  at = skip_space(text, at)
  local first = text:sub(at, at)
  if first == "[" or first == "{" then return read_items(text, at, first == "[" and "]" or "}") end
  if first == '"' then
    local content, after = read_string(text, at)
    return NON_FINITE[content] or content, after
  end
  local word = text:match("^[%w.+-]*", at)
  if WORDS[word] ~= nil then return WORDS[word], at + #word end
  -- Lua 5.3 would read digits alone as an integer, which can wrap around and has no -0.
  return word:find("^-?%d") and tonumber(word:find("[.eE]") and word or word .. ".0") or fail(at), at + #word
end

function json.decode(text)
  local value, at = read_value(text, 1)
  if skip_space(text, at) <= #text then fail(at) end
  return value
end

return json
