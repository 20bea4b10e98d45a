extends Node2D
## A Rexbox character. The AnimationPlayer plays it, and this script says what happens.
## To add to it, inherit the scene and extend this script: an export replaces both.

## A frame with this event has begun.
signal event_fired(event: String)
## A swing has met another character for the first time. A swing is a run of frames that have hit
## boxes. The two boxes are as [method boxes] gives them.
signal hit_landed(target: Node2D, hit: Dictionary, hurt: Dictionary)
@warning_ignore("unused_signal")
signal was_hit(attacker: Node2D, hit: Dictionary, hurt: Dictionary)

const GROUP: StringName = &"rexbox_characters"
## Edges that only touch do not overlap, though rounding may push them this far into each other.
const ROUNDING: float = 0.001

## The designer's own data for the character.
@export var data: Dictionary = {}
## -1 mirrors it about the origin.
@export_enum("As drawn:1", "Mirrored:-1") var facing: int = 1:
	set(value):
		facing = -1 if value < 0 else 1
		scale.x = absf(scale.x) * facing

## The frame on show, counted from 0, and the designer's data for it.
var frame: int = 0
var frame_data: Dictionary = {}

var _boxes: Array = []
var _swing: int = 0
## The swing and the boxes of each frame that has begun since hits were last looked for.
var _entered: Array[Array] = []
## The latest swing that has met each target, by the target's id.
var _struck: Dictionary = {}


# Unlike _physics_process, this still runs when a script that extends this one has its own.
func _notification(what: int) -> void:
	if what == NOTIFICATION_READY:
		add_to_group(GROUP)
		# Hits are looked for once every AnimationPlayer has moved on.
		process_physics_priority = 1
		set_physics_process(true)
	elif what == NOTIFICATION_PHYSICS_PROCESS:
		_look_for_hits()


## Starts an animation, even if it is the one that is playing.
func play(animation: StringName) -> void:
	var player: AnimationPlayer = $AnimationPlayer
	_entered.clear()
	player.stop(true)
	player.play(animation)


## The designer's data for an animation.
func animation_data(animation: StringName) -> Dictionary:
	var player: AnimationPlayer = $AnimationPlayer
	return player.get_animation(animation).get_meta(&"data", {})


## The frame's boxes of a role, such as "hurt". Each has its "role", its "name", its "data", its
## "rect" in the world, and the path of its CollisionShape2D as "shape".
func boxes(role: String) -> Array[Dictionary]:
	return _placed(_boxes, role)


## Returns how far two characters' push boxes overlap sideways, after moving them apart. [param
## share] is the part of the way that this one goes. Under a physics body, it is that which moves.
func separate(other: Node2D, share: float = 0.5) -> float:
	var apart: float = other.global_position.x - global_position.x
	var is_left: bool = apart > 0 or (apart == 0 and facing > 0)
	var meet: bool = false
	var way: float = 0
	for own: Dictionary in boxes("push"):
		for theirs: Dictionary in other.call(&"boxes", "push"):
			var a: Rect2 = own.rect
			var b: Rect2 = theirs.rect
			if minf(a.end.y, b.end.y) - maxf(a.position.y, b.position.y) > ROUNDING:
				meet = meet or _meet(a, b)
				way = maxf(way, a.end.x - b.position.x if is_left else b.end.x - a.position.x)
	if not meet:
		return 0
	_carrier_of(self).global_position.x += (-way if is_left else way) * share
	_carrier_of(other).global_position.x += (way if is_left else -way) * (1 - share)
	return way


# Each animation calls this for each frame, even for one that no tick shows.
func _enter_frame(index: int, starts_swing: bool, events: Array, marks: Dictionary) -> void:
	frame = index
	frame_data = marks.data
	_boxes = marks.boxes
	_swing += int(starts_swing)
	_entered.append([_swing, _boxes])
	for event: String in events:
		event_fired.emit(event)


func _look_for_hits() -> void:
	var frames: Array[Array] = _entered
	_entered = []
	var player: AnimationPlayer = $AnimationPlayer
	# The frame on show is tried again, unless it is only held after the animation's end.
	if frames.is_empty() and player.is_playing():
		frames.append([_swing, _boxes])
	for each: Array in frames:
		var swing: int = each[0]
		var drawn: Array = each[1]
		var hits: Array[Dictionary] = _placed(drawn, "hit")
		for target: Node2D in get_tree().get_nodes_in_group(GROUP) if hits else []:
			if (
				target != self
				and _struck.get(target.get_instance_id(), 0) < swing
				and _can_hit(target)
			):
				_strike(target, swing, hits)


# Change the layers of the areas to make teams.
func _can_hit(target: Node2D) -> bool:
	var hit: Area2D = get_node_or_null(^"Hit")
	var hurt: Area2D = target.get_node_or_null(^"Hurt")
	return (
		hit != null
		and hurt != null
		and hurt.monitorable
		and hit.collision_mask & hurt.collision_layer != 0
		and hit.get_world_2d() == hurt.get_world_2d()
	)


func _strike(target: Node2D, swing: int, hits: Array[Dictionary]) -> void:
	for hit: Dictionary in hits:
		for hurt: Dictionary in target.call(&"boxes", "hurt"):
			var a: Rect2 = hit.rect
			var b: Rect2 = hurt.rect
			if _meet(a, b):
				_struck[target.get_instance_id()] = swing
				hit_landed.emit(target, hit, hurt)
				target.emit_signal(&"was_hit", self, hit, hurt)
				return


func _placed(drawn: Array, role: String) -> Array[Dictionary]:
	var found: Array[Dictionary] = []
	for box: Dictionary in drawn:
		if box.role == role:
			var rect: Rect2 = box.rect
			found.append(box.merged({"rect": global_transform * rect}, true))
	return found


static func _carrier_of(character: Node2D) -> Node2D:
	var body: PhysicsBody2D = character.get_parent() as PhysicsBody2D
	if body != null:
		return body
	return character


static func _meet(a: Rect2, b: Rect2) -> bool:
	var both: Vector2 = a.intersection(b).size
	return both.x > ROUNDING and both.y > ROUNDING
