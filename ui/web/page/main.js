import { install, isInsideApp, tellLack, update, whatIsLacking } from "./install.js";
import * as notice from "./notice.js";
import { beingAlone } from "./tabs.js";
import { loadTexts, tr } from "./texts.js";

async function main() {
  await loadTexts();
  if (isInsideApp()) {
    notice.show(tr("Molus can't run inside this app. Open this in Safari or Chrome."));
    return;
  }
  const lacking = whatIsLacking();
  if (lacking.length > 0) {
    tellLack(lacking);
    return;
  }
  const registration = await install();
  if (registration) {
    const game = new URLSearchParams(location.search).get("game");
    // Not before now, since a browser that lacks something may fail to load it.
    const { leave, play, watch } = await import("./launch.js");
    if (game !== null) {
      return watch(game);
    }
    // Also while this tab waits for another, or its old scripts would start the new program.
    navigator.serviceWorker.oncontrollerchange = () => location.reload();
    await beingAlone(leave);
    await play(registration).catch((error) => {
      update(registration); // A newer version may start where this one can't.
      throw error;
    });
  }
}

addEventListener("error", ({ message }) => notice.fail({ cause: message }));
main().catch((error) => notice.fail({ cause: error.message }));
