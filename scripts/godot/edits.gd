extends "cases.gd"
## With the argument `edit`, adds to the scene of `crypt` and saves it, as Godot's editor does. With
## a seed, checks that the scene has those additions, and that seed's level.


func _initialize() -> void:
	var path: String = levels().filter(func(level): return level.begins_with("crypt/"))[0]
	var file := "res://levels/%s.tscn" % path
	var scene: Node = load(file).instantiate(PackedScene.GEN_EDIT_STATE_MAIN if OS.has_feature("editor") else 0)
	if OS.get_cmdline_user_args()[0] == "edit":
		edit(scene, file)
	else:
		var generated: Node = load("res://levels/crypt/mapwright/%s.generated.tscn" % path.get_file()).instantiate()
		report("the new level", scene.get_node("Level").get_meta("seed") == OS.get_cmdline_user_args()[0], "by its seed")
		for layer: TileMapLayer in generated.find_children("*", "TileMapLayer", true, false):
			var shown: TileMapLayer = scene.get_node("Level").get_node(generated.get_path_to(layer))
			report(layer.name, shown.tile_map_data == layer.tile_map_data, "has the new tiles")
		report("a light", scene.has_node("Lamp"), "is kept")
		report("a node under the exit", scene.has_node("Level/entities/exit/Sparkle"), "is kept")
		report("a painted tile", scene.get_node("Mine").get_cell_tile_data(Vector2i.ONE) != null, "is kept")
		generated.free()
	scene.free()
	finish("checks")


func edit(scene: Node, file: String) -> void:
	var level := scene.get_node("Level")
	scene.set_editable_instance(level, true)
	add(scene, PointLight2D.new(), "Lamp")
	add(level.get_node("entities/exit"), Node2D.new(), "Sparkle")
	var walls: TileMapLayer = level.get_node("walls")
	var mine: TileMapLayer = add(scene, TileMapLayer.new(), "Mine")
	var cell := walls.get_used_cells()[0]
	mine.tile_set = walls.tile_set
	mine.set_cell(Vector2i.ONE, walls.get_cell_source_id(cell), walls.get_cell_atlas_coords(cell))
	var packed := PackedScene.new()
	report("the edited scene", packed.pack(scene) == OK and ResourceSaver.save(packed, file) == OK, "is saved")
	report("the edited scene", "metadata/" not in FileAccess.get_file_as_string(file), "has no copy of the level's data")


func add(parent: Node, node: Node, called: String) -> Node:
	node.name = called
	parent.add_child(node)
	var top := parent
	while top.get_parent():
		top = top.get_parent()
	node.owner = top
	return node
