import { beingAlone, install, tellLack, whatIsLacking } from "./install.js";
import * as notice from "./notice.js";
import { loadTexts } from "./texts.js";

async function main() {
  await loadTexts();
  const lacking = whatIsLacking();
  if (lacking.length > 0) {
    tellLack(lacking);
    return;
  }
  const registration = await install();
  if (registration) {
    const game = new URLSearchParams(location.search).get("game");
    // Not before now, since it needs the threads' memory.
    const { play, watch } = await import("./launch.js");
    await (game === null ? beingAlone().then(() => play(registration)) : watch(game));
  }
}

addEventListener("error", ({ message }) => notice.fail({ cause: message }));
main().catch((error) => notice.fail({ cause: error.message }));
