-- A character spars with a copy of itself. Run it with: love .
local rexbox = require("rexbox")

love.graphics.setDefaultFilter("nearest")
local character = rexbox.load("fighter.hitboxes.json")
local animations = character.animations

local width, height = love.graphics.getDimensions()
local ground, restMs = height - 90, 500
local zoom = math.min(width / (2.5 * character.width), (ground - 60) / character.height)
zoom = zoom > 1 and math.floor(zoom) or zoom

local function firstWith(kind)
  for index, animation in ipairs(animations) do
    for _, frame in ipairs(animation.frames) do
      for _, box in ipairs(frame.collisionBoxes) do
        if box.kind == kind then
          return index
        end
      end
    end
  end
  return 1
end

local chosen, stance = firstWith("hit"), animations[firstWith("hurt")]

-- A distance at which the move connects, a little short of its full reach.
local function sparringGap(move)
  local gaps = {}
  for gap = 2 * character.width, 0, -1 do
    for _, frame in ipairs(move.frames) do
      local attacker = character:pose(move.name, frame.start, -gap, 0)
      local target = character:pose(stance.name, frame.start, 0, 0, -1)
      if #rexbox.overlaps(attacker, target, "hit", "hurt") > 0 then
        gaps[#gaps + 1] = gap
        break
      end
    end
  end
  return gaps[math.ceil(#gaps / 8)] or character.width
end

-- The origin need not be at the feet, so the art decides what stands on the ground.
local standing = character:pose(stance.name, 0, 0, 0).art
local y = -(standing.y + standing.height)
local dummyX = sparringGap(animations[chosen]) / 2
local playerX = -dummyX
local ms, playing, showBoxes, report = 0, true, true, nil
local player, dummy

local function describe(value)
  if type(value) ~= "table" or value == rexbox.null then
    return tostring(value)
  end
  local parts = {}
  for key, item in pairs(value) do
    parts[#parts + 1] = key .. ": " .. describe(item)
  end
  table.sort(parts)
  return "{" .. table.concat(parts, ", ") .. "}"
end

local function nameOf(box)
  return box.name ~= "" and box.name or box.kind
end

function love.load()
  love.graphics.setBackgroundColor(0.23, 0.27, 0.38)
  love.graphics.setNewFont(17)
  love.graphics.setLineWidth(2 / zoom)
  love.graphics.setLineStyle("rough")
  love.update(0)
end

function love.keypressed(key)
  if key == "up" or key == "down" then
    chosen = (chosen - 1 + (key == "down" and 1 or -1)) % #animations + 1
    ms, report = 0, nil
  elseif key == "space" then
    playing = not playing
  elseif key == "n" then
    local frames = animations[chosen].frames
    ms, playing, report = (frames[player.frame + 1] or frames[1]).start, false, nil
  elseif key == "b" then
    showBoxes = not showBoxes
  end
  love.update(0)
end

function love.update(seconds)
  local move, isDown = animations[chosen], love.keyboard.isDown
  local walk = (isDown("right") and 1 or 0) - (isDown("left") and 1 or 0)
  if walk ~= 0 then
    local edge = width / 2 / zoom
    playerX, report = math.max(-edge, math.min(edge, playerX + walk * seconds * 240 / zoom)), nil
  end
  if playing then
    ms = (ms + 1000 * seconds) % (move.duration + (move.loop and 0 or restMs))
  end

  local facing = playerX <= dummyX and 1 or -1
  player = character:pose(move.name, ms, playerX, y, facing)
  dummy = character:pose(stance.name, ms, dummyX, y, -facing)

  -- A hit is over too soon to read, so its report stays.
  local hits = {}
  for index, pair in ipairs(rexbox.overlaps(player, dummy, "hit", "hurt")) do
    local hit, hurt = pair[1], pair[2]
    hits[index] = nameOf(hit) .. " meets " .. nameOf(hurt) .. " " .. describe(hit.data)
  end
  if #hits > 0 then
    report = "Frame " .. player.frame .. ": " .. table.concat(hits, ",  ")
  end
end

local function say(text, top, red, green, blue)
  love.graphics.setColor(red, green, blue)
  love.graphics.printf(text, 20, top, width - 40, "center")
end

function love.draw()
  love.graphics.setColor(0.15, 0.17, 0.25)
  love.graphics.rectangle("fill", 0, ground, width, height - ground)
  love.graphics.setColor(0.45, 0.51, 0.65)
  love.graphics.rectangle("fill", 0, ground, width, 2)

  love.graphics.push()
  love.graphics.translate(width / 2, ground)
  love.graphics.scale(zoom)
  love.graphics.setColor(1, 1, 1)
  rexbox.draw(dummy)
  rexbox.draw(player)
  if showBoxes then
    rexbox.drawBoxes(dummy)
    rexbox.drawBoxes(player)
  end
  love.graphics.pop()

  local move = animations[chosen]
  say(("%s, frame %d of %d"):format(move.name, player.frame, #move.frames), 24, 1, 1, 1)
  say(report or "No hit", 54, 1, 0.72, 0.4)
  say("Left, Right: walk     Up, Down: animation     Space: pause     N: next frame     B: boxes",
    ground + 36, 0.7, 0.75, 0.85)
end
