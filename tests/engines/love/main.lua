-- Holds the loader to answers.json, which love_test.cpp gives it as answers.lua.
require("watch")
local rexbox = require("rexbox")
local answers = require("answers")

local function expect(found, wanted, where)
  if type(found) == "number" and type(wanted) == "number" then
    assert(math.abs(found - wanted) < 1e-6, ("%s is %s, not %s"):format(where, found, wanted))
  elseif type(found) == "table" and type(wanted) == "table" then
    expect(found == rexbox.null, wanted == rexbox.null, where .. " being null")
    for _, side in ipairs({ found, wanted }) do
      for key in pairs(side) do
        expect(found[key], wanted[key], where .. "/" .. key)
      end
    end
  else
    assert(found == wanted, ("%s is %s, not %s"):format(where, found, wanted))
  end
end

local function expectError(words, action, ...)
  local ok, message = pcall(action, ...)
  assert(not ok, "no error says: " .. words)
  assert(message:find(words, 1, true), message .. " does not say: " .. words)
end

local canvas = love.graphics.newCanvas(24, 10)

local function render(paint)
  canvas:renderTo(function()
    love.graphics.clear()
    love.graphics.push("all")
    paint()
    love.graphics.pop()
  end)
  return canvas:newImageData()
end

local function pictureOf(pose)
  local pixels, rows = render(function() rexbox.draw(pose) end), {}
  for y = 1, pixels:getHeight() do
    rows[y] = ""
    for x = 1, pixels:getWidth() do
      local red, green, blue = pixels:getPixel(x - 1, y - 1)
      local letter = 1 + red + 2 * green + 4 * blue
      rows[y] = rows[y] .. (letter % 1 == 0 and (".rgybmcw"):sub(letter, letter) or "?")
    end
  end
  return rows
end

-- The colour just outside the box's right edge, where only its outline reaches.
local function outlineOf(box)
  local red, green, blue = render(function()
    love.graphics.setLineWidth(4)
    love.graphics.translate(10 - box.x - box.width, 4 - box.y)
    rexbox.drawBoxes({ boxes = { box } })
  end):getPixel(10, 4)
  return ("#%02x%02x%02x"):format(red * 255 + 0.5, green * 255 + 0.5, blue * 255 + 0.5)
end

local characters, poses, poseCount = {}, {}, 0
for name, file in pairs(answers.characters) do
  characters[name] = rexbox.load(file)
end

for name, answer in pairs(answers.poses) do
  local pose = characters[answer.character]:pose(unpack(answer.call))
  poses[name], poseCount = pose, poseCount + 1
  expect({ pose.frame, pose.finished }, { answer.frame + 1, answer.finished }, name)
  if answer.boxes then
    local boxes, points, art = {}, {}, pose.art
    for index, box in ipairs(pose.boxes) do
      boxes[index] = { box.x, box.y, box.width, box.height, box.kind, box.name, box.data }
      expect(outlineOf(box), answers.colors[box.kind], name .. "/" .. box.kind)
    end
    for key, point in pairs(pose.points) do
      points[key] = { point.x, point.y }
    end
    expect(boxes, answer.boxes, name .. "/boxes")
    expect(points, answer.points, name .. "/points")
    expect({ art.quad:getViewport() }, answer.art.source, name .. "/source")
    expect({ art.x, art.y, art.width, art.height }, answer.art.target, name .. "/target")
    expect(art.mirrored, answer.art.mirrored, name .. "/mirrored")
  end
  if answer.picture then
    expect(pictureOf(pose), answer.picture, name .. "/picture")
  end
end

for _, answer in ipairs(answers.overlaps) do
  local a, b, wanted = poses[answer.a], poses[answer.b], {}
  for index, pair in ipairs(answer.pairs) do
    wanted[index] = { a.boxes[pair[1] + 1], b.boxes[pair[2] + 1] }
  end
  expect(rexbox.overlaps(a, b, answer.kindA, answer.kindB), wanted, answer.a .. " on " .. answer.b)
end

local function loadText(text)
  assert(love.filesystem.write("written.json", text))
  return rexbox.load("written.json")
end

for _, refused in ipairs(answers.refused) do
  expectError("written.json " .. refused.says, loadText, refused.text)
end
expectError("gone.json cannot be read", rexbox.load, "gone.json")
expectError('imp.hitboxes.json has no animation "fly"', characters.imp.pose, characters.imp, "fly")

local imp = love.filesystem.read(answers.characters.imp)
expectError("written.json needs imp.png", loadText, imp)
expectError("bad JSON at byte", loadText, (imp:gsub("\\uDDE1", "")))
expectError("not UTF-8", loadText, (imp:gsub("ê", "\234")))
local roundabout = imp:gsub('"image": "', "%0./data/../tests/engines/")
expect(loadText("\239\187\191" .. roundabout).name, "Imp é", "the name after a byte order mark")

require("bouts")(characters, answers.bouts)

print(("%d poses, %d overlaps and %d refusals were checked"):format(
  poseCount, #answers.overlaps, #answers.refused))
love.event.quit()
