-- A Rexbox character in LÖVE 11. Positions are pixels, with y down.
--   local rexbox = require("rexbox")
--   local knight = rexbox.load("knight.hitboxes.json")
--   local hero, foe = knight:player("slash", 100, 200), knight:player("idle", 150, 200, -1)
--   for _, event in ipairs(hero:tick()) do ... end
--   for _, landed in ipairs(hero:hits(foe)) do ... end
--   rexbox.draw(hero:pose())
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
---@field events string[]
---@field data table<string, any>

---@class rexbox.Animation
---@field name string
---@field loop boolean
---@field duration number In milliseconds.
---@field data table<string, any>
---@field frames table[] As in the file, and each with its `start` in milliseconds.

---@class rexbox.Character
---@field name string
---@field width number
---@field height number
---@field origin number[]
---@field data table<string, any>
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
    animation.duration, animation.data = 0, animation.data or {}
    local swingAge = -1
    for _, frame in ipairs(animation.frames) do
      local attacks = false
      for _, box in ipairs(frame.collisionBoxes) do
        box.name, box.data, attacks = box.name or "", box.data or {}, attacks or box.kind == "hit"
      end
      -- For how many frames before this one its swing has gone on, or -1 without a hit box.
      swingAge = attacks and swingAge + 1 or -1
      frame.swingAge, frame.events, frame.data = swingAge, frame.events or {}, frame.data or {}
      demand(frame.duration > 0, 'a duration in "' .. animation.name .. '" is not above 0')
      frame.start = animation.duration
      animation.duration = animation.duration + frame.duration
    end
  end
  return setmetatable({
    name = json.name, width = json.width, height = json.height, origin = json.origin,
    data = json.data or {}, animations = json.animations, file = file, colors = colors, images = {},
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

-- How many frames have ended by then, counting every round of a loop. The last frame of any other
-- animation never ends.
local function framesPassed(animation, ms)
  local time, rounds = ms, 0
  if animation.loop then
    time = math.fmod(math.max(ms, 0), animation.duration)
    rounds = math.floor((math.max(ms, 0) - time) / animation.duration + 0.5)
  end
  local index = #animation.frames
  while index > 1 and time < animation.frames[index].start do
    index = index - 1
  end
  return rounds * #animation.frames + index - 1
end

local function frameAfter(animation, passed)
  return animation.frames[passed % #animation.frames + 1]
end

-- A rectangle of the canvas in the world. `at` has an x, a y, a facing and a scale.
---@return table
local function place(character, at, left, top, width, height)
  local originX, originY = character.origin[1], character.origin[2]
  local across = at.facing < 0 and originX - left - width or left - originX
  return {
    x = at.x + across * at.scale, y = at.y + (top - originY) * at.scale,
    width = width * at.scale, height = height * at.scale,
  }
end

---The character `ms` into an animation, with its origin at (x, y). A loop wraps round; any other
---animation holds its last frame.
---@param name string
---@param ms number
---@param x number
---@param y number
---@param facing? number -1 mirrors it about the origin.
---@param scale? number
---@return rexbox.Pose
function Character:pose(name, ms, x, y, facing, scale)
  local animation = self:animation(name)
  local index = framesPassed(animation, ms) % #animation.frames + 1
  local frame = animation.frames[index]
  local at = { x = x, y = y, facing = facing or 1, scale = scale or 1 }
  local art = place(self, at, frame.offsetX, frame.offsetY, frame.width, frame.height)
  art.image, art.quad, art.mirrored = self.images[frame.image], frame.quad, at.facing < 0
  local boxes, points = {}, {}
  for i, drawn in ipairs(frame.collisionBoxes) do
    local box = place(self, at, drawn.x, drawn.y, drawn.width, drawn.height)
    box.kind, box.name, box.data = drawn.kind, drawn.name, drawn.data
    box.color = self.colors[drawn.kind] or { 1, 1, 1 }
    boxes[i] = box
  end
  for key, point in pairs(frame.points) do
    local spot = place(self, at, point[1], point[2], 0, 0)
    points[key] = { x = spot.x, y = spot.y }
  end
  return {
    frame = index, finished = not animation.loop and ms >= animation.duration,
    boxes = boxes, points = points, art = art, events = frame.events, data = frame.data,
  }
end

-- At fractional positions, rounding can push touching edges this far into each other.
local rounding = 1e-9

-- The part that two rectangles share. Its sides are negative if they are apart.
local function common(a, b)
  local x, y = math.max(a.x, b.x), math.max(a.y, b.y)
  return {
    x = x, y = y,
    width = math.min(a.x + a.width, b.x + b.width) - x,
    height = math.min(a.y + a.height, b.y + b.height) - y,
  }
end

local function hasArea(rect)
  return rect.width > rounding and rect.height > rounding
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
        and hasArea(common(first, second)) then
        found[#found + 1] = { first, second }
      end
    end
  end
  return found
end

---@class rexbox.State All that changes about a player. It holds only numbers, text and tables.
---@field x number
---@field y number
---@field facing number -1 mirrors it about the origin.
---@field scale number
---@field id number Tells it from the other players.
---@field animation string
---@field package clock number The time in the animation.
---@field package before number The time before the last step, or -1 until it has begun.
---@field package isNew boolean
---@field package earlierFrames number Those of earlier animations, so that swings can be numbered.
---@field package struck number[][] The id and swing of its last attackers, newest first.

---@class rexbox.Hit A hit that has landed. The boxes are as in the file, with their names and data.
---@field hit table
---@field hurt table
---@field overlap {x: number, y: number, width: number, height: number} In the world.

---@class rexbox.Player One character in the world, playing an animation.
---@field character rexbox.Character
---@field state rexbox.State
local Player = {}
Player.__index = Player

-- A clock counts whole units. Ticks, milliseconds and the usual refresh rates all come out even in
-- them, so that adding up steps never drifts.
local unitsPerMs = 720720
local unitsPerTick = unitsPerMs * 1000 / 60
local attackersRemembered, players = 8, 0

---@param animation string
---@param x? number
---@param y? number
---@param facing? number
---@return rexbox.Player
function Character:player(animation, x, y, facing)
  players = players + 1
  local state = {
    x = x or 0, y = y or 0, facing = facing or 1, scale = 1, id = players,
    animation = self:animation(animation).name,
    clock = 0, before = -1, isNew = true, earlierFrames = 0, struck = {},
  }
  return setmetatable({ character = self, state = state }, Player)
end

local function playing(player)
  return player.character:animation(player.state.animation)
end

local function passedAt(player, clock)
  return clock < 0 and -1 or framesPassed(playing(player), clock / unitsPerMs)
end

local function isFinishedAt(player, clock)
  return not playing(player).loop and clock / unitsPerMs >= playing(player).duration
end

local function placeBox(player, box)
  return place(player.character, player.state, box.x, box.y, box.width, box.height)
end

---Starts an animation, even if it is the one that is playing.
---@param animation string
function Player:play(animation)
  local state, name = self.state, self.character:animation(animation).name
  state.earlierFrames = state.earlierFrames + passedAt(self, state.clock) + 1
  state.animation, state.clock, state.before, state.isNew = name, 0, -1, true
end

local function step(player, units)
  local state, events = player.state, {}
  state.before, state.isNew = state.isNew and -1 or state.clock, false
  state.clock = state.clock + math.max(0, math.floor(units + 0.5))
  for passed = passedAt(player, state.before) + 1, passedAt(player, state.clock) do
    for _, event in ipairs(frameAfter(playing(player), passed).events) do
      events[#events + 1] = event
    end
  end
  return events
end

---Goes on by ticks of 1/60 s, and returns the events on the way.
---@param ticks? integer
---@return string[]
function Player:tick(ticks)
  return step(self, (ticks or 1) * unitsPerTick)
end

---The same in milliseconds.
---@param ms number
---@return string[]
function Player:advance(ms)
  return step(self, ms * unitsPerMs)
end

-- Tries one frame against one of the target's, unless its swing has landed already.
local function strike(attacker, passed, target, theirs)
  local frame = frameAfter(playing(attacker), passed)
  local id, struck = attacker.state.id, target.state.struck
  local swing = attacker.state.earlierFrames + passed - frame.swingAge
  local entry = 1
  while entry < attackersRemembered and struck[entry] and struck[entry][1] ~= id do
    entry = entry + 1
  end
  local hasLanded = struck[entry] and struck[entry][1] == id and struck[entry][2] >= swing
  if frame.swingAge < 0 or hasLanded or target.state.id == id then
    return nil
  end
  for _, hit in ipairs(frame.collisionBoxes) do
    for _, hurt in ipairs(frameAfter(playing(target), theirs).collisionBoxes) do
      local overlap = hit.kind == "hit" and hurt.kind == "hurt"
        and common(placeBox(attacker, hit), placeBox(target, hurt))
      if overlap and hasArea(overlap) then
        table.remove(struck, entry)
        table.insert(struck, 1, { id, swing })
        return { hit = hit, hurt = hurt, overlap = overlap }
      end
    end
  end
end

---Each swing that has met the target during the last step, and had not before. A swing is a run of
---frames that have hit boxes.
---@param target rexbox.Player
---@return rexbox.Hit[]
function Player:hits(target)
  local own, other, landed = self.state, target.state, {}
  local at, upcoming = own.before, passedAt(self, own.before) + 1
  repeat
    -- A slow step is looked at tick by tick, as quick ones would have been.
    at = math.min(own.clock, (math.floor(at / unitsPerTick) + 1) * unitsPerTick)
    local theirs = passedAt(target, math.max(other.clock - (own.clock - at), other.before, 0))
    local last = passedAt(self, at)
    -- The frame on show is tried again, unless it is only held after the animation's end.
    for passed = isFinishedAt(self, at) and upcoming or math.min(upcoming, last), last do
      landed[#landed + 1] = strike(self, passed, target, theirs)
    end
    upcoming = last + 1
  until at >= own.clock
  return landed
end

---Moves two players apart sideways if their push boxes overlap, and returns by how much.
---@param other rexbox.Player
---@param share? number The part of the way that this one goes. It is half by default.
---@return number
function Player:separate(other, share)
  local own, theirs = self.state, other.state
  local isLeft = own.x < theirs.x or (own.x == theirs.x and own.facing > 0)
  local meet, way, otherBoxes = false, 0, other:pose().boxes
  for _, a in ipairs(self:pose().boxes) do
    for _, b in ipairs(otherBoxes) do
      if a.kind == "push" and b.kind == "push" and common(a, b).height > rounding then
        meet = meet or hasArea(common(a, b))
        way = math.max(way, isLeft and a.x + a.width - b.x or b.x + b.width - a.x)
      end
    end
  end
  if not meet then
    return 0
  end
  own.x = own.x + (isLeft and -way or way) * (share or 0.5)
  theirs.x = theirs.x + (isLeft and way or -way) * (1 - (share or 0.5))
  return way
end

---@return number
function Player:ms()
  return self.state.clock / unitsPerMs
end

---@return boolean
function Player:finished()
  return isFinishedAt(self, self.state.clock)
end

---@return rexbox.Pose
function Player:pose()
  local at = self.state
  return self.character:pose(at.animation, self:ms(), at.x, at.y, at.facing, at.scale)
end

local function copyOf(value)
  if type(value) ~= "table" then
    return value
  end
  local copy = {}
  for key, item in pairs(value) do
    copy[key] = copyOf(item)
  end
  return copy
end

---A copy of the state, to keep in a saved game or to roll back to.
---@return rexbox.State
function Player:save()
  return copyOf(self.state)
end

---@param state rexbox.State
function Player:restore(state)
  for key, value in pairs(copyOf(state)) do
    self.state[key] = value
  end
end

---Draws the art, with the current colour and transform.
---@param pose rexbox.Pose
function rexbox.draw(pose)
  local art = pose.art
  local x = art.mirrored and art.x + art.width or art.x
  local scale = art.width / select(3, art.quad:getViewport())
  love.graphics.draw(art.image, art.quad, x, art.y, 0, art.mirrored and -scale or scale, scale)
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
