-- A generator for Mapwright. Save this file, and the level is generated again.
-- docs/scripts.md lists all that a script can do.

generator {
  description = "Rooms joined by tunnels.",
  kind = "shaping", -- "finishing" adds to what earlier steps have made.
  size = {48, 32},
  theme = "dungeon",
}

-- Each parameter gets a row in the step's form.
parameter { key = "rooms", default = 7, min = 2, max = 30, help = "The number of rooms." }
parameter { key = "wander", type = "percent", default = 20, help = "How much the tunnels wind." }
parameter { key = "monsters", default = true, help = "Whether the rooms have monsters." }

-- Cells count from 0,0 at the top left. Locked and painted cells take care of themselves.
function generate(level, params)
  level:fill("wall")

  -- math.random follows the level's seed.
  for _ = 1, params.rooms do
    local width = math.min(math.random(4, 9), level.width - 2)
    local height = math.min(math.random(3, 6), level.height - 2)
    local x = math.random(1, level.width - width - 1)
    local y = math.random(1, level.height - height - 1)
    level:fill(x, y, width, height, "floor")
    level:frame("A room") -- One picture on the timeline.
  end

  local tunnels = level:connect { wander = math.floor(params.wander) }
  level:frame("The tunnels")
  print("Tunnels:", tunnels) -- Shown below the step's form.

  -- The start goes anywhere, and the exit as far from it as one can walk.
  local floor = {}
  for x, y in level:cells() do
    if level:is_walkable(x, y) and level:is_free(x, y) then
      table.insert(floor, { x = x, y = y })
    end
  end
  if #floor == 0 then return end
  local start = random.pick(floor)
  local distance = level:distances(start.x, start.y)
  local exit, longest = start, 0
  for _, cell in ipairs(floor) do
    local steps = distance(cell.x, cell.y) or 0
    if steps > longest then
      exit, longest = cell, steps
    end
  end
  level:add("start", start.x, start.y)
  level:add("exit", exit.x, exit.y)

  for _, cell in ipairs(floor) do
    local is_far = (distance(cell.x, cell.y) or 0) > 8
    if params.monsters and is_far and cell ~= exit and random.chance(2) then
      level:add("monster", cell.x, cell.y, { health = math.random(1, 3) })
    end
  end
end
