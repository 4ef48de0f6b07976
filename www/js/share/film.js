// Turns a canvas into a GIF, frame by frame.

import { applyPalette, GIFEncoder, quantize } from "../../pkg/gifenc.js";

/** With the transparent one, they fill a palette of 128. */
const MOST_COLOURS = 127;
/** The disposal method that leaves a frame in place under the next. */
const KEEP = 1;

export class Film {
  #gif = GIFEncoder();
  #context;
  #before = new Uint32Array();

  /** @param {CanvasRenderingContext2D} context */
  constructor(context) {
    this.#context = context;
  }

  /**
   * Adds the canvas as it is now. Most pixels have not changed, and cost little when transparent.
   * @param {number} delay In milliseconds.
   */
  shoot(delay) {
    const { width, height } = this.#context.canvas;
    const { data } = this.#context.getImageData(0, 0, width, height);
    const colours = quantize(data, MOST_COLOURS);
    const [indices, pixels] = [applyPalette(data, colours), new Uint32Array(data.buffer)];
    for (let at = 0; at < this.#before.length; at++) {
      if (pixels[at] === this.#before[at]) indices[at] = colours.length;
    }
    this.#before = pixels;
    this.#gif.writeFrame(indices, width, height, {
      palette: [...colours, [0, 0, 0]],
      transparent: true,
      transparentIndex: colours.length,
      dispose: KEEP,
      delay,
    });
  }

  finish() {
    this.#gif.finish();
    return this.#gif.bytes();
  }
}
