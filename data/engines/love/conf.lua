function love.conf(settings)
  settings.window.title = "Rexbox in LÖVE"
  settings.window.width = 960
  settings.window.height = 540
  settings.modules.audio = false
end
