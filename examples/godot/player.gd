extends CharacterBody2D
## A character that moves by the rules with which Mapwright has checked the level. Its position is
## its middle. Lengths and speeds here are in cells, except for `velocity`.

const WALK_SPEED := 7.0
const CLIMB_SPEED := 6.0
const GRAVITY := 50.0
## How far the top of a jump is above the ledge that it reaches.
const CLEARANCE := 0.25

var is_side_view := false
var keys := Vector2.ZERO
var tile := Vector2(16, 16)
var run_speed := WALK_SPEED

var _rules := {}
var _size := Vector2i.ONE
var _collision: TileMapLayer
var _inventory: RefCounted
var _is_climbing := false
## The time left for which the character keeps its height after it has run off a ledge.
var _hover := 0.0
var _dash := 0.0
var _spent := []


func _ready() -> void:
	for action: Array in [["jump", KEY_SPACE], ["dash", KEY_X]]:
		if not InputMap.has_action(action[0]):
			var key := InputEventKey.new()
			key.physical_keycode = action[1]
			InputMap.add_action(action[0])
			InputMap.action_add_event(action[0], key)


func _physics_process(delta: float) -> void:
	keys = Vector2(Input.get_axis("ui_left", "ui_right"), Input.get_axis("ui_up", "ui_down"))
	$Look.flip_h = keys.x < 0 if keys.x else $Look.flip_h
	if is_side_view:
		_move_in_side_view(delta)
	else:
		velocity = keys.limit_length() * run_speed * tile
		move_and_slide()


func enter(level: Node2D, inventory: RefCounted) -> void:
	_inventory = inventory
	_rules = level.get_meta("movement")
	_collision = level.get_node("Collision")
	tile = level.get_meta("tile_size")
	is_side_view = _rules.view == "side"
	_size = Vector2i(_rules.character_width, _rules.get("character_height", _rules.character_width))
	motion_mode = MOTION_MODE_GROUNDED if is_side_view else MOTION_MODE_FLOATING
	if is_side_view:
		$Shape.shape = RectangleShape2D.new()
		$Shape.shape.size = (Vector2(_size) - Vector2(0.5, 0.3)) * tile
		$Shape.position.y = 0.15 * tile.y
		var seconds := 2 * _speed_for(_rules.jump_height) / GRAVITY
		run_speed = (_rules.jump_length - _size.x + 1.3) / seconds if _rules.jump_length >= _size.x else WALK_SPEED
	else:
		$Shape.shape = CircleShape2D.new()
		$Shape.shape.radius = (_size.x / 2.0 - 0.15) * minf(tile.x, tile.y)
		$Shape.position.y = 0
		run_speed = WALK_SPEED
	var bounds: Rect2 = level.global_transform * level.get_meta("bounds")
	$Camera.zoom = Vector2.ONE * maxf(1, roundf(32 / tile.y))
	for side in 4:
		$Camera.set_limit(side, int([bounds.position.x, bounds.position.y, bounds.end.x, bounds.end.y][side]))


## Takes the picture of the start as the player's own.
func look_like(start: Node) -> void:
	var sprite := start.get_node_or_null("Sprite")
	if sprite:
		$Look.texture = sprite.texture if sprite is Sprite2D else sprite.sprite_frames.get_frame_texture("default", 0)
		$Look.transform = sprite.transform


func put_at(place: Vector2) -> void:
	global_position = place
	_is_climbing = _kind_at(_feet()) == "ladder"


## Returns the cells that the checks would say the character is on.
func cells() -> Rect2i:
	return Rect2i(_cell_at(global_position - Vector2(_size - Vector2i.ONE) * tile / 2), _size)


func is_dead() -> bool:
	if not is_side_view:
		return false
	var body: Rect2 = $Shape.global_transform * $Shape.shape.get_rect().grow(-1)
	for y in range(_cell_at(body.position).y, _cell_at(body.end).y + 1):
		for x in range(_cell_at(body.position).x, _cell_at(body.end).x + 1):
			if _kind_of(Vector2i(x, y)) == "deadly":
				return true
	return _rules.has("swim") and _kind_at(_feet()) == "water" and not _inventory.has(_rules.swim)


