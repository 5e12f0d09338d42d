// The browser's Back. The history has one entry for each screen that can be left, since Back skips the entries
// that were added without a user gesture.

let wanted = 0;
let isTravelling = false;

function present() {
  return history.state?.depth ?? 0;
}

/** @param {number} depth How many screens can be left. */
export function follow(depth) {
  wanted = depth;
  if (isTravelling) {
    return;
  }
  for (let entry = present() + 1; entry <= wanted; ++entry) {
    history.pushState({ depth: entry }, "");
  }
  if (present() > wanted) {
    isTravelling = true;
    history.go(wanted - present());
  }
}

/** @param {() => void} goBack It must lead to a call of `follow`. */
export function listen(goBack) {
  addEventListener("popstate", () => {
    const byPerson = !isTravelling;
    isTravelling = false;
    if (byPerson && present() < wanted) {
      goBack();
    } else {
      follow(wanted);
    }
  });
}
