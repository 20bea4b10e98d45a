extends Node2D
## A fight for two players at one keyboard.

const Character: GDScript = preload("rexbox.gd")
const SIZE: Vector2 = Vector2(960, 540)
const GROUND: float = 430
## For each player: left, right, and then the attacks.
const CONTROLS: Array[Array] = [
	[KEY_A, KEY_D, KEY_F, KEY_G, KEY_H], [KEY_LEFT, KEY_RIGHT, KEY_J, KEY_K, KEY_L]
]
const COLORS: Dictionary = {
	"hurt": Color("56b4e9"), "push": Color("009e73"), "hit": Color("d55e00")
}

@export_file("*.tscn") var scene_file: String = "res://fighter.tscn"

var _fighters: Array[Character] = []
var _health: Array[float] = []
var _attacking: Array[bool] = []
var _events: Array[String] = []
var _news: String = "Fight!"
var _shows_boxes: bool = true
var _checksum: String

# What the fight needs to know of any character: its stance, its walk and its attacks.
var _idle: StringName
var _walk: StringName
var _moves: Array[StringName] = []
var _lean: float


func _ready() -> void:
	var timer: Timer = Timer.new()
	timer.timeout.connect(_reload_if_changed)
	add_child(timer)
	timer.start(0.5)
	_checksum = FileAccess.get_md5(scene_file)
	_start_round()


# Saving in Rexbox can export again, and a round then starts with the new character.
func _reload_if_changed() -> void:
	if FileAccess.get_md5(scene_file) != _checksum:
		_checksum = FileAccess.get_md5(scene_file)
		_news = "Reloaded " + scene_file.get_file()
		_start_round()


func _start_round() -> void:
	var scene: PackedScene = ResourceLoader.load(scene_file, "", ResourceLoader.CACHE_MODE_IGNORE)
	if scene == null:
		return
	for old: Character in _fighters:
		old.free()
	_fighters.assign([scene.instantiate(), scene.instantiate()])
	_health = [100, 100]
	_attacking = [false, false]
	_events = ["", ""]
	var sprite: Sprite2D = _fighters[0].get_node(^"Sprite2D")
	var height: float = sprite.region_rect.size.y
	var zoom: float = minf(8, 220 / height)
	zoom = floorf(zoom) if zoom > 1 else zoom
	var gap: float = minf(_find_moves() + height / 8, 2 * height) * zoom
	for index: int in 2:
		var fighter: Character = _fighters[index]
		fighter.position = Vector2((SIZE.x + (2 * index - 1) * gap) / 2, GROUND)
		fighter.scale = Vector2(zoom, zoom)
		fighter.modulate = Color(1, 1, 1) if index == 0 else Color(1, 0.75, 0.75)
		fighter.show_behind_parent = true
		fighter.hit_landed.connect(_land.bind(index))
		fighter.event_fired.connect(func(event: String) -> void: _events[index] = event)
		add_child(fighter)


# Returns the reach of the shortest attack.
func _find_moves() -> float:
	var player: AnimationPlayer = _fighters[0].get_node(^"AnimationPlayer")
	var shortest: float = INF
	_idle = player.autoplay
	_walk = _idle
	_moves = []
	_lean = 0
	for animation: StringName in player.get_animation_list():
		var swept: Rect2 = player.get_animation(animation).get_meta(&"reach", Rect2())
		if swept.has_area():
			_moves.append(animation)
			_lean += swept.get_center().x
			shortest = minf(shortest, maxf(swept.end.x, -swept.position.x))
		elif _walk == _idle and (animation.containsn("walk") or animation.containsn("run")):
			_walk = animation
	return shortest


func _land(target: Node2D, hit: Dictionary, hurt: Dictionary, index: int) -> void:
	if _health[index] == 0:
		return
	var values: Dictionary = hit.data
	var given: Variant = values.get("damage")
	var damage: float = given if given is int or given is float else 10
	_health[1 - index] = maxf(0, _health[1 - index] - damage)
	target.position.x += 12 * signf(target.position.x - _fighters[index].position.x)
	var amount: String = String.num(damage).trim_suffix(".0")
	_news = "Player %d: %s meets %s for %s" % [index + 1, hit.name, hurt.name, amount]
	if _health[1 - index] == 0:
		_news = "Player %d wins. R starts again" % (index + 1)


func _unhandled_key_input(event: InputEvent) -> void:
	var key: InputEventKey = event
	if not key.pressed or key.echo:
		return
	for index: int in 2:
		var move: int = CONTROLS[index].find(key.keycode) - 2
		if move >= 0 and move < _moves.size() and not _attacking[index]:
			_attacking[index] = true
			_fighters[index].play(_moves[move])
	if key.keycode == KEY_B:
		_shows_boxes = not _shows_boxes
	elif key.keycode == KEY_R:
		_news = "Fight!"
		_start_round()


func _physics_process(_delta: float) -> void:
	for index: int in 2:
		var fighter: Character = _fighters[index]
		var player: AnimationPlayer = fighter.get_node(^"AnimationPlayer")
		var is_over: bool = (
			not player.is_playing()
			or player.current_animation_position + 1.0 / 60 > player.current_animation_length
		)
		if _attacking[index] and not is_over:
			continue
		_attacking[index] = false
		var side: int = 1 if fighter.position.x <= _fighters[1 - index].position.x else -1
		fighter.facing = -side if _lean < 0 else side
		var left: Key = CONTROLS[index][0]
		var right: Key = CONTROLS[index][1]
		var walk: int = int(Input.is_key_pressed(right)) - int(Input.is_key_pressed(left))
		fighter.position.x = clampf(fighter.position.x + 4 * walk, 0, SIZE.x)
		player.play(_walk if walk != 0 else _idle)
	_fighters[0].separate(_fighters[1])
	queue_redraw()


func _draw() -> void:
	var dark: Color = Color(0.15, 0.17, 0.25)
	var pale: Color = Color(0.7, 0.75, 0.85)
	draw_rect(Rect2(0, GROUND, SIZE.x, SIZE.y - GROUND), dark)
	for index: int in 2:
		var left: float = 30 if index == 0 else SIZE.x - 430
		draw_rect(Rect2(left, 24, 400, 18), dark)
		draw_rect(Rect2(left, 24, 4 * _health[index], 18), Color(0.45, 0.85, 0.55))
		var keys: Array = CONTROLS[index].map(OS.get_keycode_string)
		var help: String = "%s, %s: walk" % [keys[0], keys[1]]
		for move: int in mini(_moves.size(), keys.size() - 2):
			help += "    %s: %s" % [keys[move + 2], _moves[move]]
		_write(help, Rect2(left, GROUND + 38, 400, 0), pale)
		if _events[index] != "":
			_write("Last event: " + _events[index], Rect2(left, 64, 400, 0), pale)
		for role: String in COLORS if _shows_boxes else {}:
			var color: Color = COLORS[role]
			for box: Dictionary in _fighters[index].boxes(role):
				var rect: Rect2 = box.rect
				draw_rect(rect, Color(color, 0.2))
				draw_rect(rect, color, false)
	_write("B: boxes    R: new round", Rect2(0, SIZE.y - 16, SIZE.x, 0), pale)
	_write(_news, Rect2(0, 100, SIZE.x, 0), Color(1, 0.72, 0.4))


func _write(text: String, line: Rect2, color: Color) -> void:
	var font: Font = ThemeDB.fallback_font
	draw_string(font, line.position, text, HORIZONTAL_ALIGNMENT_CENTER, line.size.x, 17, color)
