-- A Rexbox character in LÖVE 11. Positions are pixels, with y down.
--   local rexbox = require("rexbox")
--   local knight = rexbox.load("knight.hitboxes.json")
--   local pose = knight:pose("slash", ms, x, y, facing)
--   rexbox.draw(pose)
--   local hits = rexbox.overlaps(pose, enemyPose, "hit", "hurt")
local utf8 = require("utf8")

local rexbox = {}

---@class rexbox.Box
---@field x number
---@field y number
---@field width number
---@field height number
---@field kind string "hit", "hurt", "push", "pickup" or a role that the file declares.
---@field name string May be empty or repeated.
---@field data table<string, any> Shared by every pose of the frame.
---@field color number[] The kind's red, green and blue.

---@class rexbox.Art Where the quad lies in the world. If mirrored, it is flipped in that place.
---@field image love.Image
---@field quad love.Quad
---@field x number
---@field y number
---@field width number
---@field height number
---@field mirrored boolean

---@class rexbox.Pose One frame, placed in the world.
---@field frame integer Counts from 1.
---@field finished boolean Never true of a loop.
---@field boxes rexbox.Box[]
---@field points table<string, {x: number, y: number}>
---@field art rexbox.Art

---@class rexbox.Animation
---@field name string
---@field loop boolean
---@field duration number In milliseconds.
---@field frames table[] As in the file, and each with its `start` in milliseconds.

---@class rexbox.Character
---@field name string
---@field width number
---@field height number
---@field origin number[]
---@field animations rexbox.Animation[] In the file's order.
---@field package file string
---@field package colors table<string, number[]>
---@field package images table<string, love.Image>
local Character = {}
Character.__index = Character

---JSON's null in a box's data, since nil would leave holes in lists.
rexbox.null = setmetatable({}, { __tostring = function() return "null" end })

-- Unlike assert, it keeps this file's line numbers out of the message.
local function demand(condition, problem)
  return condition or error(problem, 0)
end

local literals = { ["true"] = true, ["false"] = false, null = rexbox.null }
local escapes = {
  b = "\b", f = "\f", n = "\n", r = "\r", t = "\t", ['"'] = '"', ["/"] = "/", ["\\"] = "\\",
}

