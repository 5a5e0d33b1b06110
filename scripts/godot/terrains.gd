extends "cases.gd"
## Paints with each terrain of each tile set, as Godot's terrain brush does.


func _initialize() -> void:
	for path in levels():
		var scene := open(path)
		var layers := scene.find_children("*", "TileMapLayer", true, false)
		if layers and layers[0].tile_set.get_terrain_sets_count() > 0:
			var tile_set: TileSet = layers[0].tile_set
			var unpainted := []
			for index in tile_set.get_terrain_sets_count():
				if not paints(tile_set, index):
					unpainted.append(tile_set.get_terrain_name(index, 0))
			report(path, unpainted.is_empty(), "%d terrain sets %s" % [tile_set.get_terrain_sets_count(), unpainted if unpainted else ""])
		scene.free()
	finish("tile sets")


func paints(tile_set: TileSet, terrain_set: int) -> bool:
	var layer := TileMapLayer.new()
	layer.tile_set = tile_set
	var cells: Array[Vector2i] = []
	for index in 25:
		cells.append(Vector2i(index % 5, floori(index / 5.0)))
	layer.set_cells_terrain_connect(cells, terrain_set, 0)
	var middle := layer.get_cell_tile_data(Vector2i(2, 2))
	layer.free()
	return middle and middle.terrain_set == terrain_set and middle.terrain == 0
