-- A fight for two players at one keyboard. Run it with: love .
local rexbox = require("rexbox")

local file = "fighter.hitboxes.json"
local controls = {
  { left = "a", right = "d", moves = { "f", "g", "h" } },
  { left = "left", right = "right", moves = { "j", "k", "l" } },
}

love.graphics.setDefaultFilter("nearest")
local width, height = love.graphics.getDimensions()
local ground = height - 110

-- What the fight needs to know of any character: its stance, its walk and its attacks.
local function castOf(character)
  local cast = { character = character, moves = {}, reach = math.huge, lean = 0 }
  for _, animation in ipairs(character.animations) do
    local name, reach = animation.name, 0
    for _, frame in ipairs(animation.frames) do
      for _, box in ipairs(character:pose(name, frame.start, 0, 0).boxes) do
        if box.kind == "hit" then
          reach = math.max(reach, box.x + box.width, -box.x)
          cast.lean = cast.lean + 2 * box.x + box.width
        end
      end
    end
    if reach > 0 then
      cast.moves[#cast.moves + 1], cast.reach = name, math.min(cast.reach, reach)
    elseif name:lower():find("idle") then
      cast.idle = cast.idle or name
    elseif name:lower():find("walk") or name:lower():find("run") then
      cast.walk = cast.walk or name
    end
  end
  cast.idle = cast.idle or character.animations[1].name
  cast.walk = cast.walk or cast.idle
  cast.size = math.max(1, character:pose(cast.idle, 0, 0, 0).art.height)
  return cast
end

local cast, fighters, news, source
local showsBoxes, owed, sinceLook = true, 0, 0

local function startRound()
  local scale = math.min(8, 220 / cast.size)
  scale = scale > 1 and math.floor(scale) or scale
  local gap = math.min(cast.reach + cast.size / 8, 2 * cast.size) * scale
  fighters = {}
  for index, side in ipairs({ -1, 1 }) do
    local player = cast.character:player(cast.idle, (width + side * gap) / 2, ground)
    player.state.scale = scale
    fighters[index] = { player = player, keys = controls[index], health = 100, side = -side }
  end
end

-- Saving in the editor can export again, and a round then starts with the new character.
local function reloadIfChanged()
  local text = love.filesystem.read(file)
  if text ~= source or not cast then
    local ok, loaded = pcall(rexbox.load, file)
    if ok then
      news, cast = source and "Reloaded " .. file or "Fight!", castOf(loaded)
      startRound()
    elseif cast then
      news = tostring(loaded)
    else
      error(loaded, 0)
    end
    source = text
  end
end

local function land(index, landed)
  local target, damage = fighters[3 - index], tonumber(landed.hit.data.damage) or 10
  if fighters[index].health == 0 then
    return
  end
  target.health = math.max(0, target.health - damage)
  target.player.state.x = target.player.state.x - 12 * target.side
  news = ("Player %d: %s meets %s for %g"):format(index, landed.hit.name, landed.hurt.name, damage)
  if target.health == 0 then
    news = ("Player %d wins. R starts again"):format(index)
  end
end

local function steer(fighter, other)
  local player, state, isDown = fighter.player, fighter.player.state, love.keyboard.isDown
  local move = fighter.wanted
  fighter.wanted = nil
  if fighter.attacks and player:ms() < cast.character:animation(state.animation).duration then
    return
  end
  fighter.side = state.x <= other.player.state.x and 1 or -1
  state.facing = cast.lean < 0 and -fighter.side or fighter.side
  local walk = (isDown(fighter.keys.right) and 1 or 0) - (isDown(fighter.keys.left) and 1 or 0)
  local wanted = move or (walk ~= 0 and cast.walk or cast.idle)
  if move or fighter.attacks or wanted ~= state.animation then
    player:play(wanted)
  end
  fighter.attacks = move ~= nil
  state.x = math.max(0, math.min(width, state.x + 4 * walk))
end

local function tick()
  for _, fighter in ipairs(fighters) do
    fighter.event = fighter.player:tick()[1] or fighter.event
  end
  for index, fighter in ipairs(fighters) do
    for _, landed in ipairs(fighter.player:hits(fighters[3 - index].player)) do
      land(index, landed)
    end
  end
  steer(fighters[1], fighters[2])
  steer(fighters[2], fighters[1])
  fighters[1].player:separate(fighters[2].player)
end

function love.load()
  love.graphics.setBackgroundColor(0.23, 0.27, 0.38)
  love.graphics.setFont(love.graphics.newFont(17))
  reloadIfChanged()
end

function love.keypressed(key)
  for _, fighter in ipairs(fighters) do
    for index, own in ipairs(fighter.keys.moves) do
      if key == own then
        fighter.wanted = cast.moves[index]
      end
    end
  end
  if key == "b" then
    showsBoxes = not showsBoxes
  elseif key == "r" then
    news = "Fight!"
    startRound()
  end
end

function love.update(seconds)
  owed, sinceLook = math.min(owed + 60 * seconds, 15), sinceLook + seconds
  if sinceLook > 0.5 then
    sinceLook = 0
    reloadIfChanged()
  end
  while owed >= 1 do
    owed = owed - 1
    tick()
  end
end

local function drawPanel(index, fighter)
  local left, keys = index == 1 and 30 or width - 430, fighter.keys
  local align = index == 1 and "left" or "right"
  love.graphics.setColor(0.15, 0.17, 0.25)
  love.graphics.rectangle("fill", left, 24, 400, 18)
  love.graphics.setColor(0.45, 0.85, 0.55)
  love.graphics.rectangle("fill", left, 24, 4 * fighter.health, 18)
  local lines = { ("%s, %s: walk"):format(keys.left:upper(), keys.right:upper()) }
  for at = 1, math.min(#keys.moves, #cast.moves) do
    lines[#lines + 1] = keys.moves[at]:upper() .. ": " .. cast.moves[at]
  end
  love.graphics.setColor(0.7, 0.75, 0.85)
  love.graphics.printf(table.concat(lines, "    "), left, ground + 22, 400, align)
  if fighter.event then
    love.graphics.printf("Last event: " .. fighter.event, left, 48, 400, align)
  end
end

function love.draw()
  love.graphics.setColor(0.15, 0.17, 0.25)
  love.graphics.rectangle("fill", 0, ground, width, height - ground)
  for index, fighter in ipairs(fighters) do
    local pose = fighter.player:pose()
    love.graphics.setColor(1, index == 1 and 1 or 0.75, index == 1 and 1 or 0.75)
    rexbox.draw(pose)
    if showsBoxes then
      rexbox.drawBoxes(pose)
    end
    drawPanel(index, fighter)
  end
  love.graphics.printf("B: boxes    R: new round", 0, height - 32, width, "center")
  love.graphics.setColor(1, 0.72, 0.4)
  love.graphics.printf(news, 20, 84, width - 40, "center")
end
