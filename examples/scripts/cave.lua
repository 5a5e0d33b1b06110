-- The built-in generator `cave`, in Lua. Without locks, a seed gives the same cave in both.

generator {
  name = "Lua cave",
  description = "Winding caverns, smoothed out of random noise.",
  size = {30, 30},
  theme = "cave",
}

parameter { key = "fill", label = "Walls", type = "percent", default = 40,
            help = "The chance that a cell starts as wall. More gives tighter caves." }
parameter { key = "open_passes", label = "Opening passes", default = 4, max = 20,
            help = "Passes that smooth the walls and also break up wide halls." }
parameter { key = "smooth_passes", label = "Smoothing passes", default = 3, max = 20,
            help = "Final passes that only smooth the walls." }
parameter { key = "wall", type = "terrain", default = "wall", advanced = true }
parameter { key = "floor", type = "terrain", default = "floor", advanced = true }

function generate(level, params)
  local wall, floor = params.wall, params.floor

  -- Asks the rule about every cell before it changes any. The border is always wall.
  local function pass(caption, is_wall)
    local walls, width = {}, level.width
    for x, y in level:cells() do
      walls[y * width + x + 1] = is_wall(x, y)
        or x == 0 or y == 0 or x == width - 1 or y == level.height - 1
    end
    for x, y in level:cells() do
      level:set(x, y, walls[y * width + x + 1] and wall or floor)
    end
    level:frame(caption)
  end

  -- random.chance(params.fill) would do. This rolls as `cave` does: 64 bits for four cells.
  local bits
  pass("Noise", function(x)
    bits = x % 4 == 0 and math.random(0) or bits >> 16
    return bits & 0xffff < params.fill * 0x10000 // 100
  end)

  local passes = params.open_passes + params.smooth_passes
  for number = 1, passes do
    local opens = number <= params.open_passes
    pass((opens and "Opening" or "Smoothing") .. " pass " .. number, function(x, y)
      local near = level:count(x, y, wall)
      if level:is(x, y, wall) then
        return near >= 4
      end
      return near >= 5 or (opens and level:count(x, y, wall, 2) <= 2)
    end)
    level:progress(number / passes)
  end

  for x = 0, level.width - 1 do
    for y = 0, level.height - 1 do
      if level:is(x, y, floor) and level:is_free(x, y) then
        level:add("start", x, y)
        return
      end
    end
  end
  level:warn("The cave has no floor to put the start on. Try fewer walls or a larger level.")
end
