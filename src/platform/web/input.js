// The browser's events as platform::InputEvent, with GLFW's codes.

const eventTypes = {
  none: 0,
  move: 1,
  button: 2,
  wheel: 3,
  key: 4,
  text: 5,
  pad: 6,
  drop: 7,
  picked: 8,
  blur: 9,
  newGraphics: 11,
};

/** @type {Record<string, number>} */
const keyCodes = {
  Space: 32,
  Quote: 39,
  Comma: 44,
  Minus: 45,
  Period: 46,
  Slash: 47,
  Semicolon: 59,
  Equal: 61,
  BracketLeft: 91,
  Backslash: 92,
  BracketRight: 93,
  Backquote: 96,
  IntlBackslash: 161,
  Escape: 256,
  Enter: 257,
  Tab: 258,
  Backspace: 259,
  Insert: 260,
  Delete: 261,
  ArrowRight: 262,
  ArrowLeft: 263,
  ArrowDown: 264,
  ArrowUp: 265,
  PageUp: 266,
  PageDown: 267,
  Home: 268,
  End: 269,
  F1: 290,
  F2: 291,
  F6: 295,
  F10: 299,
  NumpadDecimal: 330,
  NumpadSubtract: 333,
  NumpadAdd: 334,
  NumpadEnter: 335,
  ShiftLeft: 340,
  ControlLeft: 341,
  MetaLeft: 341,
  AltLeft: 342,
  ShiftRight: 344,
  ControlRight: 345,
  MetaRight: 345,
  AltRight: 346,
};

/** @param {KeyboardEvent} event */
function keyCodeOf(event) {
  const [, kind, sign] = /^(Key|Digit|Numpad)(.)$/.exec(event.code) ?? [];
  if (kind === "Numpad") {
    return 320 + Number(sign);
  }
  return kind ? sign.charCodeAt(0) : (keyCodes[event.code] ?? -1);
}

/**
 * A Mac's Command counts as Ctrl. Windows reports AltGr as Ctrl and Alt, but it only types. Firefox
 * on a Mac reports Option as AltGraph and Alt, without Ctrl.
 * @param {KeyboardEvent | MouseEvent} event
 */
function modifiersOf(event) {
  const commands =
    event.getModifierState("AltGraph") && event.ctrlKey
      ? 0
      : (event.ctrlKey || event.metaKey ? 2 : 0) | (event.altKey ? 4 : 0);
  return (event.shiftKey ? 1 : 0) | commands;
}

/** The presses whose release is still owed, by a name for each. @type {Map<string, RexboxEvent>} */
const pressed = new Map();

/**
 * @param {string} name
 * @param {RexboxEvent} event
 */
function press(name, event) {
  pressed.set(name, event);
  host.events.push({ ...event, down: true });
}

/**
 * @param {string} name
 * @param {number} [modifiers]
 */
function release(name, modifiers = 0) {
  const event = pressed.get(name);
  pressed.delete(name);
  // A second finger may still hold the same button.
  if (
    event &&
    ![...pressed.values()].some(({ type, code }) => type === event.type && code === event.code)
  ) {
    host.events.push({ ...event, modifiers, down: false, repeat: false });
  }
}

/** Which keys, with Ctrl or Alt, the page keeps from the browser. @type {(event: KeyboardEvent) => boolean} */
let claimsShortcut = () => false;

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  const onControl =
    event.target instanceof HTMLButtonElement && /^(Space|Enter|Tab)$/.test(event.code);
  const modifiers = modifiersOf(event);
  const isShortcut = modifiers > 1 && !/^(Control|Meta|Alt|Shift)/.test(event.code);
  const code = keyCodeOf(event);
  const character = [...event.key].length === 1 ? event.key.codePointAt(0) : 0;
  if (
    onControl ||
    event.target instanceof HTMLInputElement ||
    (code < 0 && !character) ||
    (isShortcut && !claimsShortcut(event))
  ) {
    return;
  }
  // The paste event is the one way to read the clipboard without asking.
  if (!(isShortcut && event.key.toLowerCase() === "v")) {
    event.preventDefault();
  }
  // A dead key types nothing yet, but is not the sign that a US keyboard has in its place.
  press(event.code, {
    type: eventTypes.key,
    code,
    modifiers,
    repeat: event.repeat,
    character: event.key === "Dead" ? 0xb4 : character,
  });
  // With Alt, only a Mac types, and then something other than the key's letter.
  if (character && !(modifiers & 2) && !(modifiers & 4 && /^[a-z\d]$/i.test(event.key))) {
    host.events.push({ type: eventTypes.text, code: character });
  }
  // A Mac sends no release for a key that was pressed with Command.
  if (event.metaKey && isShortcut) {
    release(event.code, modifiers);
  }
}

