// A Rexbox character in Phaser 4. Positions are pixels, with y down.
//   import { draw, load, Player } from "./rexbox.js";
//   const knight = await load("knight.hitboxes.json");
//   const hero = new Player(knight, "slash", 100, 200);
//   const foe = new Player(knight, "idle", 150, 200, -1);
//   for (const event of hero.advance(delta)) { ... }
//   for (const { hit, hurt } of hero.hits(foe)) { ... }
//   draw(sprite, hero.pose());

/** @typedef {{x: number, y: number, width: number, height: number}} Rect */

/**
 * `kind` is "hit", "hurt", "push", "pickup" or a role that the file declares. `name` may be empty
 * or repeated. `data` is shared by every pose of the frame.
 * @typedef {Rect & {kind: string, name: string, data: Record<string, any>}} Box
 */

/**
 * @typedef {object} Pose One frame, placed in the world.
 * @property {number} frame Counts from 0.
 * @property {boolean} finished Never true of a loop.
 * @property {(Box & {color: number})[]} boxes
 * @property {Record<string, {x: number, y: number}>} points
 * @property {{image: HTMLImageElement, source: Rect, target: Rect, mirrored: boolean}} art
 * @property {string[]} events
 * @property {Record<string, any>} data
 */

/**
 * As in the file, with the frame's `start` and the animation's `duration` in milliseconds.
 * @typedef {Rect & {image: string, offsetX: number, offsetY: number, start: number,
 *   duration: number, collisionBoxes: Box[], points: Record<string, number[]>, events: string[],
 *   data: Record<string, any>, swingAge: number}} Frame
 * @typedef {{name: string, loop: boolean, duration: number, data: Record<string, any>,
 *   frames: Frame[]}} Animation
 */

// What a character must hold. A shape's `each` applies to all of a list's or an object's values.
const pointShape = ["number", "number"];
const rectShape = { x: "number", y: "number", width: "number", height: "number" };
const frameShape = {
  ...rectShape,
  image: "string",
  offsetX: "number",
  offsetY: "number",
  duration: "number",
  collisionBoxes: { each: { ...rectShape, kind: "string" } },
  points: { each: pointShape },
};
const characterShape = {
  format: "number",
  origin: pointShape,
  animations: { each: { name: "string", loop: "boolean", frames: { each: frameShape } } },
};

/** @type {(value: any, shape: any, path: string) => void} */
function check(value, shape, path) {
  if (value === null || typeof value !== (typeof shape === "string" ? shape : "object")) {
    throw new Error(`${path || "/"} is missing or of the wrong type`);
  }
  if (typeof shape === "object") {
    for (const key of Object.keys(shape.each ? value : shape)) {
      check(value[key], shape.each ?? shape[key], `${path}/${key}`);
    }
  }
}

/**
 * How many frames have ended by then, counting every round of a loop. The last frame of any other
 * animation never ends.
 * @type {(animation: Animation, ms: number) => number}
 */
function framesPassed({ loop, duration, frames }, ms) {
  const time = loop ? Math.max(ms, 0) % duration : ms;
  const rounds = loop ? Math.round((Math.max(ms, 0) - time) / duration) : 0;
  return rounds * frames.length + frames.findLastIndex(({ start }, i) => i === 0 || start <= time);
}

/**
 * A rectangle of the canvas in the world.
 * @type {(origin: number[], at: {x: number, y: number, facing: number, scale: number},
 *   drawn: Rect) => Rect}
 */
function place([originX, originY], { x, y, facing, scale }, drawn) {
  const across = facing < 0 ? originX - drawn.x - drawn.width : drawn.x - originX;
  return {
    x: x + across * scale,
    y: y + (drawn.y - originY) * scale,
    width: drawn.width * scale,
    height: drawn.height * scale,
  };
}

