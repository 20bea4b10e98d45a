// The program has no WebP decoder on a page, and cannot wait for the browser's, so each WebP file
// is decoded as it comes in. src/base/images/libraries.cpp asks for the result.

/** @typedef {{width: number, height: number, duration: number, pixels: Uint8ClampedArray}} WebpFrame */

const maxWebpBytes = 512 << 20;
/** @type {{bytes: Uint8Array, frames: WebpFrame[]}[]} */
const decodedWebps = [];

/**
 * @param {ImageBitmap | VideoFrame} picture
 * @param {number} duration In ms, or 0 for a still.
 * @returns {WebpFrame}
 */
function webpFrame(picture, duration) {
  const { width, height } =
    "codedRect" in picture
      ? { width: picture.displayWidth, height: picture.displayHeight }
      : picture;
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true })
  );
  pen.drawImage(picture, 0, 0);
  picture.close();
  return { width, height, duration, pixels: pen.getImageData(0, 0, width, height).data };
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function decodeWebp(bytes) {
  const isAnimated =
    new TextDecoder().decode(bytes.subarray(12, 16)) === "VP8X" && (bytes[20] & 2) !== 0;
  if (!isAnimated) {
    return [webpFrame(await createImageBitmap(new Blob([bytes])), 0)];
  }
  const decoder = new ImageDecoder({ data: bytes, type: "image/webp" });
  await Promise.all([decoder.tracks.ready, decoder.completed]);
  const count = decoder.tracks.selectedTrack?.frameCount ?? 0;
  const frames = [];
  while (frames.length < count) {
    const { image } = await decoder.decode({ frameIndex: frames.length });
    frames.push(webpFrame(image, (image.duration ?? 0) / 1000));
    if (count > 1024 || count * frames[0].pixels.length > maxWebpBytes) {
      return [];
    }
  }
  return frames;
}

function decodeWebpsAsTheyCome() {
  let kept = 0;
  /** @param {WebpFrame[]} frames */
  const sizeOf = (frames) => frames.length * (frames[0]?.pixels.length ?? 0);
  onGiven = async (bytes) => {
    if (new TextDecoder().decode(bytes.subarray(8, 12)) === "WEBP") {
      // The program reports one that has no frames.
      const frames = await decodeWebp(bytes).catch(() => []);
      decodedWebps.push({ bytes, frames });
      for (kept += sizeOf(frames); kept > maxWebpBytes;) {
        kept -= sizeOf(decodedWebps.shift()?.frames ?? []);
      }
    }
  };
  Object.assign(host, {
    /** @param {Uint8Array} wanted */
    framesOfWebp: (wanted) =>
      decodedWebps.find(
        ({ bytes }) =>
          bytes.length === wanted.length && bytes.every((byte, at) => byte === wanted[at]),
      )?.frames ?? [],
  });
}
