-- Takes the place of examples/love/main.lua, and does the jobs that verify.py describes.

local Level = require "level"
local sti = require "sti"
local hasBump, bump = pcall(require, "bump")

local steps = { left = { -1, 0 }, right = { 1, 0 }, up = { 0, -1 }, down = { 0, 1 } }

local function json(value)
  if type(value) ~= "table" then
    return type(value) == "string" and ("%q"):format(value) or tostring(value)
  end
  local parts = {}
  for _, item in ipairs(value) do parts[#parts + 1] = json(item) end
  if #parts > 0 or not next(value) then return "[" .. table.concat(parts, ",") .. "]" end
  for key, item in pairs(value) do parts[#parts + 1] = json(key) .. ":" .. json(item) end
  return "{" .. table.concat(parts, ",") .. "}"
end

local function write(name, bytes)
  local file = assert(io.open(name, "wb"))
  file:write(bytes)
  file:close()
end

local function savePicture(name, draw)
  local canvas = love.graphics.newCanvas()
  canvas:renderTo(function()
    love.graphics.clear(0, 0, 0, 1)
    draw()
  end)
  write(name .. ".png", canvas:newImageData():encode("png"):getString())
end

local function eachCell(job, find)
  local found = {}
  for y = 0, job.rows - 1 do
    for x = 0, job.columns - 1 do found[#found + 1] = find(x, y) end
  end
  return found
end

-- Returns the kind of each cell, or "mixed" if its middle and its corners disagree.
local function kindsBy(job, kindAt)
  return eachCell(job, function(x, y)
    local kind = kindAt(x * 16 + 8, y * 16 + 8)
    for _, corner in ipairs { { 1, 1 }, { 15, 1 }, { 1, 15 }, { 15, 15 } } do
      if kindAt(x * 16 + corner[1], y * 16 + corner[2]) ~= kind then return "mixed" end
    end
    return kind or "air"
  end)
end

local function bumpKinds(job)
  local world = bump.newWorld()
  sti(job.map, { "bump" }):bump_init(world)
  return kindsBy(job, function(x, y)
    local item = world:queryPoint(x, y)[1]
    return item and (item.properties.kind or "solid")
  end)
end

local function play(job)
  local level = Level.load(job.map)
  local map = level.map
  local found = { seed = map.properties.mapwright_seed, ends = {} }
  found.kinds = kindsBy(job, function(x, y) return level:kindAt(x, y) end)
  found.bump = hasBump and bumpKinds(job) or nil
  found.terrain = eachCell(job, function(x, y)
    local data = map:getTileProperties("terrain_data", x + 1, y + 1)
    return data.terrain and ("%s %s %d"):format(data.terrain, data.ground, data.damage) or ""
  end)

  -- Every animation runs to the start of its second round, where it shows its first frame again.
  for _, tile in pairs(map.tiles) do
    for _, frame in ipairs(tile.animation or {}) do tile.time = tile.time + frame.duration end
  end
  map:update(0.001)
  savePicture(job.name, function() map:draw() end)

  for index, trial in ipairs(job.trials) do
    level.player:setPosition(unpack(trial.start))
    level.player:setLinearVelocity(0, trial.speed)
    level.player:setAwake(true)
    for _ = 1, trial.frames do level:update(1 / 60, unpack(steps[trial.key] or { 0, 0 })) end
    found.ends[index] = { level.player:getPosition() }
  end
  write(job.name .. ".json", json(found))
end

-- Draws as a game with a camera does. STI's own draw() scales a finished picture.
local function zoom(job)
  local map = sti(job.map)
  map.tilesets[1].image:setFilter(job.filter)
  savePicture(job.name, function()
    love.graphics.push()
    love.graphics.translate(0.5, 0.5)
    love.graphics.scale(job.zoom)
    map:drawLayer(map.layers.ground)
    love.graphics.pop()
  end)
end

local function followLinks(job)
  local maps = love.filesystem.load(job.world)().maps
  local found = { maps = #maps, links = 0, arrivals = 0 }
  for _, entry in ipairs(maps) do
    local path = job.world:match(".*/") .. entry.fileName
    for id, object in pairs(sti(path).objects) do
      local link = object.properties
      if link.link_map then
        local x, y = Level.load(path, id):followLink().player:getPosition()
        found.links = found.links + 1
        if math.floor(x / 16) == link.link_x and math.floor(y / 16) == link.link_y then
          found.arrivals = found.arrivals + 1
        end
      end
    end
  end
  write(job.name .. ".json", json(found))
end

function love.errorhandler(message)
  io.stderr:write(debug.traceback(message), "\n")
  os.exit(1)
end

function love.load()
  for _, job in ipairs(require "jobs") do
    (job.world and followLinks or job.zoom and zoom or play)(job)
  end
  love.event.quit()
end