func _move_in_side_view(delta: float) -> void:
	var kind := _kind_at(_feet())
	var was_on_floor := is_on_floor()
	if keys.y > 0 and was_on_floor and _can_drop():
		global_position.y += 2
		kind = _kind_at(_feet())
		was_on_floor = false
	_is_climbing = _holds_on_to(kind, was_on_floor)
	var is_held := was_on_floor or _is_climbing
	if is_held:
		_spent.clear()

	var fall := velocity.y / tile.y
	if Input.is_action_just_pressed("jump"):
		fall = _jump(is_held or _hover > 0, fall)
	elif _is_climbing:
		fall = keys.y * CLIMB_SPEED
	elif not Input.is_action_pressed("jump"):
		fall = maxf(fall, -_speed_for(0))
	if Input.is_action_just_pressed("dash") and not is_held and _use("dash"):
		_dash = _cells_of("dash") / (3 * run_speed)

	var pull := 0.0 if _is_climbing else GRAVITY * delta / 2
	var is_level := _hover > 0 or _dash > 0
	velocity = Vector2(keys.x * run_speed * (3 if _dash > 0 else 1), 0.0 if is_level else fall + pull) * tile
	move_and_slide()
	_hover -= delta
	_dash -= delta
	# Half of the gravity before the move and half after it give an exact parabola.
	velocity.y = minf(velocity.y + pull * tile.y, _speed_for(_rules.jump_height + 1) * tile.y)
	if was_on_floor and not is_on_floor() and not _is_climbing and fall >= 0:
		_hover = 2 * _speed_for(0) / GRAVITY
	elif is_on_floor():
		_hover = 0


func _holds_on_to(kind: String, is_standing: bool) -> bool:
	match kind:
		"water":
			return _is_climbing or velocity.y >= 0 or not Input.is_action_pressed("jump")
		"ladder":
			return _is_climbing or keys.y != 0
		"platform":
			return keys.y < 0 and (_is_climbing or is_standing)
	return false


## Returns the new speed of the fall.
func _jump(is_held: bool, fall: float) -> float:
	var height: int = _rules.jump_height
	if is_held and _has("high_jump"):
		height = _cells_of("high_jump")
	elif not is_held and _use("double_jump"):
		height = _cells_of("double_jump")
	elif not is_held:
		return fall
	_hover = 0
	_is_climbing = false
	return -_speed_for(height)


func _can_drop() -> bool:
	var reach := Vector2($Shape.shape.size.x / 2 - 0.5, 0)
	var below := _feet() + Vector2(0, tile.y / 2)
	return _kind_at(below - reach) != "solid" and _kind_at(below + reach) != "solid"


## Returns the speed of a jump that gets onto a ledge of that height.
func _speed_for(height: float) -> float:
	return sqrt(2 * GRAVITY * (height + CLEARANCE))


## An extra move is written as `CELLS` or `CELLS:ITEM`.
func _has(move: String) -> bool:
	var parts: PackedStringArray = _rules.get(move, "").split(":", false, 1)
	return parts.size() == 1 or (parts.size() == 2 and _inventory.has(parts[1]))


func _cells_of(move: String) -> int:
	return _rules[move].get_slice(":", 0).to_int()


func _use(move: String) -> bool:
	if move in _spent or not _has(move):
		return false
	_spent.append(move)
	return true


func _feet() -> Vector2:
	return global_position + Vector2(0, _size.y * tile.y / 2 - 0.5)


func _cell_at(place: Vector2) -> Vector2i:
	return _collision.local_to_map(_collision.to_local(place))


func _kind_at(place: Vector2) -> String:
	return _kind_of(_cell_at(place))


func _kind_of(cell: Vector2i) -> String:
	var data := _collision.get_cell_tile_data(cell)
	return data.get_custom_data("kind") if data else "air"
