extends Node2D
## Holds the exported scenes to the answers.json that godot_test.cpp writes. It prints what is seen
## after each step of a bout, and a line that starts with "wrong" for anything else that is amiss.

var table: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://answers.json"))
var running: int = 0

## Comes after every character's step of the physics.
signal ticked


func _ready() -> void:
	process_physics_priority = 10
	await ticked
	for title: String in table.bouts:
		fight(title)
	for title: String in table.poses:
		check_pose(title)
	for overlap: Dictionary in table.overlaps:
		check_areas(overlap)
	check_bodies()
	while running > 0:
		await ticked
	print("All were played")
	get_tree().quit()


func _physics_process(_delta: float) -> void:
	ticked.emit()


func expect(found: Variant, wanted: Variant, what: String) -> void:
	if found != wanted:
		print("wrong %s is %s, not %s" % [what, found, wanted])


## A world of its own, so that all can play at once.
func new_world() -> SubViewport:
	var world: SubViewport = SubViewport.new()
	world.size = Vector2i(2, 2)
	world.render_target_update_mode = SubViewport.UPDATE_DISABLED
	add_child(world)
	return world


func enter(world: Node, called: String, x: float, y: float, facing: int) -> Node2D:
	var scene: PackedScene = load("res://scenes/%s/%s.tscn" % [called, called])
	var character: Node2D = scene.instantiate()
	character.position = Vector2(x, y)
	character.facing = facing
	world.add_child(character)
	return character


func rounded(rect: Rect2) -> String:
	return str(Rect2i((rect.position * 100).round(), (rect.size * 100).round()))


func rect_of(row: Array) -> Rect2:
	return Rect2(row[0], row[1], row[2], row[3])


## The shapes that are switched on, by role and place.
func shapes_of(character: Node2D) -> Array:
	var found: Array = []
	for shape: CollisionShape2D in character.find_children("*", "CollisionShape2D"):
		if not shape.disabled:
			var role: String = shape.get_parent().name.to_lower()
			found.append(role + rounded(shape.global_transform * shape.shape.get_rect()))
	found.sort()
	return found


func fight(title: String) -> void:
	running += 1
	var world: SubViewport = new_world()
	var players: Array[Node2D] = []
	var events: Array[String] = ["", ""]
	var hits: Array[String] = ["", ""]
	for index: int in 2:
		var each: Array = table.bouts[title].players[index]
		players.append(enter(world, each[0], each[1], each[2], each[3]))
		players[index].scale *= each[4]
		players[index].event_fired.connect(
			func(event: String) -> void: events[index] += " " + event
		)
		players[index].hit_landed.connect(
			func(_target: Node2D, hit: Dictionary, hurt: Dictionary) -> void:
				hits[index] += " %s>%s" % [hit.name, hurt.name]
		)
	for step: Array in table.bouts[title].steps:
		events.fill("")
		hits.fill("")
		await take_step(players, step[0], step[1])
		var lines: Array[String] = []
		for index: int in 2:
			lines.append(seen(players[index], title) + events[index] + hits[index])
		print(title, ": ", " | ".join(lines))
	running -= 1


func take_step(players: Array[Node2D], action: String, value: Variant) -> void:
	if action == "separate":
		players[0].separate(players[1], value)
		return
	for index: int in 2:
		if action == "play" and value[index] != "":
			players[index].play(value[index])
	for tick: int in 1 if action == "play" else int(value):
		await ticked


func seen(character: Node2D, title: String) -> String:
	var boxes: Array = []
	for role: String in ["hit", "hurt", "push", "pickup", "guard", "bouclier✓"]:
		for box: Dictionary in character.boxes(role):
			boxes.append(role + rounded(box.rect))
	boxes.sort()
	expect(shapes_of(character), boxes, title + "/shapes")
	var finished: String = "" if character.get_node("AnimationPlayer").is_playing() else " finished"
	return (
		"%d%s at %s"
		% [character.frame, finished, String.num(character.position.x).trim_suffix(".0")]
	)


func posed(world: Node, title: String) -> Node2D:
	var given: Array = table.poses[title].call + [1]
	var character: Node2D = enter(world, table.poses[title].character, given[2], given[3], given[4])
	var player: AnimationPlayer = character.get_node("AnimationPlayer")
	player.callback_mode_process = AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_MANUAL
	character.play(given[0])
	player.advance(0)
	player.advance(given[1] / 1000)
	return character


func check_pose(title: String) -> void:
	var answer: Dictionary = table.poses[title]
	if not answer.has("boxes"):
		return
	var character: Node2D = posed(new_world(), title)
	expect(character.frame, answer.frame, title + "/frame")
	var wanted: Array = answer.boxes.map(
		func(row: Array) -> String: return row[4] + rounded(rect_of(row))
	)
	wanted.sort()
	expect(shapes_of(character), wanted, title + "/shapes")
	var sprite: Sprite2D = character.get_node("Sprite2D")
	expect(sprite.region_rect, rect_of(answer.art.source), title + "/source")
	expect(
		rounded(sprite.global_transform * sprite.get_rect()),
		rounded(rect_of(answer.art.target)),
		title + "/target"
	)
	expect(sprite.texture.resource_path.ends_with(answer.art.image), true, title + "/image")
	for marker: Marker2D in character.find_children("*", "Marker2D"):
		expect(marker.visible, answer.points.has(marker.name), title + "/" + marker.name)
		if marker.visible:
			var point: Array = answer.points[marker.name]
			expect(
				marker.global_position.is_equal_approx(Vector2(point[0], point[1])),
				true,
				title + "/" + marker.name
			)


## A character under a physics body takes that along.
func check_bodies() -> void:
	running += 1
	var world: SubViewport = new_world()
	var body: CharacterBody2D = CharacterBody2D.new()
	world.add_child(body)
	var carried: Node2D = enter(body, "fighter", 0, 0, 1)
	var other: Node2D = enter(world, "fighter", 10, 0, -1)
	await ticked
	carried.separate(other)
	expect([body.position.x, carried.position.x, other.position.x], [-7.0, 0.0, 17.0], "the body")
	running -= 1


## The engine's own physics finds the hits, with no word from the script.
func check_areas(overlap: Dictionary) -> void:
	# To the physics, edges that touch overlap.
	if overlap.get("kindA") != "hit" or overlap.get("kindB") != "hurt" or "touching" in overlap.b:
		return
	running += 1
	var world: SubViewport = new_world()
	var hit: Area2D = posed(world, overlap.a).get_node("Hit")
	var hurt: Area2D = posed(world, overlap.b).get_node("Hurt")
	for tick: int in 3:
		await ticked
	expect(hit.overlaps_area(hurt), not overlap.pairs.is_empty(), overlap.a + " on " + overlap.b)
	running -= 1
