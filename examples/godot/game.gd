extends Node2D
## Plays the levels that Mapwright has exported into the folder `levels`.

signal finished
signal died

const Inventory := preload("res://inventory.gd")
const STEPS := {north = Vector2i.UP, east = Vector2i.RIGHT, south = Vector2i.DOWN, west = Vector2i.LEFT}

@export_dir var folder := "res://levels"

var inventory := Inventory.new()
## The child `Level` of the open scene, which is the part that Mapwright writes.
var level: Node2D

## The scenes in which a game starts: each world's first level, and each level that stands alone.
var _starts: Array[String] = []
## The entities and links on each cell.
var _nodes_at := {}
var _cells := Rect2i()
var _last_position := Vector2.ZERO

@onready var player: CharacterBody2D = $Player


func _ready() -> void:
	# This looks at where the player has got to.
	process_physics_priority = 1
	for file in DirAccess.get_files_at(folder) if DirAccess.dir_exists_absolute(folder) else []:
		var path := folder.path_join(file.trim_suffix(".remap"))
		if path.get_extension() == "tscn" and _is_start(path):
			_starts.append(path)
	if _starts.is_empty():
		$Screen/Message.text = "Export levels from Mapwright into %s, as Godot scenes." % folder
		process_mode = PROCESS_MODE_DISABLED
		player.hide()
	else:
		_restart()


func _unhandled_key_input(event: InputEvent) -> void:
	if event.is_pressed() and not event.is_echo() and event.keycode in [KEY_R, KEY_N]:
		_restart(event.keycode == KEY_N)


func _physics_process(_delta: float) -> void:
	for index in player.get_slide_collision_count():
		var bumped := player.get_slide_collision(index)
		if bumped.get_collider() is StaticBody2D and (bumped.get_normal().y > -0.5 or player.keys.y > 0):
			if inventory.pay(bumped.get_collider()):
				_show_items()
	var cells: Rect2i = player.cells()
	if cells != _cells and _goes_against_arrow(cells):
		player.global_position = _last_position
	elif cells != _cells:
		_step_to(cells)
	_last_position = player.global_position
	if player.is_dead() or _touches_needed_zone():
		died.emit()
		_restart()


func _is_start(path: String) -> bool:
	var scene: Node = load(path).instantiate()
	var found := scene.get_node_or_null("Level")
	var is_start: bool = found and found.get_meta("is_start_level", false) and found.has_meta("start")
	scene.free()
	return is_start


func _restart(goes_on := false) -> void:
	if goes_on:
		_starts.append(_starts.pop_front())
	inventory = Inventory.new()
	_open(_starts[0])
	player.velocity = Vector2.ZERO
	_land(level.to_global(level.get_meta("start")))


func _open(path: String) -> void:
	if level:
		level.get_parent().queue_free()
		remove_child(level.get_parent())
	var scene: Node = load(path).instantiate()
	add_child(scene)
	level = scene.get_node("Level")
	_nodes_at.clear()
	for node in get_tree().get_nodes_in_group("entity") + get_tree().get_nodes_in_group("link"):
		for cell in _cells_in(node.get_meta("cells")):
			_nodes_at.get_or_add(cell, []).append(node)
		if node.get_meta("role", "") == "start":
			player.look_like(node)
			node.hide()
	player.enter(level, inventory)


func _land(place: Vector2) -> void:
	player.put_at(place)
	_last_position = player.global_position
	_cells = player.cells()
	for node in _nodes_on(_cells):
		if node is not StaticBody2D and node.has_meta("gives"):
			inventory.take(node)
	_show_items()


func _step_to(cells: Rect2i) -> void:
	var before := _nodes_on(_cells)
	_cells = cells
	for node in _nodes_on(cells).filter(func(each): return each not in before):
		if node.is_in_group("link"):
			return _follow(node)
		if node.get_meta("role") == "exit" and level.get_meta("is_exit_level"):
			finished.emit()
			return _restart(true)
		if inventory.is_open(node):
			inventory.take(node)
			inventory.toggle(node)
			_show_items()


func _follow(link: Node) -> void:
	var place: Vector2 = link.get_meta("landing")
	if link.has_meta("shift"):
		place = level.to_local(player.global_position) + link.get_meta("shift")
	else:
		player.velocity = Vector2.ZERO
	if link.get_meta("scene"):
		_open(level.get_parent().scene_file_path.get_base_dir().path_join(link.get_meta("scene")))
	_land(level.to_global(place))


func _goes_against_arrow(cells: Rect2i) -> bool:
	for node in _nodes_on(_cells) + _nodes_on(cells):
		if node.has_meta("direction") and Vector2(cells.position - _cells.position).dot(STEPS[node.get_meta("direction")]) < 0:
			return true
	return false


## Returns true if the player is in a deadly zone without the items that make it safe.
func _touches_needed_zone() -> bool:
	for zone: Area2D in get_tree().get_nodes_in_group("deadly"):
		if zone.has_meta("needs") and not inventory.is_open(zone) and zone.overlaps_body(player):
			return true
	return false


## Opens and closes the doors, hides what was picked up, and lists the items.
func _show_items() -> void:
	for node in get_tree().get_nodes_in_group("entity") + get_tree().get_nodes_in_group("item_wall"):
		if node is StaticBody2D:
			var is_open := inventory.is_open(node)
			node.modulate.a = 0.35 if is_open else 1.0
			# From the side, the top of an open door is still a platform.
			var is_platform: bool = is_open and player.is_side_view and node.is_in_group("entity")
			node.collision_layer = int(is_platform or not is_open)
			for shape in node.find_children("Shape*", "CollisionShape2D", false):
				shape.one_way_collision = is_platform
		elif node.has_meta("gives") and inventory.is_used(node):
			node.hide()
	var items := inventory.counts.keys().filter(func(item): return inventory.has(item) and "/" not in item)
	$Screen/Message.text = "%s\nArrows move, %sR restarts, N skips.\n%s" % [
		level.get_meta("level"), "Space jumps, " if player.is_side_view else "", ", ".join(items)]


func _nodes_on(cells: Rect2i) -> Array:
	var nodes := []
	for cell in _cells_in(cells):
		nodes.append_array(_nodes_at.get(cell, []).filter(func(node): return node not in nodes))
	return nodes


func _cells_in(rect: Rect2i) -> Array[Vector2i]:
	var cells: Array[Vector2i] = []
	for y in range(rect.position.y, rect.end.y):
		for x in range(rect.position.x, rect.end.x):
			cells.append(Vector2i(x, y))
	return cells
