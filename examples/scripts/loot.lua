-- A finishing step. It hides treasure as far as it can from the way to the exit, and makes each
-- chest worth its detour.

generator {
  name = "Loot",
  description = "Treasure off the beaten track, worth more the longer the detour.",
  kind = "finishing",
}

parameter { key = "count", default = 5, max = 50, help = "The number of chests." }
parameter { key = "gold", label = "Gold per step", default = 5, min = 1,
            help = "A chest's field `gold` is this times the length of its detour." }
parameter { key = "spacing", default = 8, min = 1, max = 40,
            help = "The least distance between two chests, in cells." }
parameter { key = "chest", type = "entity", default = "treasure" }

function generate(level, params)
  local start, exit = level:entities("start")[1], level:entities("exit")[1]
  if not start then
    level:warn("Loot needs a start to measure from.")
    return
  end
  exit = exit or start
  local from_start = level:distances(start.x, start.y)
  local from_exit = level:distances(exit.x, exit.y)
  local direct = from_start(exit.x, exit.y) or 0

  local taken = {}
  for _, entity in ipairs(level:entities()) do
    taken[entity.y * level.width + entity.x] = true
  end

  local spots = {}
  for x, y in level:cells() do
    local there, onward = from_start(x, y), from_exit(x, y)
    if there and onward and level:is_free(x, y) and not taken[y * level.width + x] then
      table.insert(spots, { x = x, y = y, detour = there + onward - direct })
    end
  end
  -- The sort keeps the order of equal detours, so the seed chooses among them.
  table.sort(random.shuffle(spots), function(a, b) return a.detour > b.detour end)

  local chests = {}
  local function is_crowded(spot)
    for _, chest in ipairs(chests) do
      if math.abs(chest.x - spot.x) + math.abs(chest.y - spot.y) < params.spacing then
        return true
      end
    end
  end
  for _, spot in ipairs(spots) do
    if #chests == params.count then break end
    if not is_crowded(spot) then
      table.insert(chests, spot)
      level:add(params.chest, spot.x, spot.y, { gold = math.max(spot.detour, 1) * params.gold })
      level:frame("A detour of " .. spot.detour .. " steps")
    end
  end
  if #chests < params.count then
    level:warn("There is room for only " .. #chests .. " chests.")
  end
end
