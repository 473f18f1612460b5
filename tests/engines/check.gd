# Draws each scene that list.txt names, and compares it with assetplay's picture. Then sends bodies at what should block them.
extends SceneTree

const EXPORTS: String = "res://deep/in/"
# How far a channel may differ, of 255.
const TOLERANCE: int = 4

var failures: int = 0


func _initialize() -> void:
	Engine.time_scale = 0
	for _i: int in 2:
		await process_frame
	for line: String in FileAccess.get_file_as_string("res://list.txt").split("\n", false):
		var parts: PackedStringArray = line.split("\t")
		await compare(parts[0], parts[1], JSON.parse_string(parts[2]))
	Engine.time_scale = 1
	await probe(EXPORTS + "cases/scenes/cases/ledges.xml.tscn")
	await land(EXPORTS + "demo/scenes/levels/cave.tmx.tscn")
	quit(1 if failures > 0 else 0)


# `how` may give the `camera` and its `zoom`, or the `seconds` that particles have lived.
func draw(scene: String, size: Vector2i, how: Dictionary) -> Image:
	var level: Node2D = (load(EXPORTS + scene) as PackedScene).instantiate()
	var view := SubViewport.new()
	view.size = size
	view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	view.add_child(level)
	if how.has("seconds"):
		for particles: CPUParticles2D in level.find_children("*", "CPUParticles2D"):
			particles.fixed_fps = 1024 # Godot moves a particle in the step of its birth.
			particles.preprocess = how.seconds
	root.add_child(view)
	if how.has("camera"):
		var camera := Camera2D.new()
		camera.zoom = Vector2.ONE * how.zoom
		camera.position = Vector2(how.camera[0], how.camera[1]) + Vector2(size) / 2 / how.zoom
		view.add_child(camera)
	else:
		for layer: Parallax2D in level.find_children("*", "Parallax2D"):
			layer.scroll_scale = Vector2.ONE
		view.canvas_transform = Transform2D(0, -(level.get_meta("bounds") as Rect2).position.floor())
	for _i: int in 3:
		await process_frame
	var drawn: Image = view.get_texture().get_image()
	view.free()
	return drawn


func compare(scene: String, picture_path: String, how: Dictionary) -> void:
	var wanted: Image = Image.load_from_file(picture_path)
	var drawn: Image = await draw(scene, wanted.get_size(), how)
	var share: float = 1000.0 * count_wrong(wanted, drawn)
	if share > 0:
		share /= maxi(count_wrong(wanted, Image.create_empty(wanted.get_width(), wanted.get_height(), false, Image.FORMAT_RGB8)), 1)
	if share > 1:
		drawn.save_png(picture_path + ".drawn.png")
		failures += 1
	print("%s\t%.2f in a thousand\t%s\t%s" % ["differs" if share > 1 else "agrees", share, scene, str(how) if how else ""])


func count_wrong(one: Image, other: Image) -> int:
	one.convert(Image.FORMAT_RGB8)
	other.convert(Image.FORMAT_RGB8)
	var a: PackedByteArray = one.get_data()
	var b: PackedByteArray = other.get_data()
	var row: int = one.get_width() * 3
	var wrong: int = 0
	for start: int in range(0, a.size(), row):
		if a.slice(start, start + row) == b.slice(start, start + row):
			continue
		for i: int in range(start, start + row, 3):
			if maxi(absi(a[i] - b[i]), maxi(absi(a[i + 1] - b[i + 1]), absi(a[i + 2] - b[i + 2]))) > TOLERANCE:
				wrong += 1
	return wrong


func add_body(at: Vector2) -> CharacterBody2D:
	var body := CharacterBody2D.new()
	var feet := CollisionPolygon2D.new()
	feet.polygon = PackedVector2Array([Vector2(-4, -8), Vector2(4, -8), Vector2(4, 0), Vector2(-4, 0)])
	body.add_child(feet)
	body.position = at
	root.add_child(body)
	return body


# For each collision mask: whether each thing of the row stops a body from above (v), from both sides (#) or from neither (.).
func probe(scene_path: String) -> void:
	const WANTED: Dictionary = {1: "#v..v.", 2: "...#..", 4: ".....#", 1 << 31: "..#..."}
	var level: Node = (load(scene_path) as PackedScene).instantiate()
	root.add_child(level)
	var body: CharacterBody2D = add_body(Vector2(0, -100))
	for _i: int in 3:
		await physics_frame
	for mask: int in WANTED:
		body.collision_mask = mask
		var found: String = ""
		for column: int in 6:
			var from_above: bool = body.test_move(Transform2D(0, Vector2(16 * column + 8, -4)), Vector2(0, 8))
			var from_below: bool = body.test_move(Transform2D(0, Vector2(16 * column + 8, 28)), Vector2(0, -8))
			found += ("#" if from_above else "^") if from_below else ("v" if from_above else ".")
		failures += 0 if found == WANTED[mask] else 1
		print("%s\t%s with the mask %d" % ["blocks" if found == WANTED[mask] else "wrongly blocks", found, mask])
	body.free()
	level.free()


# In the map, the fox stands on the floor at this height.
func land(scene_path: String) -> void:
	const FLOOR: float = 192
	root.add_child((load(scene_path) as PackedScene).instantiate())
	var body: CharacterBody2D = add_body(Vector2(72, 150))
	for _i: int in 40:
		await physics_frame
		body.velocity = Vector2(0, 200)
		body.move_and_slide()
	var has_landed: bool = body.is_on_floor() and absf(body.position.y - FLOOR) < 0.5
	failures += 0 if has_landed else 1
	print("%s\tat %.2f" % ["lands" if has_landed else "falls", body.position.y])
