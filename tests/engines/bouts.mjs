// Plays the bouts of the answers.json in the working folder, and prints what is seen after each step.
import { readFileSync } from "node:fs";
import { Character, Player } from "../../data/engines/phaser/rexbox.js";

// Nothing is drawn here. phaser.test.js draws, in a browser.
globalThis.Image = class {};

const read = (file) => JSON.parse(readFileSync(file, "utf8"));
const { characters, bouts } = read("answers.json");

function step(player, action, value) {
  if (action !== "play") {
    return player[action](value);
  }
  if (value === "") {
    return player.tick();
  }
  player.play(value);
  return player.tick(0);
}

for (const [name, bout] of Object.entries(bouts)) {
  const players = bout.players.map(([called, x, y, facing, scale]) => {
    const character = new Character(read(characters[called]), called);
    const player = new Player(character, character.animations[0].name, x, y, facing);
    player.state.scale = scale;
    return player;
  });
  let saved;
  for (const [action, value] of bout.steps) {
    let news = [[], []];
    if (action === "separate") {
      players[0].separate(players[1], value);
    } else if (action === "save") {
      saved = JSON.stringify(players.map((player) => player.save()));
    } else if (action === "restore") {
      JSON.parse(saved).forEach((state, index) => players[index].restore(state));
    } else {
      news = players.map((each, index) => step(each, action, value[index] ?? value));
      players.forEach((player, index) => {
        for (const { hit, hurt } of player.hits(players[1 - index])) {
          news[index].push(`${hit.name}>${hurt.name}`);
        }
      });
    }
    const seen = players.map((player, index) => {
      const frame = player.pose().frame + (player.finished() ? " finished" : "");
      return [frame, "at", player.state.x, ...news[index]].join(" ");
    });
    console.log(`${name}: ${seen.join(" | ")}`);
  }
}
