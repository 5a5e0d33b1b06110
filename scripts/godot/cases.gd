extends SceneTree
## What the scripts of verify-godot-scenes share. Each folder of levels/ is a case, and the same
## folder of expected/ has its project, its check, and each level as a PNG and a text map.

var _count := 0
var _failures := 0


func cases() -> PackedStringArray:
	return DirAccess.get_directories_at("res://levels")


## Returns the paths of all scenes from levels/, without the extension.
func levels() -> Array[String]:
	var paths: Array[String] = []
	for folder in cases():
		for file in DirAccess.get_files_at("res://levels/" + folder):
			paths.append(folder.path_join(file.get_basename()))
	return paths


func open(level: String) -> Node2D:
	return load("res://levels/%s.tscn" % level).instantiate()


func expected_json(path: String) -> Dictionary:
	var text := FileAccess.get_file_as_string("res://expected/" + path)
	return JSON.parse_string(text) if text else {}


func report(what: String, is_right: bool, detail: String) -> void:
	_count += 1
	_failures += int(not is_right)
	print("%s %s: %s" % ["ok    " if is_right else "FAILED", what, detail])


func finish(what: String) -> void:
	print("%d %s, %d failed" % [_count, what, _failures])
	quit(0 if _count > 0 and _failures == 0 else 1)
