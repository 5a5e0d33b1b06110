extends "cases.gd"
## Compares what Godot draws with the PNG export.

## Translucent pixels are rounded differently by the two programs.
const TOLERANCE := 2
const BACKDROP := Color(0.25, 0.5, 0.75)


func _initialize() -> void:
	RenderingServer.set_default_clear_color(BACKDROP)
	for level in levels():
		var expected := Image.new()
		expected.load_png_from_buffer(FileAccess.get_file_as_bytes("res://expected/%s.png" % level))
		var viewport := SubViewport.new()
		var scene := open(level)
		var bounds: Rect2 = scene.get_node("Level").get_meta("picture_bounds")
		scene.position = -bounds.position
		# The PNG has no text, and shows what scrolls at rest.
		for label in scene.find_children("*", "Label", true, false):
			label.hide()
		viewport.size = bounds.size
		viewport.render_target_update_mode = SubViewport.UPDATE_ALWAYS
		viewport.add_child(scene)
		# Animations stay at their first frame.
		Engine.time_scale = 0
		root.add_child(viewport)
		await process_frame
		await RenderingServer.frame_post_draw
		compare(level, viewport.get_texture().get_image(), expected)
		viewport.free()
	finish("pictures")


func compare(level: String, drawn: Image, picture: Image) -> void:
	if drawn.get_size() != picture.get_size():
		return report(level, false, "%s pixels in place of %s" % [drawn.get_size(), picture.get_size()])
	var expected := Image.create_empty(drawn.get_width(), drawn.get_height(), false, Image.FORMAT_RGBA8)
	expected.fill(BACKDROP)
	picture.convert(Image.FORMAT_RGBA8)
	expected.blend_rect(picture, Rect2i(Vector2i.ZERO, picture.get_size()), Vector2i.ZERO)
	expected.convert(Image.FORMAT_RGB8)
	drawn.convert(Image.FORMAT_RGB8)
	var metrics := {max = 0} if drawn.get_data() == expected.get_data() else drawn.compute_image_metrics(expected, false)
	report(level, metrics.max <= TOLERANCE, "%s pixels, greatest difference %d of 255" % [drawn.get_size(), metrics.max])
	if metrics.max > TOLERANCE and OS.has_environment("KEEP_PICTURES_IN"):
		var stem := OS.get_environment("KEEP_PICTURES_IN").path_join(level.validate_filename())
		drawn.save_png(stem + "-godot.png")
		expected.save_png(stem + "-expected.png")
