// The board as it stands, as a PNG.

import { mainScene } from "../board/scene.js";
import { state } from "../store.js";
import { save } from "../ui/files.js";
import { Picture } from "./picture.js";

export function savePng() {
  const picture = new Picture(state.maze, { side: 800, density: 2, footer: 0 });
  picture.paint(mainScene(state));
  picture.canvas.toBlob((blob) => blob && save("maze.png", blob, "image/png"));
}
