// Loads the wasm and the words, then starts the model and mounts each part of the page.

import init from "../pkg/tempter.js";
import { compileWasm } from "./assets.js";
import { mountBoard } from "./board/board.js";
import { byId } from "./dom.js";
import { startAddress } from "./model/address.js";
import { startAnswers } from "./model/answers.js";
import { startJobs } from "./model/jobs.js";
import { startPlayer } from "./model/player.js";
import { startPreferences } from "./model/preferences.js";
import { startWalk } from "./model/walk.js";
import { watch } from "./store.js";
import { mountTabs } from "./tabs/tabs.js";
import { mountDraw } from "./ui/draw.js";
import { mountHeader } from "./ui/header.js";
import { mountImports } from "./ui/imports.js";
import { mountNarration } from "./ui/narration.js";
import { mountNotice } from "./ui/notice.js";
import { mountQuestion } from "./ui/question.js";
import { mountRules } from "./ui/rules.js";
import { mountShortcuts } from "./ui/shortcuts.js";
import { mountStrip } from "./ui/strip.js";
import { mountTransport } from "./ui/transport.js";

async function main() {
  const [wasm] = await Promise.all([compileWasm(), startPreferences()]);
  await init({ module_or_path: wasm });

  // The model watches first, so that no view ever sees a new maze beside an old answer.
  startJobs(wasm);
  startAddress();
  startAnswers();
  startPlayer();
  startWalk();

  byId("boot").remove();
  byId("app").hidden = false;
  watch(["embed"], ({ embed }) => byId("app").classList.toggle("embed", embed));
  mountHeader(byId("header"));
  mountQuestion(byId("question"));
  mountStrip(byId("times"));
  mountNarration(byId("narration"));
  mountDraw(byId("draw"));
  mountRules(byId("rules"));
  mountTabs(byId("tabs"));
  mountTransport(byId("transport"));
  mountNotice(byId("notice"));
  mountBoard(byId("boards"));
  mountImports();
  mountShortcuts();
}

main().catch((error) => {
  // In both languages, because the words may be what failed to load.
  byId("boot").role = "alert";
  byId("boot").textContent =
    "The page or its WebAssembly could not be loaded. Reload, or try a newer browser.\n" +
    `页面或它的 WebAssembly 加载失败。请刷新，或换用较新的浏览器。\n\n${error}`;
});