---@param text string
---@return any
local function parseJson(text)
  local at = text:sub(1, 3) == "\239\187\191" and 4 or 1 -- Windows editors add a byte order mark.

  local function take(pattern)
    local found = text:match(pattern, at)
    at = at + (found and #found or 0)
    return found
  end

  local function expect(found)
    return found or error("bad JSON at byte " .. at, 0)
  end

  local function token(pattern)
    take("^[ \t\r\n]*")
    return take(pattern)
  end

  local function readEscape()
    if not take("^u") then
      return expect(escapes[take("^.")])
    end
    local code = tonumber(expect(take("^%x%x%x%x")), 16)
    if code >= 0xD800 and code <= 0xDFFF then
      local low = expect(code < 0xDC00 and take("^\\u[dD][c-fC-F]%x%x"))
      code = 0x10000 + (code - 0xD800) * 0x400 + tonumber(low:sub(3), 16) - 0xDC00
    end
    return utf8.char(code)
  end

  local function readString()
    local parts = {}
    while not take('^"') do
      parts[#parts + 1] = take("^\\") and readEscape() or expect(take('^[^"\\%z\1-\31]+'))
    end
    return table.concat(parts)
  end

  local function readValue()
    local opening = token('^["[{]')
    if opening == '"' then
      return readString()
    elseif opening then
      local items, closing = {}, opening == "[" and "^]" or "^}"
      if not token(closing) then
        repeat
          local key = opening == "[" and #items + 1 or expect(token('^"')) and readString()
          expect(opening == "[" or token("^:"))
          items[key] = readValue()
        until not token("^,")
        expect(token(closing))
      end
      return items
    end
    local word = take("^%l+")
    if word then
      expect(literals[word] ~= nil)
      return literals[word]
    end
    local whole = expect(take("^%-?0") or take("^%-?%d+"))
    return tonumber(whole .. (take("^%.%d+") or "") .. (take("^[eE][+-]?%d+") or ""))
  end

  demand(utf8.len(text), "it is not UTF-8")
  local root = readValue()
  expect(token("^$"))
  return root
end

-- What a character must hold. A shape's `each` applies to all of a table's values.
local pointShape = { "number", "number" }
local boxShape = {
  x = "number", y = "number", width = "number", height = "number",
  kind = "string",
}
local frameShape = {
  image = "string", x = "number", y = "number", width = "number", height = "number",
  offsetX = "number", offsetY = "number", duration = "number",
  collisionBoxes = { each = boxShape }, points = { each = pointShape },
}
local rolesShape = { each = { name = "string", color = "string" } }
local characterShape = {
  format = "number", origin = pointShape,
  animations = { each = { name = "string", loop = "boolean", frames = { each = frameShape } } },
}

local function check(value, shape, path)
  if type(value) ~= (type(shape) == "table" and "table" or shape) then
    error((path == "" and "/" or path) .. " is missing or of the wrong type", 0)
  elseif type(shape) == "table" then
    for key in pairs(shape.each and value or shape) do
      check(value[key], shape.each or shape[key], path .. "/" .. key)
    end
  end
end

local function colorOf(hex)
  local red, green, blue = hex:match("^#(%x%x)(%x%x)(%x%x)$")
  demand(red, hex .. " is no colour")
  return { tonumber(red, 16) / 255, tonumber(green, 16) / 255, tonumber(blue, 16) / 255 }
end

local function characterOf(json, file)
  check(json, characterShape, "")
  local colors = {
    hit = colorOf("#d55e00"), hurt = colorOf("#56b4e9"),
    push = colorOf("#009e73"), pickup = colorOf("#f0e442"),
  }
  check(json.roles or {}, rolesShape, "/roles")
  for _, role in ipairs(json.roles or {}) do
    colors[role.name] = colorOf(role.color)
  end
  for _, animation in ipairs(json.animations) do
    demand(#animation.frames > 0, '"' .. animation.name .. '" has no frames')
    animation.duration = 0
    for _, frame in ipairs(animation.frames) do
      demand(frame.duration > 0, 'a duration in "' .. animation.name .. '" is not above 0')
      frame.start = animation.duration
      animation.duration = animation.duration + frame.duration
    end
  end
  return setmetatable({
    name = json.name, width = json.width, height = json.height, origin = json.origin,
    animations = json.animations, file = file, colors = colors, images = {},
  }, Character)
end

-- LÖVE refuses paths with "." or ".." in them.
local function pathBeside(file, relative)
  local parts = {}
  for part in (file .. "/../" .. relative):gmatch("[^/]+") do
    if part == ".." and #parts > 0 and parts[#parts] ~= ".." then
      parts[#parts] = nil
    elseif part ~= "." then
      parts[#parts + 1] = part
    end
  end
  return table.concat(parts, "/")
end

---Loads a NAME.hitboxes.json and its images.
---@param file string
---@return rexbox.Character
function rexbox.load(file)
  local text = love.filesystem.read(file) or error(file .. " cannot be read", 2)
  local ok, character = pcall(parseJson, text)
  if ok then
    local format = type(character) == "table" and character.format
    if type(format) == "number" and format > 1 then
      error(file .. " has format " .. format .. ", but this loader reads only format 1", 2)
    end
    ok, character = pcall(characterOf, character, file)
  end
  if not ok then
    error(file .. " is not a Rexbox character: " .. tostring(character), 2)
  end
  for _, animation in ipairs(character.animations) do
    for _, frame in ipairs(animation.frames) do
      local image = character.images[frame.image]
      if not image then
        ok, image = pcall(love.graphics.newImage, pathBeside(file, frame.image))
        if not ok then
          error(file .. " needs " .. frame.image .. ", which cannot be read", 2)
        end
        character.images[frame.image] = image
      end
      frame.quad = love.graphics.newQuad(frame.x, frame.y, frame.width, frame.height, image)
    end
  end
  return character
end

---@param name string
---@return rexbox.Animation
function Character:animation(name)
  for _, animation in ipairs(self.animations) do
    if animation.name == name then
      return animation
    end
  end
  error(self.file .. ' has no animation "' .. tostring(name) .. '"', 0)
end

---The character `ms` into an animation, with its origin at (x, y). A loop wraps round; any other
---animation holds its last frame.
---@param name string
---@param ms number
---@param x number
---@param y number
---@param facing? number -1 mirrors it about the origin.
---@return rexbox.Pose
function Character:pose(name, ms, x, y, facing)
  local animation = self:animation(name)
  local time = animation.loop and math.fmod(math.max(ms, 0), animation.duration) or ms
  local index = #animation.frames
  while index > 1 and time < animation.frames[index].start do
    index = index - 1
  end
  local frame, mirrored = animation.frames[index], (facing or 1) < 0
  local originX, originY = self.origin[1], self.origin[2]

  ---@return table
  local function place(left, top, width, height)
    return {
      x = mirrored and x - (left + (width or 0) - originX) or x + (left - originX),
      y = y + (top - originY),
      width = width,
      height = height,
    }
  end

  local art, boxes, points = place(frame.offsetX, frame.offsetY, frame.width, frame.height), {}, {}
  art.image, art.quad, art.mirrored = self.images[frame.image], frame.quad, mirrored
  for i, drawn in ipairs(frame.collisionBoxes) do
    local box = place(drawn.x, drawn.y, drawn.width, drawn.height)
    box.kind, box.name, box.data = drawn.kind, drawn.name or "", drawn.data or {}
    box.color = self.colors[drawn.kind] or { 1, 1, 1 }
    boxes[i] = box
  end
  for key, point in pairs(frame.points) do
    points[key] = place(point[1], point[2])
  end
  local finished = time >= animation.duration
  return { frame = index, finished = finished, boxes = boxes, points = points, art = art }
end

-- At fractional positions, rounding can push touching edges this far into each other.
local rounding = 1e-9

local function share(startA, lengthA, startB, lengthB)
  return math.min(startA + lengthA, startB + lengthB) - math.max(startA, startB) > rounding
end

---The pairs of a box of `a` and a box of `b` that overlap, in the order of a's boxes and then b's.
---Edges that only touch do not overlap.
---@param a rexbox.Pose
---@param b rexbox.Pose
---@param kindA? string
---@param kindB? string
---@return [rexbox.Box, rexbox.Box][]
function rexbox.overlaps(a, b, kindA, kindB)
  local found = {}
  for _, first in ipairs(a.boxes) do
    for _, second in ipairs(b.boxes) do
      if (not kindA or first.kind == kindA) and (not kindB or second.kind == kindB)
        and share(first.x, first.width, second.x, second.width)
        and share(first.y, first.height, second.y, second.height) then
        found[#found + 1] = { first, second }
      end
    end
  end
  return found
end

---Draws the art, with the current colour and transform.
---@param pose rexbox.Pose
function rexbox.draw(pose)
  local art = pose.art
  local x = art.mirrored and art.x + art.width or art.x
  love.graphics.draw(art.image, art.quad, x, art.y, 0, art.mirrored and -1 or 1, 1)
end

---Draws the boxes for debugging, with the current line width and transform.
---@param pose rexbox.Pose
function rexbox.drawBoxes(pose)
  love.graphics.push("all")
  for _, box in ipairs(pose.boxes) do
    love.graphics.setColor(box.color[1], box.color[2], box.color[3], 0.2)
    love.graphics.rectangle("fill", box.x, box.y, box.width, box.height)
    love.graphics.setColor(box.color)
    love.graphics.rectangle("line", box.x, box.y, box.width, box.height)
  end
  love.graphics.pop()
end

return rexbox
