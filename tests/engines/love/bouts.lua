-- Plays the bouts of answers.json, and prints what is seen after each step.
local function seen(player, news)
  local finished = player:finished() and " finished" or ""
  return ("%d%s at %.10g%s"):format(player:pose().frame - 1, finished, player.state.x, news)
end

local function step(player, action, value)
  if action == "advance" then
    return player:advance(value)
  elseif action == "tick" then
    return player:tick(value)
  elseif value == "" then
    return player:tick()
  end
  player:play(value)
  return player:tick(0)
end

return function(characters, bouts)
  for name, bout in pairs(bouts) do
    local players, saved = {}, {}
    for index, each in ipairs(bout.players) do
      local character = characters[each[1]]
      players[index] = character:player(character.animations[1].name, each[2], each[3], each[4])
      players[index].state.scale = each[5]
    end
    for _, each in ipairs(bout.steps) do
      local action, value, news = each[1], each[2], { "", "" }
      if action == "separate" then
        players[1]:separate(players[2], value)
      elseif action == "save" then
        saved = { players[1]:save(), players[2]:save() }
      elseif action == "restore" then
        players[1]:restore(saved[1])
        players[2]:restore(saved[2])
      else
        for index, player in ipairs(players) do
          local own = action == "play" and value[index] or value
          for _, event in ipairs(step(player, action, own)) do
            news[index] = news[index] .. " " .. event
          end
        end
        for index, player in ipairs(players) do
          for _, landed in ipairs(player:hits(players[3 - index])) do
            news[index] = ("%s %s>%s"):format(news[index], landed.hit.name, landed.hurt.name)
          end
        end
      end
      print(("%s: %s | %s"):format(name, seen(players[1], news[1]), seen(players[2], news[2])))
    end
  end
end
