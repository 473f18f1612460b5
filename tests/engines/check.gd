# Draws each scene that list.txt names, and compares it with assetplay's picture. Then drops a body on the demo's floor.
extends SceneTree

var failures: int = 0
# By scene: the share that is known to differ, in a thousand.
var shortfalls: Dictionary = {}


func _initialize() -> void:
	await process_frame
	Engine.time_scale = 0
	for line: String in FileAccess.get_file_as_string("res://shortfalls.tsv").split("\n", false):
		shortfalls["res://deep/in/" + line.get_slice("\t", 0)] = line.get_slice("\t", 1).to_float()
	for line: String in FileAccess.get_file_as_string("res://list.txt").split("\n", false):
		var parts: PackedStringArray = line.split("\t")
		await compare(parts[0], parts[1])
	Engine.time_scale = 1
	await land("res://deep/in/demo/scenes/levels/cave.tmx.tscn")
	quit(1 if failures > 0 else 0)


func compare(scene_path: String, picture_path: String) -> void:
	var wanted: Image = Image.load_from_file(picture_path)
	var level: Node2D = (load(scene_path) as PackedScene).instantiate()
	# The picture has no parallax.
	for layer: Node in level.get_children():
		if layer is Parallax2D:
			layer.scroll_scale = Vector2.ONE
	var view := SubViewport.new()
	view.size = wanted.get_size()
	view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	view.add_child(level)
	root.add_child(view)
	view.canvas_transform = Transform2D(0, -(level.get_meta("bounds") as Rect2).position.floor())
	for _i: int in 3:
		await process_frame
	var drawn: Image = view.get_texture().get_image()
	view.free()
	var wrong: int = count_wrong(wanted, drawn)
	var share: float = 1000.0 * wrong / maxi(count_wrong(wanted, Image.create_empty(wanted.get_width(), wanted.get_height(), false, Image.FORMAT_RGB8)), 1)
	var allowed: float = shortfalls.get(scene_path, 1.0)
	if share > allowed:
		failures += 1
		drawn.save_png(picture_path + ".drawn.png")
	print("%s\t%.2f in a thousand\t%s" % ["differs" if share > allowed else "falls short" if share > 1 else "agrees", share, scene_path])


func count_wrong(one: Image, other: Image) -> int:
	one.convert(Image.FORMAT_RGB8)
	other.convert(Image.FORMAT_RGB8)
	var a: PackedByteArray = one.get_data()
	var b: PackedByteArray = other.get_data()
	var wrong: int = 0
	for i: int in range(0, a.size(), 3):
		if absi(a[i] - b[i]) > 4 or absi(a[i + 1] - b[i + 1]) > 4 or absi(a[i + 2] - b[i + 2]) > 4:
			wrong += 1
	return wrong


# In the map, the fox stands on the floor at this height.
func land(scene_path: String) -> void:
	const FLOOR: float = 192
	root.add_child((load(scene_path) as PackedScene).instantiate())
	var body := CharacterBody2D.new()
	var feet := CollisionPolygon2D.new()
	feet.polygon = PackedVector2Array([Vector2(-4, -8), Vector2(4, -8), Vector2(4, 0), Vector2(-4, 0)])
	body.add_child(feet)
	body.position = Vector2(72, 150)
	root.add_child(body)
	for _i: int in 40:
		await physics_frame
		body.velocity = Vector2(0, 200)
		body.move_and_slide()
	var has_landed: bool = body.is_on_floor() and absf(body.position.y - FLOOR) < 0.5
	failures += 0 if has_landed else 1
	print("%s\tat %.2f" % ["lands" if has_landed else "falls", body.position.y])
