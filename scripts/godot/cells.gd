extends "cases.gd"
## Compares the physics and the terrain of every cell with the text export.

## From the cell's centre, as parts of its size. They lie inside a diamond too.
const SAMPLES := [Vector2.ZERO, Vector2(0.4, 0), Vector2(-0.4, 0), Vector2(0, 0.4), Vector2(0, -0.4)]
## A point exactly between two of the convex parts of a wall is in neither.
const NUDGE := Vector2(0.0071, 0.0113)
const ZONES := ["ladder", "water", "deadly"]


func _initialize() -> void:
	for path in levels():
		var scene := open(path)
		root.add_child(scene)
		await physics_frame
		await physics_frame
		var rows := FileAccess.get_file_as_string("res://expected/%s.txt" % path).split("\n", false)
		if scene.has_node("Level/Collision") and not rows.is_empty():
			compare(path, scene.get_node("Level"), rows)
		scene.free()
	finish("levels")


func compare(path: String, level: Node2D, rows: PackedStringArray) -> void:
	var project := expected_json(path.get_base_dir() + "/project.mapwright")
	var is_side_view: bool = level.get_meta("movement").view == "side"
	var legend := {}
	for entry: Dictionary in project.terrains + project.entityTypes:
		legend[entry.character] = entry
	var entities := {}
	# An entity's sprite is where the picture has it, so this also ties the collision to the picture.
	var layer: TileMapLayer = level.get_node("Collision")
	for entity: Node2D in get_nodes_in_group("entity"):
		entities[[layer.local_to_map(layer.to_local(entity.global_position)), entity.get_meta("type")]] = true

	var wrong := []
	for y in rows.size():
		for x in rows[y].length():
			var cell := Vector2i(x, y)
			var entry: Dictionary = legend.get(rows[y][x], {})
			if entry in project.entityTypes:
				# The text hides what an entity is on, but that is never a wall.
				if not entities.has([cell, entry.key]) or kind_at(level, cell) == "solid":
					wrong.append([cell, entry.key])
				continue
			var kind := kind_of(entry, is_side_view)
			if kind_at(level, cell) != kind or not has_terrain(level, cell, entry):
				wrong.append([cell, kind, kind_at(level, cell)])
	report(path, wrong.is_empty(), "%d cells, %d wrong %s" % [rows.size() * rows[0].length(), wrong.size(), wrong.slice(0, 3) if wrong else ""])


func kind_of(terrain: Dictionary, is_side_view: bool) -> String:
	var plain := "air" if terrain.get("walkable", true) else "solid"
	if not is_side_view:
		return plain if terrain else "solid"
	return terrain.get("side", "water" if terrain.get("role") == "water" else plain)


func has_terrain(level: Node2D, cell: Vector2i, terrain: Dictionary) -> bool:
	# The text has a wall for a prop that blocks.
	if not level.has_node("Terrain") or terrain.get("role") == "wall":
		return true
	var data: TileData = level.get_node("Terrain").get_cell_tile_data(cell)
	return (data.get_custom_data("terrain") if data else null) == terrain.get("key")


## Returns what Godot's physics finds in the cell.
func kind_at(level: Node2D, cell: Vector2i) -> String:
	var layer: TileMapLayer = level.get_node("Collision")
	var centre := layer.to_global(layer.map_to_local(cell))
	var query := PhysicsPointQueryParameters2D.new()
	query.collide_with_areas = true
	var solid := []
	var zone := ""
	for sample: Vector2 in SAMPLES:
		query.position = centre + (sample + NUDGE) * Vector2(layer.tile_set.tile_size)
		for hit in level.get_world_2d().direct_space_state.intersect_point(query):
			if (hit.collider is TileMapLayer or hit.collider.is_in_group("item_wall")) and sample not in solid:
				solid.append(sample)
			elif hit.collider.name in ZONES:
				zone = hit.collider.name
	if solid.size() == SAMPLES.size():
		return "solid"
	if solid.is_empty() or zone == "ladder":
		return zone if zone else "air"
	return "platform" if solid == [SAMPLES[-1]] and layer.get_cell_tile_data(cell).is_collision_polygon_one_way(0, 0) else "partly solid"
