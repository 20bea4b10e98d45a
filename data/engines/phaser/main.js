// A character spars with a copy of itself. Run it with: npm install && npm start
import * as Phaser from "phaser";
import { draw, drawBoxes, load, overlaps } from "./rexbox.js";

const character = await load("fighter.hitboxes.json");
const { animations } = character;

const [width, height, ground, restMs] = [960, 540, 450, 500];
const fit = Math.min(width / (2.5 * character.width), (ground - 60) / character.height);
const zoom = Math.floor(fit) || fit;

/** @param {string} kind */
const firstWith = (kind) =>
  animations.find(({ frames }) =>
    frames.some((frame) => frame.collisionBoxes.some((box) => box.kind === kind)),
  ) ?? animations[0];

let move = firstWith("hit");
const stance = firstWith("hurt");

/** A distance at which the move connects, a little short of its full reach. */
function sparringGap() {
  const gaps = [];
  for (let gap = 2 * character.width; gap >= 0; gap--) {
    const connects = move.frames.some(({ start }) => {
      const attacker = character.pose(move.name, start, -gap, 0);
      const target = character.pose(stance.name, start, 0, 0, -1);
      return overlaps(attacker, target, "hit", "hurt").length > 0;
    });
    if (connects) {
      gaps.push(gap);
    }
  }
  return gaps[Math.floor(gaps.length / 8)] ?? character.width;
}

// The origin need not be at the feet, so the art decides what stands on the ground.
const standing = character.pose(stance.name, 0, 0, 0).art.target;
const y = -(standing.y + standing.height);
const dummyX = sparringGap() / 2;
let playerX = -dummyX;
let ms = 0;
let playing = true;

class Sparring extends Phaser.Scene {
  create() {
    this.add.rectangle(0, ground, width, height - ground, 0x262b40).setOrigin(0);
    this.add.rectangle(0, ground, width, 2, 0x7382a6).setOrigin(0);
    const dummySprite = this.add.sprite(0, 0, "__DEFAULT");
    const playerSprite = this.add.sprite(0, 0, "__DEFAULT");
    const boxes = this.add.graphics();
    this.add.container(width / 2, ground, [dummySprite, playerSprite, boxes]).setScale(zoom);

    const title = this.addLine(24, "#ffffff");
    const report = this.addLine(54, "#ffb866").setText("No hit");
    this.addLine(ground + 36, "#b3bfd9").setText(
      "Left, Right: walk     Up, Down: animation     Space: pause     N: next frame     B: boxes",
    );

    /** @param {number} step */
    const choose = (step) => {
      move = animations[(animations.indexOf(move) + step + animations.length) % animations.length];
      ms = 0;
      report.setText("No hit");
    };
    const keyboard = /** @type {Phaser.Input.Keyboard.KeyboardPlugin} */ (this.input.keyboard);
    const { left, right } = keyboard.createCursorKeys();
    keyboard.on("keydown-UP", () => choose(-1));
    keyboard.on("keydown-DOWN", () => choose(1));
    keyboard.on("keydown-SPACE", () => (playing = !playing));
    keyboard.on("keydown-B", () => boxes.setVisible(!boxes.visible));
    keyboard.on("keydown-N", () => {
      ms = move.frames[character.pose(move.name, ms, 0, 0).frame + 1]?.start ?? 0;
      playing = false;
      report.setText("No hit");
    });

    this.events.on("update", () => {
      const elapsed = this.game.loop.delta;
      const walk = Number(right.isDown) - Number(left.isDown);
      if (walk !== 0) {
        const edge = width / 2 / zoom;
        playerX = Phaser.Math.Clamp(playerX + (walk * elapsed * 0.24) / zoom, -edge, edge);
        report.setText("No hit");
      }
      if (playing) {
        ms = (ms + elapsed) % (move.duration + (move.loop ? 0 : restMs));
      }

      const facing = playerX <= dummyX ? 1 : -1;
      const player = character.pose(move.name, ms, playerX, y, facing);
      const dummy = character.pose(stance.name, ms, dummyX, y, -facing);
      draw(dummySprite, dummy);
      draw(playerSprite, player);
      boxes.clear();
      drawBoxes(boxes, dummy, 2 / zoom);
      drawBoxes(boxes, player, 2 / zoom);

      title.setText(`${move.name}, frame ${player.frame + 1} of ${move.frames.length}`);
      // A hit is over too soon to read, so its report stays.
      const hits = overlaps(player, dummy, "hit", "hurt").map(
        ([hit, hurt]) =>
          `${hit.name || hit.kind} meets ${hurt.name || hurt.kind} ${JSON.stringify(hit.data)}`,
      );
      if (hits.length > 0) {
        report.setText(`Frame ${player.frame + 1}: ${hits.join(",  ")}`);
      }
    });
  }

  /**
   * @param {number} top
   * @param {string} color
   */
  addLine(top, color) {
    const style = { font: "17px sans-serif", color, align: "center", wordWrap: { width: 920 } };
    return this.add.text(width / 2, top, "", style).setOrigin(0.5, 0);
  }
}

export const game = new Phaser.Game({
  width,
  height,
  backgroundColor: "#3b4561",
  pixelArt: true,
  audio: { noAudio: true },
  scene: Sparring,
});