/** @param {PointerEvent} event */
function movePointer(event) {
  const { left, top } = host.canvas.getBoundingClientRect();
  if (host.events.at(-1)?.type === eventTypes.move) {
    host.events.pop();
  }
  const [x, y] = [
    (event.clientX - left) * devicePixelRatio,
    (event.clientY - top) * devicePixelRatio,
  ];
  host.events.push({ type: eventTypes.move, x, y });
}

/** What a finger is on, as platform::Touched. */
const touchedCodes = { screen: 0, duck: 1, attack: 2, jump: 3 };

/**
 * Makes an element work the mouse's buttons, and report the fingers on it.
 * @param {HTMLElement} target
 * @param {number} touched
 */
function listenForPointer(target, touched) {
  /** Of several fingers on the screen, the pointer follows the latest. */
  let steering = -1;
  /** @param {PointerEvent} event */
  const onPointer = (event) => {
    const touch = event.pointerType === "touch" || target !== host.canvas;
    steering = event.type === "pointerdown" ? event.pointerId : steering;
    if (
      !touch ||
      (target === host.canvas && event.pointerId === steering && event.type !== "pointercancel")
    ) {
      movePointer(event);
    }
    // A mouse's second button comes as a move, so the bits are compared each time.
    for (const bit of [0, 1, 2]) {
      const name = `pointer ${event.pointerId} ${bit}`;
      const down = !/up|cancel/.test(event.type) && (event.buttons & (1 << bit)) !== 0;
      if (down && !pressed.has(name) && (event.type === "pointerdown" || event.button >= 0)) {
        press(name, {
          type: eventTypes.button,
          code: touch ? touched : bit,
          modifiers: modifiersOf(event),
          touch,
        });
      } else if (!down) {
        release(name, modifiersOf(event));
      }
    }
  };
  target.addEventListener("pointerdown", (event) => {
    target.setPointerCapture(event.pointerId);
    host.canvas.focus();
  });
  for (const type of /** @type {const} */ ([
    "pointerdown",
    "pointermove",
    "pointerup",
    "pointercancel",
  ])) {
    target.addEventListener(type, onPointer);
  }
  target.addEventListener("contextmenu", (event) => event.preventDefault());
}

/** The GLFW button for each button of the standard gamepad layout. */
const padButtons = [0, 1, 2, 3, 4, 5, -1, -1, 6, 7, 9, 10, 11, 13, 14, 12];
/** The gamepads whose stick has been at rest. Pedals and odd devices never are. */
const centredPads = new Set();

function pollGamepads() {
  const held = new Set();
  try {
    for (const pad of navigator.getGamepads().filter((each) => each !== null)) {
      pad.buttons.forEach((button, index) => button.pressed && held.add(padButtons[index]));
      if (Math.abs(pad.axes[1]) < 0.2) {
        centredPads.add(pad.index);
      } else if (Math.abs(pad.axes[1]) > 0.6 && centredPads.has(pad.index)) {
        held.add(pad.axes[1] < 0 ? 11 : 13);
      }
    }
  } catch {
    // A frame may be denied the gamepads.
  }
  for (const code of padButtons.filter((each) => each >= 0)) {
    if (held.has(code) && !pressed.has(`pad ${code}`)) {
      press(`pad ${code}`, { type: eventTypes.pad, code });
    } else if (!held.has(code)) {
      release(`pad ${code}`);
    }
  }
}

/** @param {() => void} frameNow A hidden page gets no frames unless it makes one. */
function listenForInput(frameNow) {
  addEventListener("keydown", onKeyDown);
  addEventListener("keyup", (event) => release(event.code, modifiersOf(event)));
  addEventListener(
    "paste",
    (event) => (host.clipboard = event.clipboardData?.getData("text") ?? ""),
  );
  listenForPointer(host.canvas, touchedCodes.screen);
  host.canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const notch = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? -100 : -3;
      host.events.push({
        type: eventTypes.wheel,
        x: event.deltaX / notch,
        y: event.deltaY / notch,
      });
    },
    { passive: false },
  );
  const leave = () => {
    [...pressed.keys()].forEach((name) => release(name));
    host.events.push({ type: eventTypes.blur });
    frameNow();
  };
  addEventListener("blur", leave);
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => document.hidden && leave());
  listenForDrops();
  listenForSoundGesture();
}
