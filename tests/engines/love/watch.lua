-- Shows a test what a person would see in the window: errors, and each line of text as it changes.
io.stdout:setvbuf("line")

function love.errorhandler(message)
  io.stderr:write(debug.traceback(tostring(message)), "\n")
  os.exit(1)
end

local printf, lines = love.graphics.printf, {}

function love.graphics.printf(text, x, y, ...)
  if lines[x .. "," .. y] ~= text then
    lines[x .. "," .. y] = text
    print(text)
  end
  printf(text, x, y, ...)
end
