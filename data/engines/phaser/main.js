// A fight for two players at one keyboard. Run it with: npm install && npm start
import * as Phaser from "phaser";
import { draw, drawBoxes, load, Player } from "./rexbox.js";

const file = "fighter.hitboxes.json";
const controls = [
  { left: "A", right: "D", moves: ["F", "G", "H"] },
  { left: "LEFT", right: "RIGHT", moves: ["J", "K", "L"] },
];
const [width, height, ground] = [960, 540, 430];

/**
 * What the fight needs to know of any character: its stance, its walk and its attacks.
 * @param {import("./rexbox.js").Character} character
 */
function castOf(character) {
  /** @param {import("./rexbox.js").Animation} animation */
  const hitsOf = ({ name, frames }) =>
    frames
      .flatMap(({ start }) => character.pose(name, start, 0, 0).boxes)
      .filter(({ kind }) => kind === "hit");
  const attacks = character.animations.filter((animation) => hitsOf(animation).length > 0);
  const calm = character.animations.filter((animation) => !attacks.includes(animation));
  const idle = (calm.find(({ name }) => /idle/i.test(name)) ?? character.animations[0]).name;
  const reaches = attacks.map((each) =>
    Math.max(...hitsOf(each).flatMap((box) => [box.x + box.width, -box.x])),
  );
  return {
    character,
    idle,
    walk: calm.find(({ name }) => /walk|run/i.test(name))?.name ?? idle,
    moves: attacks.map(({ name }) => name),
    reach: Math.min(...reaches),
    lean: attacks.flatMap(hitsOf).reduce((sum, box) => sum + 2 * box.x + box.width, 0),
    size: character.pose(idle, 0, 0, 0).art.target.height,
  };
}

const readSource = async () => (await fetch(file, { cache: "no-store" })).text();
let source = await readSource();
let cast = castOf(await load(file));
let news = "Fight!";

function newRound() {
  const fit = Math.min(8, 220 / cast.size);
  const scale = Math.floor(fit) || fit;
  const gap = Math.min(cast.reach + cast.size / 8, 2 * cast.size) * scale;
  return [-1, 1].map((side, index) => {
    const player = new Player(cast.character, cast.idle, (width + side * gap) / 2, ground);
    player.state.scale = scale;
    const keys = controls[index];
    return { player, keys, health: 100, side: -side, attacks: false, wanted: "", event: "" };
  });
}
let fighters = newRound();
/** @typedef {(typeof fighters)[number]} Fighter */

// Saving in the editor can export again, and a round then starts with the new character.
async function reloadIfChanged() {
  try {
    const text = await readSource();
    if (text !== source) {
      source = text;
      cast = castOf(await load(`${file}?${Date.now()}`));
      fighters = newRound();
      news = `Reloaded ${file}`;
    }
  } catch (error) {
    news = String(error);
  }
  setTimeout(reloadIfChanged, 500);
}
setTimeout(reloadIfChanged, 500);

/** @type {(index: number, landed: import("./rexbox.js").Hit) => void} */
function land(index, { hit, hurt }) {
  const target = fighters[1 - index];
  const damage = typeof hit.data.damage === "number" ? hit.data.damage : 10;
  target.health = Math.max(0, target.health - damage);
  target.player.state.x -= 12 * target.side;
  news = `Player ${index + 1}: ${hit.name} meets ${hurt.name} for ${damage}`;
  if (target.health === 0) {
    news = `Player ${index + 1} wins. R starts again`;
  }
}

/** @type {(fighter: Fighter, other: Fighter, walk: number) => void} */
function steer(fighter, other, walk) {
  const { player, wanted: move } = fighter;
  const { state } = player;
  fighter.wanted = "";
  if (fighter.attacks && player.ms() < cast.character.animation(state.animation).duration) {
    return;
  }
  fighter.side = state.x <= other.player.state.x ? 1 : -1;
  state.facing = cast.lean < 0 ? -fighter.side : fighter.side;
  const wanted = move || (walk !== 0 ? cast.walk : cast.idle);
  if (move || fighter.attacks || wanted !== state.animation) {
    player.play(wanted);
  }
  fighter.attacks = move !== "";
  state.x = Phaser.Math.Clamp(state.x + 4 * walk, 0, width);
}

/** @param {(key: string) => number} isDown */
function tick(isDown) {
  for (const fighter of fighters) {
    fighter.event = fighter.player.tick()[0] ?? fighter.event;
  }
  fighters.forEach(({ player, health }, index) => {
    for (const landed of health > 0 ? player.hits(fighters[1 - index].player) : []) {
      land(index, landed);
    }
  });
  fighters.forEach((fighter, index) => {
    steer(fighter, fighters[1 - index], isDown(fighter.keys.right) - isDown(fighter.keys.left));
  });
  fighters[0].player.separate(fighters[1].player);
}

class Fight extends Phaser.Scene {
  create() {
    this.add.rectangle(0, ground, width, height - ground, 0x262b40).setOrigin(0);
    const sprites = [0xffffff, 0xffbfbf].map((tint) =>
      this.add.sprite(0, 0, "__DEFAULT").setTint(tint),
    );
    const [boxes, bars] = [this.add.graphics(), this.add.graphics()];
    const headline = this.addText(width / 2, 84, 0.5).setColor("#ffb866");
    const panels = [30, width - 30].map((x, index) => ({
      keys: this.addText(x, ground + 22, index),
      event: this.addText(x, 48, index),
    }));
    this.addText(width / 2, height - 32, 0.5).setText("B: boxes    R: new round");

    const keyboard = /** @type {Phaser.Input.Keyboard.KeyboardPlugin} */ (this.input.keyboard);
    controls.forEach(({ moves }, index) =>
      moves.forEach((key, move) =>
        keyboard.on(`keydown-${key}`, () => (fighters[index].wanted = cast.moves[move] ?? "")),
      ),
    );
    keyboard.on("keydown-B", () => boxes.setVisible(!boxes.visible));
    keyboard.on("keydown-R", () => ([fighters, news] = [newRound(), "Fight!"]));

    let owed = 0;
    this.events.on("update", () => {
      for (owed = Math.min(owed + 0.06 * this.game.loop.delta, 15); owed >= 1; owed--) {
        tick((key) => Number(keyboard.addKey(key).isDown));
      }
      boxes.clear();
      bars.clear();
      fighters.forEach(({ player, keys, health, event }, index) => {
        draw(sprites[index], player.pose());
        drawBoxes(boxes, player.pose());
        const left = index === 0 ? 30 : width - 430;
        bars.fillStyle(0x262b40).fillRect(left, 24, 400, 18);
        bars.fillStyle(0x73d98c).fillRect(left, 24, 4 * health, 18);
        const moves = cast.moves
          .slice(0, keys.moves.length)
          .map((name, at) => `${keys.moves[at]}: ${name}`);
        panels[index].keys.setText([`${keys.left}, ${keys.right}: walk`, ...moves].join("    "));
        panels[index].event.setText(event && `Last event: ${event}`);
      });
      headline.setText(news);
    });
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} originX
   */
  addText(x, y, originX) {
    const style = { font: "17px sans-serif", color: "#b3bfd9", wordWrap: { width: 440 } };
    return this.add.text(x, y, "", style).setOrigin(originX, 0);
  }
}

export const game = new Phaser.Game({
  width,
  height,
  backgroundColor: "#3b4561",
  pixelArt: true,
  audio: { noAudio: true },
  scene: Fight,
});
