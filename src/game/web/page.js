// The page around the game: its title bar, touch pads, challenge links and the global `rexbox`.

const challengeMark = "#race=";

/** @param {GamePage} game */
function showPack(game) {
  const { name, author, picture } = game.about();
  element("name").textContent = name;
  element("author").textContent = author && `by ${author}`;
  element("picture").setAttribute("src", `data:image/png;base64,${picture}`);
  element("attack").hidden = !game.canAttack();
  document.title = author ? `${name} by ${author}` : name;
}

/** @param {GamePage} game */
async function copyChallenge(game) {
  const { text, error } = game.challenge();
  if (error) {
    showNotice(error);
    return;
  }
  const link = location.href.split("#")[0] + challengeMark + text;
  const caveat =
    location.protocol === "file:"
      ? " It opens on this device only, until the page is put on a host."
      : "";
  if (await host.copy(link)) {
    showNotice(`Link copied. Whoever opens it races your ghost.${caveat}`);
  } else {
    showNotice(`Copy this link. Whoever opens it races your ghost.${caveat}`, link);
  }
}

/** @param {GamePage} game */
function followLink(game) {
  closeNotice();
  const problem =
    location.hash.startsWith(challengeMark) &&
    game.accept(location.hash.slice(challengeMark.length));
  if (problem) {
    showNotice(problem);
  }
}

/** @param {GamePage} game */
function connectControls(game) {
  /** @type {Record<string, () => void>} */
  const actions = {
    challenge: () => copyChallenge(game),
    practise: () => game.practise(),
    full: () => host.setFullScreen(!document.fullscreenElement),
    menu() {
      press("menu", {
        type: eventTypes.key,
        code: keyCodes.Escape,
        touch: document.body.classList.contains("touch"),
      });
      release("menu");
    },
  };
  for (const [id, action] of Object.entries(actions)) {
    element(id).onclick = () => {
      host.canvas.focus();
      action();
    };
  }
  element("full").hidden = !document.fullscreenEnabled;
  listenForPointer(element("jump"), 0);
  listenForPointer(element("duck"), 1);
  listenForPointer(element("attack"), 2);
  addEventListener(
    "pointerdown",
    (event) => event.pointerType === "touch" && document.body.classList.add("touch"),
    true,
  );
  addEventListener("hashchange", () => followLink(game));
}

async function startGame() {
  const home = new Home("rexbox");
  const touch = matchMedia("(pointer: coarse)").matches;
  document.body.classList.toggle("touch", touch);
  await loadProgram({});
  await home.start(1000);
  const pack = document.getElementById("pack");
  const path = pack ? `/page/${pack.dataset.id}.zip` : "";
  if (pack) {
    writeFile(path, fromBase64(pack.textContent ?? ""));
  }
  const game = new program.GamePage(path, touch);
  if (host.failure) {
    throw new Error(host.failure);
  }
  followLink(game);
  connectControls(game);
  let shownPack = "";
  runFrames(() => {
    if (shownPack !== game.packId()) {
      shownPack = game.packId();
      showPack(game);
    }
    element("practise").hidden = !game.canPractise();
    if (element("challenge").hidden === game.canChallenge()) {
      element("challenge").toggleAttribute("hidden");
      // A run has just ended or begun. Store its score now, in case the tab is closed.
      home.sync();
      closeNotice();
    }
  });
  return game;
}

function openGamePage() {
  const starting = startGame();
  /** @type {GamePage | undefined} */
  let game;
  const rexbox = {
    ready: reported(starting.then((started) => void (game = started))),
    /**
     * The text of `rexbox replay --trace`, on the page's pack.
     * @param {object} replay
     */
    trace(replay) {
      if (!game) {
        throw new Error("Wait for rexbox.ready first.");
      }
      // A seed beyond 2^53 can be given only as a BigInt.
      const json = JSON.stringify(replay, (_, value) =>
        typeof value === "bigint" ? `\0${value}` : value,
      );
      const { text, error } = game.trace(json.replace(/"\\u0000(\d+)"/g, "$1"));
      if (error) {
        throw new Error(error);
      }
      return text;
    },
  };
  Object.assign(window, { rexbox });
}
