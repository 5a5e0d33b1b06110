# The half of scripts/verify-godot that runs in Godot. For each scene in maps/, expected/ has the
# level as a text map and as a plain TMJ.
extends SceneTree

const BLOCKING := "#~^ "
const OPEN := ".,+:=Tn"
# In cells: the middle, and a point near each corner.
const SAMPLES := [
	Vector2(0.5, 0.5), Vector2(0.1, 0.1), Vector2(0.9, 0.1), Vector2(0.1, 0.9), Vector2(0.9, 0.9)
]


func _initialize() -> void:
	var checked := 0
	var failed := 0
	for file in DirAccess.get_files_at("res://maps"):
		if file.get_extension() in ["tmx", "tmj"]:
			checked += 1
			failed += 0 if await check(file) else 1
	print("%d maps, %d failed" % [checked, failed])
	quit(0 if checked > 0 and failed == 0 else 1)


func check(file: String) -> bool:
	var packed: PackedScene = load("res://maps/" + file)
	if packed == null:
		return false
	var scene := packed.instantiate()
	root.add_child(scene)
	await physics_frame
	await physics_frame
	var rows := FileAccess.get_file_as_string("res://expected/%s.txt" % file).split("\n", false)
	var map: Dictionary = JSON.parse_string(
		FileAccess.get_file_as_string("res://expected/%s.tmj" % file)
	)
	var cells := 0
	var wrong_cells := 0
	for y in rows.size():
		for x in rows[y].length():
			cells += 1
			if not agrees(map, Vector2(x, y), blocks(map, rows[y][x], x, y)):
				wrong_cells += 1
	var entities: Array = layer_of(map, "entities")["objects"]
	var lost := entities.filter(func(entity): return not has_arrived(scene, entity)).size()
	print(
		"%s: %d of %d cells wrong, %d of %d entities lost"
		% [file, wrong_cells, cells, lost, entities.size()]
	)
	scene.free()
	return cells > 0 and wrong_cells == 0 and lost == 0


func layer_of(map: Dictionary, name: String) -> Dictionary:
	return map["layers"].filter(func(layer): return layer["name"] == name)[0]


# The text map decides, but it does not show the terrain under an entity.
# In side view, platforms and zones are physics too, so all the layers that mark cells decide.
func blocks(map: Dictionary, character: String, x: int, y: int) -> bool:
	if map["properties"].any(func(each): return each["name"] == "mapwright_view"):
		var marks: Array = map["layers"].filter(func(layer): return layer["name"].get_slice("_", 0) in ["collision", "zone"])
		return marks.any(func(layer): return layer["data"][y * int(map["width"]) + x] != 0)
	if character in BLOCKING or character in OPEN:
		return character in BLOCKING
	return layer_of(map, "collision")["data"][y * int(map["width"]) + x] != 0


# Areas count too, so that a helper layer is no kind of physics.
func agrees(map: Dictionary, cell: Vector2, is_solid: bool) -> bool:
	# A bare point could fall on a cut between two of the shapes that Godot makes of tiles.
	var dot := CircleShape2D.new()
	dot.radius = 0.1
	var query := PhysicsShapeQueryParameters2D.new()
	query.shape = dot
	query.collide_with_areas = true
	for sample in SAMPLES:
		query.transform = Transform2D(0, pixel_of(map, cell + sample))
		if root.world_2d.direct_space_state.intersect_shape(query, 1).is_empty() == is_solid:
			print("At %s, Godot has %s" % [cell + sample, "floor" if is_solid else "a wall"])
			return false
	return true


func pixel_of(map: Dictionary, place: Vector2) -> Vector2:
	var tile := Vector2(map["tilewidth"], map["tileheight"])
	if map["orientation"] == "isometric":
		return Vector2(place.x - place.y + map["height"], place.x + place.y) * tile / 2
	# In a shifted level, all layers have the same offset.
	var entities := layer_of(map, "entities")
	return place * tile + Vector2(entities.get("offsetx", 0), entities.get("offsety", 0))


func has_arrived(scene: Node, entity: Dictionary) -> bool:
	for node in scene.get_node("entities").get_children():
		if node.get_meta("id", 0) == int(entity["id"]):
			return node is Sprite2D and node.get_meta("class", "") == entity["type"]
	return false
