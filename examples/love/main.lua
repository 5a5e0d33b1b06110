-- Walk with the arrow keys. In side view, up jumps and climbs. Space takes stairs to another level.
-- Usage: love . [MAP]    The default is level/level.lua.

local Level = require "level"
local level

function love.load(arguments)
  level = Level.load(arguments[1] or "level/level.lua")
end

function love.update(seconds)
  local function axis(less, more)
    return (love.keyboard.isDown(more) and 1 or 0) - (love.keyboard.isDown(less) and 1 or 0)
  end
  level:update(math.min(seconds, 1 / 30), axis("left", "right"), axis("up", "down"))
end

function love.keypressed(key)
  if key == "space" then level = level:followLink() or level end
end

function love.draw()
  level:draw()
end
