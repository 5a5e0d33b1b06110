-- A platformer that is climbed from bottom to top. It reads the character's jump, so it fits any
-- game's movement rules.

generator {
  name = "Tower",
  description = "A climb over platforms, between rough walls.",
  size = {28, 48},
  theme = "mine",
  side_view = true,
}

parameter { key = "length", label = "Platform length", default = 4, min = 2, max = 10 }
parameter { key = "roughness", default = 3, max = 6, help = "How far the walls reach in, in cells." }
parameter { key = "treasure", type = "percent", default = 25,
            help = "The chance that a platform has treasure." }

function generate(level, params)
  local ground = level.height - 1
  local left, right = 1 + params.roughness, level.width - 2 - params.roughness
  local length = math.max(params.length, level.character_width)
  if right - left < length or ground < 2 * level.character_height + 2 then
    error("the level is too small for a tower")
  end

  level:fill("wall")
  for y = 1, ground - 1 do
    local first = 1 + math.floor(level:noise(0, y, 5) * (params.roughness + 1))
    local last = level.width - 2 - math.floor(level:noise(0, y, 5, 2) * (params.roughness + 1))
    level:fill(first, y, last - first + 1, 1, "floor")
  end
  level:frame("The shaft")

  local x, y, direction = left, ground, 1
  level:add("start", x, y - 1)
  local rise = math.max(level.jump_height - 1, 1)
  while y - rise > level.character_height + 1 do
    -- A jump that also rises clears only a part of its full length.
    local step = length + math.random(0, level.jump_length // 3)
    local function fits(at) return at >= left and at + length - 1 <= right end
    if not fits(x + direction * step) or random.chance(15) then
      direction = -direction
    end
    if y < ground and random.chance(params.treasure) then
      level:add("treasure", x + length // 2, y - 1)
    end
    x = math.min(math.max(x + direction * step, left), right - length + 1)
    y = y - rise
    level:fill(x, y, length, 1, "platform")
    level:frame("A platform")
  end
  level:add("exit", x + length - 1, y - 1)
end
