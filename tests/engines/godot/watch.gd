extends "example.gd"
## Plays the example as a person would, and prints its news.


func _ready() -> void:
	super()
	await attack(KEY_F)
	await attack(KEY_K)
	get_tree().quit()


func attack(keycode: Key) -> void:
	var key: InputEventKey = InputEventKey.new()
	key.keycode = keycode
	key.pressed = true
	Input.parse_input_event(key)
	for tick: int in 60:
		await get_tree().physics_frame
	print(_news)
