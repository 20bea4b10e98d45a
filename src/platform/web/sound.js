// Sounds are decoded by the browser, once each. Music is streamed.

/** @type {AudioContext | undefined} */
let audio;
/** @type {Map<string, Promise<AudioBuffer | null>>} */
const decodedSounds = new Map();

function startAudio() {
  audio ??= new AudioContext();
  if (audio.state !== "running") {
    audio.resume().catch(() => {});
  }
  return audio;
}

/** A browser allows sound only from inside a gesture, which for a touch is the release. */
function listenForSoundGesture() {
  for (const type of ["keydown", "pointerdown", "pointerup", "touchend"]) {
    addEventListener(type, () => typeof AudioContext !== "undefined" && startAudio(), true);
  }
}

/**
 * @param {string} key
 * @param {Uint8Array} bytes
 */
async function playSound(key, bytes) {
  if (typeof AudioContext === "undefined") {
    return;
  }
  const context = startAudio();
  const asked = performance.now();
  if (!decodedSounds.has(key)) {
    decodedSounds.set(
      key,
      context.decodeAudioData(bytes.slice().buffer).catch(() => null),
    );
  }
  const buffer = await decodedSounds.get(key);
  await context.resume().catch(() => {});
  // Sounds that waited for the first gesture would otherwise all come at once.
  if (buffer && performance.now() - asked < 500) {
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start();
  }
}

/** @type {HTMLAudioElement | undefined} */
let music;
/** The browser refuses to play before a gesture, so playing is retried only once a second. */
let musicAskedAt = -Infinity;

/** @param {Uint8Array} bytes Empty for silence. */
function setMusic(bytes) {
  if (music) {
    music.pause();
    URL.revokeObjectURL(music.src);
  }
  music = undefined;
  musicAskedAt = -Infinity;
  if (bytes.length > 0) {
    music = new Audio(URL.createObjectURL(new Blob([bytes.slice()])));
    music.loop = true;
  }
}

/** @param {number} volume From 0, which pauses it, to 1. */
function playMusic(volume) {
  if (!music) {
    return;
  }
  music.volume = volume;
  if (volume === 0) {
    music.pause();
    musicAskedAt = -Infinity;
  } else if (music.paused && performance.now() - musicAskedAt > 1000) {
    musicAskedAt = performance.now();
    music.play().catch(() => {});
  }
}

// A hidden page gets no frames, and so would never pause it.
document.addEventListener("visibilitychange", () => document.hidden && playMusic(0));
