// A Rexbox character in Phaser 4. Positions are pixels, with y down.
//   import { draw, load, overlaps } from "./rexbox.js";
//   const knight = await load("knight.hitboxes.json");
//   const pose = knight.pose("slash", ms, x, y, facing);
//   draw(sprite, pose);
//   const hits = overlaps(pose, enemyPose, "hit", "hurt");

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
 */

/**
 * As in the file, with the frame's `start` and the animation's `duration` in milliseconds.
 * @typedef {Rect & {image: string, offsetX: number, offsetY: number, start: number,
 *   duration: number, collisionBoxes: Box[], points: Record<string, number[]>}} Frame
 * @typedef {{name: string, loop: boolean, duration: number, frames: Frame[]}} Animation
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
      for (const frame of animation.frames) {
        if (frame.duration <= 0) {
          throw new Error(`a duration in "${animation.name}" is not above 0`);
        }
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
   * @returns {Pose}
   */
  pose(name, ms, x, y, facing = 1) {
    const { loop, duration, frames } = this.animation(name);
    const time = loop ? Math.max(ms, 0) % duration : ms;
    const index = frames.findLastIndex(({ start }, i) => i === 0 || start <= time);
    const frame = frames[index];
    const [originX, originY] = this.origin;
    const mirrored = facing < 0;
    /** @type {(left: number, top: number, width: number) => {x: number, y: number}} */
    const place = (left, top, width) => ({
      x: mirrored ? x - (left + width - originX) : x + (left - originX),
      y: y + (top - originY),
    });

    // Without a prototype, a point can have any name, and a missing one is always undefined.
    const points = Object.create(null);
    for (const [key, [left, top]] of Object.entries(frame.points)) {
      points[key] = place(left, top, 0);
    }
    const { width, height } = frame;
    return {
      frame: index,
      finished: time >= duration,
      boxes: frame.collisionBoxes.map((box) => ({
        ...place(box.x, box.y, box.width),
        width: box.width,
        height: box.height,
        kind: box.kind,
        name: box.name ?? "",
        data: box.data ?? {},
        color: this.#colors.get(box.kind) ?? 0xffffff,
      })),
      points,
      art: {
        image: /** @type {HTMLImageElement} */ (this.images.get(frame.image)),
        source: { x: frame.x, y: frame.y, width, height },
        target: { ...place(frame.offsetX, frame.offsetY, width), width, height },
        mirrored,
      },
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
      image.src = new URL(path.split("/").map(encodeURIComponent).join("/"), response.url).href;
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

/** @type {(a: Rect, b: Rect) => boolean} */
const meet = (a, b) =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > rounding &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > rounding;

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
      if ((!kindB || second.kind === kindB) && meet(first, second)) {
        pairs.push([first, second]);
      }
    }
  }
  return pairs;
}

/**
 * Makes a sprite show the pose, by setting its texture, origin, position and scale. To enlarge it
 * with its boxes, zoom the camera or scale a container.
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
  sprite.setScale(mirrored ? -1 : 1, 1);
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
