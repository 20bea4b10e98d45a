// The Phaser loader against the table that every engine shares, and its example, in real Phaser.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, test } from "node:test";
import { eventually, launch, rexbox, root, scratch, write } from "./browser.js";

const read = (path) => readFileSync(join(root, path), "utf8");
const answers = JSON.parse(read("tests/engines/answers.json"));

// Serves the first of these folders that has the file. The last stands in for `npm install`.
const folders = [scratch, root, join(root, "tests/web")];
const server = createServer((request, response) => {
  const path = decodeURIComponent(new URL(request.url, "http://127.0.0.1").pathname);
  const file = folders.map((folder) => join(folder, path)).find(existsSync);
  const type = { ".html": "text/html", ".js": "text/javascript" }[extname(path)];
  response.writeHead(file ? 200 : 404, type && { "content-type": type });
  response.end(file && readFileSync(file));
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
const browser = await launch();
after(() => browser.close().then(() => server.close()));

async function visit(path) {
  const page = Object.assign(await browser.newPage(), { errors: [] });
  page.on("pageerror", (error) => page.errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && page.errors.push(message.text()));
  await page.goto(`http://127.0.0.1:${server.address().port}/${path}`);
  return page;
}

write("blank.html", "<!doctype html>");
const blank = await visit("blank.html");

// Playwright would drop keys named __proto__, so the table and the results cross as text.
const found = JSON.parse(
  await blank.evaluate(async (text) => {
    const Phaser = await import("/node_modules/phaser/dist/phaser.esm.min.js");
    const { draw, drawBoxes, load, overlaps } = await import("/data/engines/phaser/rexbox.js");
    const table = JSON.parse(text);
    const [width, height] = [24, 10];
    const scene = await new Promise((resolve) => {
      const scene = {
        create() {
          resolve(this);
        },
      };
      new Phaser.Game({ type: Phaser.WEBGL, width, height, pixelArt: true, scene });
    });
    const sprite = scene.add.sprite(0, 0, "__DEFAULT");
    const graphics = scene.add.graphics();
    const copy = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
    const render = () => {
      scene.game.step(0, 0);
      copy.drawImage(scene.game.canvas, 0, 0);
    };
    const colorAt = (x, y) => [...copy.getImageData(x, y, 1, 1).data.slice(0, 3)];

    function pictureOf(pose) {
      graphics.clear();
      draw(sprite.setVisible(true), pose);
      render();
      const letterOf = ([r, g, b]) => ".rgybmcw"[(r + 2 * g + 4 * b) / 255] ?? "?";
      return Array.from({ length: height }, (_, y) =>
        Array.from({ length: width }, (_, x) => letterOf(colorAt(x, y))).join(""),
      );
    }

    // The colour just outside the box's right edge, where only its outline reaches.
    function outlineOf(box) {
      sprite.setVisible(false);
      graphics.clear().setPosition(10 - box.x - box.width, 4 - box.y);
      drawBoxes(graphics, { boxes: [box] }, 4);
      render();
      return Phaser.Display.Color.RGBToString(...colorAt(10, 4));
    }

    // The table's decimals are exact, and doubles are not.
    const corner = ({ x, y }) => [x, y].map((value) => Math.round(value * 1e6) / 1e6);
    const rect = (shape) => [...corner(shape), shape.width, shape.height];

    const [characters, poses] = [{}, {}];
    const result = { poses: {}, colors: {} };
    for (const [name, file] of Object.entries(table.characters)) {
      characters[name] = await load(`/${file}`);
    }
    for (const [name, { character, call, boxes, picture }] of Object.entries(table.poses)) {
      const pose = (poses[name] = characters[character].pose(...call));
      const { image, source, target, mirrored } = pose.art;
      const [path] = [...characters[character].images].find((entry) => entry[1] === image);
      const placed = {
        boxes: pose.boxes.map((box) => [...rect(box), box.kind, box.name, box.data]),
        points: Object.fromEntries(Object.entries(pose.points).map(([k, p]) => [k, corner(p)])),
        art: { image: path, source: rect(source), target: rect(target), mirrored },
        picture: picture && pictureOf(pose),
      };
      const { frame, finished } = pose;
      result.poses[name] = { character, call, frame, finished, ...(boxes && placed) };
      for (const box of pose.boxes) {
        result.colors[box.kind] ??= outlineOf(box);
      }
    }
    result.overlaps = table.overlaps.map(({ a, b, kindA, kindB }) => {
      const pairs = overlaps(poses[a], poses[b], kindA, kindB).map(([first, second]) => [
        poses[a].boxes.indexOf(first),
        poses[b].boxes.indexOf(second),
      ]);
      return { a, b, kindA, kindB, pairs };
    });
    scene.game.destroy(true);
    return JSON.stringify(result);
  }, JSON.stringify(answers)),
);

test("the loader poses and draws as the table says", () => {
  assert.deepEqual(found.poses, answers.poses);
  assert.deepEqual(found.colors, answers.colors);
});

test("the loader finds the overlaps of the table", () => {
  assert.deepEqual(found.overlaps, answers.overlaps);
});

test("the loader names what it refuses", async () => {
  const refuses = (file, words, animation = "idle") =>
    assert.rejects(
      blank.evaluate(
        async ([url, name]) => {
          const { load } = await import("/data/engines/phaser/rexbox.js");
          (await load(url)).pose(name, 0, 0, 0);
        },
        [file, animation],
      ),
      new RegExp(`${file} ${words}`),
    );
  const imp = read(answers.characters.imp);
  for (const { text, from, to, says } of answers.refused) {
    write("bad.json", text ?? imp.replace(from, to));
    await refuses("bad.json", says);
  }
  await refuses("gone.json", "cannot be read");
  write("lonely.json", imp);
  await refuses("lonely.json", "needs .*png, which cannot be read");
  await refuses(answers.characters.imp, 'has no animation "toString"', "toString");
});

test("the exported example fights, and follows the file", async () => {
  rexbox("export", "fighter", "--format", "phaser", "-o", scratch);
  assert.equal(
    JSON.parse(readFileSync(join(scratch, "package.json"))).dependencies.phaser,
    JSON.parse(read("tests/web/package.json")).devDependencies.phaser,
    "the example pins the Phaser that is tested",
  );
  const page = await visit("index.html");
  const shows = (text) =>
    eventually(async () => {
      assert.deepEqual(page.errors, []);
      const lines = await page.evaluate(async () => {
        const { game } = await import("/main.js");
        return game.scene.scenes[0]?.children?.list.map((child) => child.text);
      });
      return lines?.join().includes(text);
    });
  await shows("F: jab");
  await page.keyboard.press("f");
  await shows("Player 1: fist meets head for 4");
  const file = "fighter.hitboxes.json";
  write(file, readFileSync(join(scratch, file), "utf8").replace('"damage": 4', '"damage": 40'));
  await shows(`Reloaded ${file}`);
  await page.keyboard.press("j");
  await shows("Player 2: fist meets head for 40");
  await page.close();
});

test("an Aseprite export animates in createFromAseprite", async () => {
  rexbox("export", "fighter", "--format", "aseprite", "-o", join(scratch, "sheet"));
  const played = await blank.evaluate(async () => {
    const Phaser = await import("/node_modules/phaser/dist/phaser.esm.min.js");
    return new Promise((resolve, reject) => {
      addEventListener("error", (event) => reject(event.error));
      const scene = {
        preload() {
          this.load.aseprite("rex", "/sheet/fighter.aseprite.png", "/sheet/fighter.aseprite.json");
        },
        create() {
          this.anims.createFromAseprite("rex");
          const { frames } = this.anims.get("jab");
          resolve(frames.map(({ frame, duration }) => [`${frame.cutX},${frame.cutY}`, duration]));
        },
      };
      new Phaser.Game({ audio: { noAudio: true }, scene });
    });
  });
  assert.equal(new Set(played.map(([place]) => place)).size, 4);
  assert.deepEqual(
    played.map(([, duration]) => duration),
    [50, 100, 50, 100],
  );
});