/** Made by `load`. */
export class Character {
  #file;
  #colors = new Map(
    Object.entries({ hit: 0xd55e00, hurt: 0x56b4e9, push: 0x009e73, pickup: 0xf0e442 }),
  );
  /** @type {Map<string, HTMLImageElement>} By their paths in the file. */
  images = new Map();

  /**
   * @param {any} json
   * @param {string} file
   */
  constructor(json, file) {
    check(json, characterShape, "");
    this.#file = file;
    /** @type {string} */
    this.name = json.name;
    /** @type {number} */
    this.width = json.width;
    /** @type {number} */
    this.height = json.height;
    /** @type {number[]} */
    this.origin = json.origin;
    /** @type {Record<string, any>} */
    this.data = json.data ?? {};
    /** @type {Animation[]} In the file's order. */
    this.animations = json.animations;
    for (const role of json.roles ?? []) {
      this.#colors.set(role.name, parseInt(role.color.slice(1), 16));
    }
    for (const animation of this.animations) {
      if (!animation.frames.length) {
        throw new Error(`"${animation.name}" has no frames`);
      }
      animation.duration = 0;
      animation.data ??= {};
      let swingAge = -1;
      for (const frame of animation.frames) {
        if (frame.duration <= 0) {
          throw new Error(`a duration in "${animation.name}" is not above 0`);
        }
        for (const box of frame.collisionBoxes) {
          box.name ??= "";
          box.data ??= {};
        }
        frame.events ??= [];
        frame.data ??= {};
        // For how many frames before this one its swing has gone on, or -1 without a hit box.
        swingAge = frame.collisionBoxes.some(({ kind }) => kind === "hit") ? swingAge + 1 : -1;
        frame.swingAge = swingAge;
        frame.start = animation.duration;
        animation.duration += frame.duration;
        this.images.set(frame.image, this.images.get(frame.image) ?? new Image());
      }
    }
  }

  /** @param {string} name */
  animation(name) {
    const found = this.animations.find((animation) => animation.name === name);
    if (!found) {
      throw new Error(`${this.#file} has no animation "${name}"`);
    }
    return found;
  }

  /**
   * The character `ms` into an animation, with its origin at (x, y). A loop wraps round; any other
   * animation holds its last frame.
   * @param {string} name
   * @param {number} ms
   * @param {number} x
   * @param {number} y
   * @param {number} [facing] -1 mirrors it about the origin.
   * @param {number} [scale]
   * @returns {Pose}
   */
  pose(name, ms, x, y, facing = 1, scale = 1) {
    const animation = this.animation(name);
    const index = framesPassed(animation, ms) % animation.frames.length;
    const frame = animation.frames[index];
    /** @type {(drawn: Rect) => Rect} */
    const placed = (drawn) => place(this.origin, { x, y, facing, scale }, drawn);

    // Without a prototype, a point can have any name, and a missing one is always undefined.
    const points = Object.create(null);
    for (const [key, [left, top]] of Object.entries(frame.points)) {
      const spot = placed({ x: left, y: top, width: 0, height: 0 });
      points[key] = { x: spot.x, y: spot.y };
    }
    const { width, height } = frame;
    return {
      frame: index,
      finished: !animation.loop && ms >= animation.duration,
      boxes: frame.collisionBoxes.map((box) => ({
        ...placed(box),
        kind: box.kind,
        name: box.name,
        data: box.data,
        color: this.#colors.get(box.kind) ?? 0xffffff,
      })),
      points,
      art: {
        image: /** @type {HTMLImageElement} */ (this.images.get(frame.image)),
        source: { x: frame.x, y: frame.y, width, height },
        target: placed({ x: frame.offsetX, y: frame.offsetY, width, height }),
        mirrored: facing < 0,
      },
      events: frame.events,
      data: frame.data,
    };
  }
}

/**
 * Loads a NAME.hitboxes.json and its images. It needs no scene, and its result serves every scene.
 * @param {string} url
 * @returns {Promise<Character>}
 */
export async function load(url) {
  /** @type {(problem: string) => (cause: any) => never} */
  const fail = (problem) => (cause) => {
    throw new Error(`${url} ${problem}: ${cause.message ?? cause}`, { cause });
  };
  const refuse = fail("is not a Rexbox character");

  const response = await fetch(url).catch(fail("cannot be read"));
  if (!response.ok) {
    fail("cannot be read")(`HTTP ${response.status}`);
  }
  const json = await response.json().catch(refuse);
  if (json?.format > 1) {
    throw new Error(`${url} has format ${json.format}, but this loader reads only format 1`);
  }
  let character;
  try {
    character = new Character(json, url);
  } catch (error) {
    return refuse(error);
  }
  await Promise.all(
    [...character.images].map(([path, image]) => {
      // WebGL refuses an image from another host unless it was asked for in this way.
      image.crossOrigin = "anonymous";
      // With the file's own query, so that loading "knight.hitboxes.json?2" gets new images too.
      const address = path.split("/").map(encodeURIComponent).join("/");
      image.src = new URL(address + new URL(response.url).search, response.url).href;
      return new Promise((resolve, reject) => {
        image.onload = resolve;
        image.onerror = () => reject(image.src);
      }).catch(fail(`needs ${path}, which cannot be read`));
    }),
  );
  return character;
}

// At fractional positions, rounding can push touching edges this far into each other.
const rounding = 1e-9;

/**
 * The part that two rectangles share. Its sides are negative if they are apart.
 * @type {(a: Rect, b: Rect) => Rect}
 */
