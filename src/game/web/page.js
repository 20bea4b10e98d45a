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
  // In another site's frame, the page does not know the address at which people find it.
  const isFramed = window.top !== window;
  const toCopy = (isFramed ? "" : location.href.split("#")[0]) + challengeMark + text;
  let use = "Whoever opens it races your ghost.";
  if (isFramed || location.protocol === "file:") {
    use = "A friend who has this game pastes it under “Enter a challenge” in the menu.";
  }
  const noun = isFramed ? "Code" : "Link";
  if (await host.copy(toCopy)) {
    showNotice(`${noun} copied. ${use}`);
  } else {
    showNotice(`Copy this ${noun.toLowerCase()}. ${use}`, { text: toCopy });
  }
}

/**
 * @param {GamePage} game
 * @param {string} link A link or a code.
 */
function acceptChallenge(game, link) {
  const problem = game.accept(link.split(challengeMark).at(-1)?.trim() ?? "");
  host.wake();
  if (problem) {
    showNotice(problem);
  }
}

/** @param {GamePage} game */
function followLink(game) {
  if (location.hash.startsWith(challengeMark)) {
    closeNotice();
    acceptChallenge(game, location.hash);
  }
}

/** Takes a challenge out of the address, so that a reload does not bring it back. */
function forgetLink() {
  try {
    history.replaceState(null, "", location.href.split("#")[0]);
  } catch {
    // A sandboxed frame may not change its address.
  }
}

/** @param {GamePage} game */
function connectControls(game) {
  host.actions = {
    challenge: () => copyChallenge(game),
    paste: () =>
      showNotice("Paste the code or link that a friend has sent.", {
        text: "",
        button: "Race",
        then: (link) => link && acceptChallenge(game, link),
      }),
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
  for (const id of ["challenge", "practise", "full", "menu"]) {
    element(id).onclick = () => {
      host.canvas.focus();
      host.actions[id]();
    };
  }
  element("full").hidden = !document.fullscreenEnabled;
  listenForPointer(element("jump"), touchedCodes.jump);
  listenForPointer(element("duck"), touchedCodes.duck);
  listenForPointer(element("attack"), touchedCodes.attack);
  addEventListener(
    "pointerdown",
    (event) => event.pointerType === "touch" && document.body.classList.add("touch"),
    true,
  );
  // A notice must not stay over the course.
  host.canvas.addEventListener("pointerdown", closeNotice);
  host.canvas.addEventListener("keydown", (event) => event.repeat || closeNotice());
  addEventListener("hashchange", () => followLink(game));
}

async function startGame() {
  const home = new Home("rexbox");
  const touch = matchMedia("(pointer: coarse)").matches;
  document.body.classList.toggle("touch", touch);
  home.onRefused = () => showNotice("This browser will not keep your scores after you leave.");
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
  let wasOver = false;
  let wasInChallenge = game.inChallenge();
  runFrames(() => {
    if (shownPack !== game.packId()) {
      shownPack = game.packId();
      showPack(game);
    }
    element("practise").hidden = !game.canPractise();
    element("challenge").hidden = !game.canChallenge();
    if (wasOver !== game.isOver()) {
      wasOver = game.isOver();
      // Store the score now, in case the tab is closed.
      home.sync();
      if (!wasOver) {
        closeNotice();
      }
    }
    if (wasInChallenge && !game.inChallenge()) {
      forgetLink();
    }
    wasInChallenge = game.inChallenge();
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
