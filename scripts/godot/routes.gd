extends "cases.gd"
## Plays the example game along each proven route. It only presses keys: the game's own physics moves
## the player, and its own rules open the doors and follow the links.

const FRAME := 1.0 / 60
## The frames that one point of the route may take.
const PATIENCE := 3000
const NEAR := 0.02

var game: Node2D
var player: CharacterBody2D
var ending := ""
## True once a link has moved the player.
var has_jumped_away := false


func _initialize() -> void:
	for folder in cases():
		var check := expected_json(folder + "/check.json")
		var played: Array = check.get("worlds", check.get("levels", []))
		if played and played[0].has("route"):
			await play(folder, played[0].route)
	finish("routes")


func play(folder: String, route: Array) -> void:
	game = load("res://game.tscn").instantiate()
	game.folder = "res://levels/" + folder
	root.add_child(game)
	ending = ""
	game.finished.connect(func(): ending = ending if ending else "at the exit")
	game.died.connect(func(): ending = ending if ending else "dead at %s" % place())
	await physics_frame
	await process_frame
	player = game.player
	var jumps := 0
	for index in route.size():
		var piece: Dictionary = route[index]
		var points: Array = piece.points.map(func(point): return Vector2(point[0], point[1]))
		has_jumped_away = false
		if piece.level != game.level.get_meta("level"):
			ending = ending if ending else "in the wrong level"
		elif piece.air:
			jumps += 1
			await fly(points)
		else:
			await walk(points)
		if ending:
			ending += ", on piece %d of %d%s" % [index + 1, route.size(), "" if ending == "at the exit" else " " + str(points)]
			break
	report(folder, ending.begins_with("at the exit"), "%s, after %d jumps and falls" % [ending if ending else "short of the exit", jumps])
	await press(Vector2.ZERO)
	game.free()


## Returns the player's middle, in cells.
func place() -> Vector2:
	return to_cells().basis_xform(player.global_position - centre_of(Vector2i.ZERO)) + Vector2(0.5, 0.5)


func centre_of(cell: Vector2i) -> Vector2:
	var layer: TileMapLayer = game.level.get_node("Collision")
	return layer.to_global(layer.map_to_local(cell))


func to_cells() -> Transform2D:
	var first := centre_of(Vector2i.ZERO)
	return Transform2D(centre_of(Vector2i.RIGHT) - first, centre_of(Vector2i.DOWN) - first, Vector2.ZERO).affine_inverse()


## Holds the keys for one frame. They are analog, as those of a gamepad.
func press(direction: Vector2, jumps := false) -> void:
	var strengths := {ui_left = -direction.x, ui_right = direction.x, ui_up = -direction.y, ui_down = direction.y, jump = float(jumps)}
	for action: String in strengths:
		if strengths[action] > 0:
			Input.action_press(action, minf(strengths[action], 1))
		else:
			Input.action_release(action)
	var before := [game.level, place()]
	await process_frame
	has_jumped_away = has_jumped_away or before[0] != game.level or before[1].distance_to(place()) > 1.2


func is_over() -> bool:
	return ending != "" or has_jumped_away


func walk(points: Array) -> void:
	for index in range(1, points.size()):
		var point: Vector2 = points[index]
		for frame in PATIENCE:
			var way := point - place()
			# The route climbs down through a platform, where the game falls.
			var has_fallen: bool = player.is_side_view and way.y < -NEAR and point.y > points[index - 1].y
			if is_over() or way.length() < NEAR or has_fallen:
				break
			if frame == PATIENCE - 1:
				ending = "stuck at %s" % place()
			elif player.is_side_view:
				await press(Vector2(way.x / player.run_speed, way.y / player.CLIMB_SPEED if absf(way.y) > NEAR / 2 else 0.0) / FRAME)
			else:
				await press((to_cells().affine_inverse().basis_xform(way) / player.tile / player.run_speed / FRAME).limit_length())


## Steers to where the route is at the player's height, first on the way up and then on the way down.
func fly(points: Array) -> void:
	var peak: float = points.map(func(point): return point.y).min()
	var top: int = points.find_custom(func(point): return point.y == peak)
	var jumps: bool = peak < points[0].y - 0.3 or (peak < points[0].y and player.is_on_floor() and not runs_off(points))
	var drops: bool = peak >= points[0].y
	var end: Vector2 = points[-1]
	var next := 0
	for frame in PATIENCE:
		var y := place().y
		var rises := jumps and (frame == 0 or player.velocity.y < 0)
		var ahead: float = maxf(NEAR, player.velocity.y / player.tile.y * FRAME / 2)
		next = next if rises else maxi(next, top)
		while next < points.size() - 1 and (points[next].y >= y - NEAR and next < top if rises else points[next].y <= y + ahead):
			next += 1
		var is_there := not rises and y >= end.y - NEAR
		if is_over() or (is_there and frame > 0 and player.is_on_floor()):
			return
		var steer: float = (points[next].x - place().x) / player.run_speed / FRAME
		if is_there and not player.is_on_floor():
			# A ladder must be caught.
			await press(Vector2(steer, -0.01))
			return
		var keeps_rising: bool = rises and (frame == 0 or y > peak + player.CLEARANCE + 0.1)
		var is_held: bool = frame > 0 and not rises and (player.velocity.y == 0 or player.is_on_floor())
		if is_held and player.is_on_floor():
			# It has landed on a corner that the route just clears.
			steer = (points[next - 1].x - place().x) / player.run_speed / FRAME
		await press(Vector2(steer, float(is_held or (drops and frame == 0))), keeps_rising)
	ending = "stuck in a jump at %s" % place()


## Returns true if the piece begins where the ground ends, so that it needs no jump.
func runs_off(points: Array) -> bool:
	var ahead := Vector2(signf(points[-1].x - points[0].x) * 0.2 * player.tile.x, 0)
	return not player.test_move(player.global_transform.translated(ahead), Vector2(0, 2))