function common(a, b) {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  return { x, y, width, height: Math.min(a.y + a.height, b.y + b.height) - y };
}

/** @type {(rect: Rect) => boolean} */
const hasArea = ({ width, height }) => width > rounding && height > rounding;

/**
 * The pairs of a box of `a` and a box of `b` that overlap, in the order of a's boxes and then b's.
 * Edges that only touch do not overlap.
 * @param {Pose} a
 * @param {Pose} b
 * @param {string} [kindA]
 * @param {string} [kindB]
 */
export function overlaps(a, b, kindA, kindB) {
  /** @type {[Box, Box][]} */
  const pairs = [];
  for (const first of a.boxes.filter((box) => !kindA || box.kind === kindA)) {
    for (const second of b.boxes) {
      if ((!kindB || second.kind === kindB) && hasArea(common(first, second))) {
        pairs.push([first, second]);
      }
    }
  }
  return pairs;
}

/**
 * @typedef {object} State All that changes about a player. It survives `JSON.stringify`.
 * @property {number} x
 * @property {number} y
 * @property {number} facing -1 mirrors it about the origin.
 * @property {number} scale
 * @property {number} id Tells it from the other players.
 * @property {string} animation
 * @property {number} clock The time in the animation.
 * @property {number} before The time before the last step, or -1 until it has begun.
 * @property {boolean} isNew
 * @property {number} earlierFrames Those of earlier animations, so that swings can be numbered.
 * @property {number[][]} struck The id and the swing of the last players to hit it, newest first.
 */

/**
 * A hit that has landed. The boxes are as in the file, and the overlap is in the world.
 * @typedef {{hit: Box, hurt: Box, overlap: Rect}} Hit
 */

// A clock counts whole units. Ticks, milliseconds and the usual refresh rates all come out even in
// them, so that adding up steps never drifts.
const unitsPerMs = 720720;
const unitsPerTick = (unitsPerMs * 1000) / 60;
const attackersRemembered = 8;
let players = 0;

/** One character in the world, playing an animation. */
export class Player {
  /**
   * @param {Character} character
   * @param {string} animation
   */
  constructor(character, animation, x = 0, y = 0, facing = 1) {
    this.character = character;
    /** @type {State} */
    this.state = {
      x,
      y,
      facing,
      scale: 1,
      id: ++players,
      animation: character.animation(animation).name,
      clock: 0,
      before: -1,
      isNew: true,
      earlierFrames: 0,
      struck: [],
    };
  }

  /**
   * Starts an animation, even if it is the one that is playing.
   * @param {string} animation
   */
  play(animation) {
    const { name } = this.character.animation(animation);
    this.state.earlierFrames += this.#passedAt(this.state.clock) + 1;
    Object.assign(this.state, { animation: name, clock: 0, before: -1, isNew: true });
  }

  /** Goes on by ticks of 1/60 s, and returns the events on the way. */
  tick(ticks = 1) {
    return this.#step(ticks * unitsPerTick);
  }

  /**
   * The same in milliseconds.
   * @param {number} ms
   */
  advance(ms) {
    return this.#step(ms * unitsPerMs);
  }

  /**
   * Each swing that has met the target during the last step, and had not before. A swing is a run
   * of frames that have hit boxes.
   * @param {Player} target
   */
  hits(target) {
    const [own, other] = [this.state, target.state];
    /** @type {Hit[]} */
    const landed = [];
    let at = own.before;
    let next = this.#passedAt(at) + 1;
    do {
      // A slow step is looked at tick by tick, as quick ones would have been.
      at = Math.min(own.clock, (Math.floor(at / unitsPerTick) + 1) * unitsPerTick);
      const theirs = target.#passedAt(Math.max(other.clock - (own.clock - at), other.before, 0));
      const last = this.#passedAt(at);
      // The frame on show is tried again, unless it is only held after the animation's end.
      if (next > last && !this.#isFinishedAt(at)) {
        next = last;
      }
      for (; next <= last; next++) {
        const hit = this.#strike(next, target, theirs);
        if (hit) {
          landed.push(hit);
        }
      }
    } while (at < own.clock);
    return landed;
  }

