-- A level exported as Lua, and a player who collides with its walls. It needs Simple Tiled
-- Implementation's folder `sti` beside this file.

local sti = require "sti"

local speed, gravity, jumpSpeed = 120, 900, 330

local Level = {}
Level.__index = Level

-- Returns "solid", "platform", "ladder", "water" or "deadly", or nil for the player.
local function kindOf(fixture)
  local data = fixture:getUserData()
  return data and (data.properties.kind or "solid")
end

-- An island has no start, so the player sets out from its castle.
local function startOf(map)
  for _, wanted in ipairs { "start", "castle" } do
    for _, object in ipairs(map.layers.entities.objects) do
      if object.type == wanted then return object end
    end
  end
end

-- The player begins on the object with the id `arrival`, or else on the start.
function Level.load(path, arrival)
  local map = sti(path, { "box2d" })
  local self = setmetatable({ path = path, map = map, world = love.physics.newWorld() }, Level)
  map:box2d_init(self.world)
  self.isSideView = map.properties.mapwright_view == "side"

  -- Tiled hangs a tile object on its bottom left corner.
  local start = map.objects[arrival] or startOf(map)
  self.home = { start.x + start.width / 2, start.y - start.height / 2 }
  self.radius = map.tilewidth * 0.375
  self.player = love.physics.newBody(self.world, self.home[1], self.home[2], "dynamic")
  self.player:setFixedRotation(true)
  love.physics.newFixture(self.player, love.physics.newCircleShape(self.radius)):setFriction(0)

  -- A platform only stops a player who comes from above.
  self.world:setCallbacks(nil, nil, function(a, b, contact)
    local other = kindOf(a) and a or b
    if kindOf(other) == "platform" then
      contact:setEnabled(self.lastBottom <= other:getUserData().object.y + 1)
    end
  end)
  return self
end

-- Returns the kind of the body at that pixel, or nil.
function Level:kindAt(x, y)
  local kind
  self.world:queryBoundingBox(x, y, x, y, function(fixture)
    if fixture:testPoint(x, y) then kind = kindOf(fixture) or kind end
    return true
  end)
  return kind
end

-- `right` and `down` are -1, 0 or 1.
function Level:update(seconds, right, down)
  local x, y = self.player:getPosition()
  local _, fall = self.player:getLinearVelocity()
  local here, below = self:kindAt(x, y), self:kindAt(x, y + self.radius + 1)
  if here == "deadly" or y > self.map.height * self.map.tileheight then
    self.player:setPosition(unpack(self.home))
    fall = 0
  elseif not self.isSideView or here == "ladder" or here == "water" then
    fall = speed * down
  elseif down < 0 and fall >= 0 and (below == "solid" or below == "platform") then
    fall = -jumpSpeed
  else
    fall = math.min(fall + gravity * seconds, jumpSpeed)
  end
  self.lastBottom = y + self.radius
  self.player:setLinearVelocity(speed * right, fall)
  self.world:update(seconds)
  self.map:update(seconds)
end

-- Returns the level that the entity under the player leads to, or nil.
function Level:followLink()
  local x, y = self.player:getPosition()
  for _, object in pairs(self.map.objects) do
    local link = object.properties
    if link.link_map and x >= object.x and x < object.x + object.width
        and y >= object.y - object.height and y < object.y then
      return Level.load(self.path:gsub("[^/]*$", "") .. link.link_map, link.link_object)
    end
  end
end

function Level:draw()
  local x, y = self.player:getPosition()
  local left = math.floor(love.graphics.getWidth() / 2 - x)
  local top = math.floor(love.graphics.getHeight() / 2 - y)
  love.graphics.setColor(1, 1, 1)
  self.map:draw(left, top)
  love.graphics.setColor(1, 0.82, 0.25)
  love.graphics.circle("fill", left + x, top + y, self.radius)
end

return Level
