// The dog and the door, drawn in a square from -50 to 50.

/** @import { Cell } from "../../pkg/tempter.js" */
/** @import { Brush } from "./brush.js" */

/** In CSS pixels, so that both can be found on the largest board. */
const SMALLEST = 13;

/** @type {[colour: string, x: number, y: number, width: number, height: number, tilt?: number][]} */
const FACE = [
  ["#dfa662", 0, 0, 25, 26],
  ["#8a5429", -25, -4, 9, 19, 0.25],
  ["#8a5429", 25, -4, 9, 19, -0.25],
  ["#fff6e6", 0, 12, 15, 12],
  ["#23262e", -10, -6, 3.4, 3.8],
  ["#23262e", 10, -6, 3.4, 3.8],
  ["#23262e", 0, 6, 5.5, 4],
];

/**
 * @param {Brush} brush
 * @param {Cell} cell May lie between two cells.
 * @param {"stuck" | "won" | undefined} mood
 * @param {number} scale
 */
export function paintDog(brush, cell, mood, scale) {
  const { context, palette } = brush;
  within(brush, cell, scale, () => {
    context.strokeStyle = palette[mood === "won" ? "success" : mood ? "cut" : "path"];
    context.lineWidth = brush.isRounded ? 5 : 14;
    // The ring breaks up when the dog is stuck, so that colour is not the only sign.
    if (mood === "stuck") context.setLineDash([13, 9]);
    oval(context, "#fff", 0, 0, 41, 41);
    context.stroke();
    context.setLineDash([]);

    if (mood === "won") oval(context, "#e5646e", 0, 21, 5, 7);
    for (const part of FACE) oval(context, ...part);
    if (mood === "won") oval(context, "#e5646e", 0, 20, 4.5, 5);
    context.strokeStyle = "#23262e";
    context.lineWidth = 2;
    context.stroke(new Path2D(mood === "stuck" ? "M-6 19q6-6 12 0" : "M-7 14q7 6 14 0"));
  });
}

/**
 * @param {Brush} brush
 * @param {Cell} cell
 * @param {string} sign
 * @param {boolean} open
 */
export function paintDoor(brush, cell, sign, open) {
  const { context, palette } = brush;
  within(brush, cell, 1, () => {
    context.fillStyle = palette.success;
    context.fill(new Path2D("M-33 41v-48a33 33 0 0 1 66 0v48z"));
    context.fillStyle = open ? "#ffe08a" : "#ffffff26";
    context.fill(new Path2D("M-25 41v-48a25 25 0 0 1 50 0v48z"));
    context.fillStyle = palette.success;
    if (open) context.fill(new Path2D("M-26 41v-52l-15-10v68z"));
    else oval(context, "#ffd75e", 16, 24, 3.5, 3.5);
  });
  const ink = open ? "#23262e" : palette["on-colour"];
  if (brush.hasNumbers) brush.label(ink, cell, sign, 0.27, 0.46);
}

/**
 * @param {Brush} brush
 * @param {Cell} cell
 * @param {number} scale
 * @param {() => void} draw
 */
function within(brush, cell, scale, draw) {
  const { context } = brush;
  const unit = (Math.max(brush.size, SMALLEST * brush.density) * scale) / 100;
  context.save();
  context.translate(...brush.centre(cell));
  context.scale(unit, unit);
  context.lineCap = "butt";
  draw();
  context.restore();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {typeof FACE[number]} shape
 */
function oval(context, ...[colour, x, y, width, height, tilt = 0]) {
  context.fillStyle = colour;
  context.beginPath();
  context.ellipse(x, y, width, height, tilt, 0, 2 * Math.PI);
  context.fill();
}
