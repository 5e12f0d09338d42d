// The few words that the page needs before the program, with its catalogues, has loaded.

/** @type {Record<string, string>} */
let words = {};

export async function loadTexts() {
  const catalogues = await (await fetch("texts.json")).json();
  const code = navigator.languages.flatMap((each) => [each.replace("-", "_"), each.split("-")[0]])
    .find((each) => each === "en" || each in catalogues) ?? "en";
  words = catalogues[code] ?? {};
  document.documentElement.lang = code.replace("_", "-");
}

/** @param {string} english */
export function tr(english) {
  return words[english] || english;
}
