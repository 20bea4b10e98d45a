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

function onSoundGesture() {
  if (typeof AudioContext !== "undefined") {
    startAudio();
    if (musicAskedAt > 0 && music.paused) {
      music.play().catch(() => {});
    }
  }
}

/** A browser allows sound only from inside a gesture, which for a touch is the release. */
function listenForSoundGesture() {
  for (const type of ["keydown", "pointerdown", "pointerup", "touchend"]) {
    addEventListener(type, onSoundGesture, true);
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

/** One element plays every piece, because an iPhone wants a gesture for each new one. */
const music = Object.assign(new Audio(), { loop: true });
/** An iPhone ignores the element's own volume. @type {GainNode | undefined} */
let musicGain;
/** The browser refuses to play before a gesture, so playing is retried only once a second. */
let musicAskedAt = -Infinity;

/** @param {Uint8Array} bytes Empty for silence. */
function setMusic(bytes) {
  music.pause();
  URL.revokeObjectURL(music.src);
  music.removeAttribute("src");
  musicAskedAt = -Infinity;
  if (bytes.length > 0) {
    // Safari plays nothing that lacks a type.
    /** @type {Record<string, string>} */
    const types = { OggS: "audio/ogg", RIFF: "audio/wav", fLaC: "audio/flac" };
    const type = types[String.fromCharCode(...bytes.subarray(0, 4))] ?? "audio/mpeg";
    music.src = URL.createObjectURL(new Blob([bytes.slice()], { type }));
  }
}

/** @param {number} volume From 0, which pauses it, to 1. */
function playMusic(volume) {
  if (!music.src || typeof AudioContext === "undefined") {
    return;
  }
  if (!musicGain) {
    const context = startAudio();
    musicGain = new GainNode(context);
    context.createMediaElementSource(music).connect(musicGain).connect(context.destination);
  }
  musicGain.gain.value = volume;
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