  /**
   * Moves two players apart sideways if their push boxes overlap, and returns by how much.
   * @param {Player} other
   * @param {number} [share] The part of the way that this one goes.
   */
  separate(other, share = 0.5) {
    const [own, theirs] = [this.state, other.state];
    const isLeft = own.x < theirs.x || (own.x === theirs.x && own.facing > 0);
    const otherBoxes = other.pose().boxes.filter(({ kind }) => kind === "push");
    let meet = false;
    let way = 0;
    for (const a of this.pose().boxes.filter(({ kind }) => kind === "push")) {
      for (const b of otherBoxes.filter((box) => common(a, box).height > rounding)) {
        meet ||= hasArea(common(a, b));
        way = Math.max(way, isLeft ? a.x + a.width - b.x : b.x + b.width - a.x);
      }
    }
    if (!meet) {
      return 0;
    }
    own.x += (isLeft ? -way : way) * share;
    theirs.x += (isLeft ? way : -way) * (1 - share);
    return way;
  }

  ms() {
    return this.state.clock / unitsPerMs;
  }

  finished() {
    return this.#isFinishedAt(this.state.clock);
  }

  pose() {
    const { animation, x, y, facing, scale } = this.state;
    return this.character.pose(animation, this.ms(), x, y, facing, scale);
  }

  /** A copy of the state, to keep in a saved game or to roll back to. */
  save() {
    return structuredClone(this.state);
  }

  /** @param {State} state */
  restore(state) {
    Object.assign(this.state, structuredClone(state));
  }

  #playing() {
    return this.character.animation(this.state.animation);
  }

  /** @param {number} clock */
  #isFinishedAt(clock) {
    return !this.#playing().loop && clock / unitsPerMs >= this.#playing().duration;
  }

  /** @param {number} clock */
  #passedAt(clock) {
    return clock < 0 ? -1 : framesPassed(this.#playing(), clock / unitsPerMs);
  }

  /** @param {number} passed */
  #frameAfter(passed) {
    const { frames } = this.#playing();
    return frames[passed % frames.length];
  }

  /** @param {number} units */
  #step(units) {
    const { state } = this;
    state.before = state.isNew ? -1 : state.clock;
    state.isNew = false;
    state.clock += Math.max(0, Math.round(units));
    const events = [];
    const last = this.#passedAt(state.clock);
    for (let passed = this.#passedAt(state.before) + 1; passed <= last; passed++) {
      events.push(...this.#frameAfter(passed).events);
    }
    return events;
  }

  /**
   * Tries one frame against one of the target's, unless its swing has landed already.
   * @param {number} passed
   * @param {Player} target
   * @param {number} theirs
   * @returns {Hit | undefined}
   */
  #strike(passed, target, theirs) {
    const { collisionBoxes, swingAge } = this.#frameAfter(passed);
    const { id, earlierFrames } = this.state;
    const swing = earlierFrames + passed - swingAge;
    const { struck } = target.state;
    if (
      swingAge < 0 ||
      target.state.id === id ||
      struck.some(([by, at]) => by === id && at >= swing)
    ) {
      return undefined;
    }
    const hurts = target.#frameAfter(theirs).collisionBoxes.filter(({ kind }) => kind === "hurt");
    for (const hit of collisionBoxes.filter(({ kind }) => kind === "hit")) {
      for (const hurt of hurts) {
        const overlap = common(
          place(this.character.origin, this.state, hit),
          place(target.character.origin, target.state, hurt),
        );
        if (hasArea(overlap)) {
          const others = struck.filter(([by]) => by !== id);
          target.state.struck = [[id, swing], ...others].slice(0, attackersRemembered);
          return { hit, hurt, overlap };
        }
      }
    }
    return undefined;
  }
}

/**
 * Makes a sprite show the pose, by setting its texture, origin, position and scale.
 * @param {import("phaser").GameObjects.Image | import("phaser").GameObjects.Sprite} sprite
 * @param {Pose} pose
 */
export function draw(sprite, pose) {
  const { image, source, target, mirrored } = pose.art;
  const { textures } = sprite.scene;
  if (!textures.exists(image.src)) {
    textures.addImage(image.src, image);
  }
  const texture = textures.get(image.src);
  const frame = Object.values(source).join();
  if (!texture.has(frame)) {
    texture.add(frame, 0, source.x, source.y, source.width, source.height);
  }
  sprite.setTexture(image.src, frame);
  sprite.setOrigin(0);
  sprite.setPosition(mirrored ? target.x + target.width : target.x, target.y);
  const scale = target.width / source.width;
  sprite.setScale(mirrored ? -scale : scale, scale);
}

/**
 * Adds the boxes to `graphics` for debugging. Clear it before each frame.
 * @param {import("phaser").GameObjects.Graphics} graphics
 * @param {Pose} pose
 */
export function drawBoxes(graphics, pose, lineWidth = 1) {
  for (const { x, y, width, height, color } of pose.boxes) {
    graphics.fillStyle(color, 0.2).fillRect(x, y, width, height);
    graphics.lineStyle(lineWidth, color).strokeRect(x, y, width, height);
  }
}
