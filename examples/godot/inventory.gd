extends RefCounted
## The player's items, and the item rules in an entity's metadata.

var counts := {}
## The entities that have given their items or have been paid, by level and id.
var _used := {}


func has(item: String) -> bool:
	return counts.get(item, 0) > 0


func is_used(entity: Node) -> bool:
	return _used.has(_key_of(entity))


## Returns true if the player may step onto the entity without paying.
func is_open(entity: Node) -> bool:
	return _has_all(entity.get_meta("needs", [])) and (is_used(entity) or not entity.has_meta("uses_up"))


## Pays for an entity that uses up items. Returns false if the player cannot or need not.
func pay(entity: Node) -> bool:
	var price: Array = entity.get_meta("uses_up", [])
	if price.is_empty() or is_used(entity) or not _has_all(price) or not _has_all(entity.get_meta("needs", [])):
		return false
	for item in price:
		counts[item] -= 1
	take(entity)
	return true


func take(entity: Node) -> void:
	if is_used(entity):
		return
	_used[_key_of(entity)] = true
	for item in entity.get_meta("gives", []):
		counts[item] = counts.get(item, 0) + 1


func toggle(entity: Node) -> void:
	for item in entity.get_meta("toggles", []):
		counts[item] = 0 if has(item) else 1


func _has_all(needs: Array) -> bool:
	for need: String in needs:
		if has(need.substr(1)) if need.begins_with("!") else counts.get(need, 0) < needs.count(need):
			return false
	return true


func _key_of(entity: Node) -> Array:
	return [entity.owner.scene_file_path, entity.owner.get_path_to(entity)]
