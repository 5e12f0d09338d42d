// Files that people open and save, and those that lie beside the page.
import { program } from "./program.js";

/**
 * Films stay outside the program's memory, which has only their names.
 * @type {Map<string, () => Promise<Blob>>}
 */
const films = new Map();
/** @type {(file: string) => void} */
let onOpened = () => {};
const backups = ".molus";

/** @param {string} address */
export async function fetched(address) {
  const response = await fetch(address);
  if (!response.ok) {
    throw new Error(`${address}: ${response.status} ${response.statusText}`);
  }
  return response.blob();
}

/** @param {string} file @param {Uint8Array | string} content */
export function lay(file, content) {
  program.FS.mkdirTree(file.slice(0, file.lastIndexOf("/")));
  program.FS.writeFile(file, content);
}

/** @param {string} file @param {() => Promise<Blob>} content */
export function layFilm(file, content) {
  films.set(file, content);
  lay(file, "film");
}

/** @param {string} file */
export function contentOf(file) {
  return /** @type {() => Promise<Blob>} */ (films.get(file))();
}

/** @param {File} given */
async function takeIn(given) {
  // Above the program's own limit for text files, so that the program reports the error.
  const mostBytes = given.name.endsWith(backups) ? given.size : 32 << 20;
  const isFilm = /^(video|image)\//.test(given.type);
  lay(`/opened/${given.name}`, isFilm ? "film" : new Uint8Array(await given.slice(0, mostBytes).arrayBuffer()));
  // The program gets the bare name, so that its messages name no folder.
  program.FS.chdir("/opened");
  films.set(given.name, async () => given);
  onOpened(given.name);
}

/** @param {(file: string) => void} opened */
export function listen(opened) {
  onOpened = opened;
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    Array.from(event.dataTransfer?.files ?? [], takeIn);
  });
}

/** @param {{kinds: string}} given */
export function choose({ kinds }) {
  document.querySelector("input[type=file]")?.remove();
  // iOS can't filter by a file extension that it doesn't know.
  const accept = kinds === backups ? "" : kinds;
  const input = Object.assign(document.createElement("input"), { type: "file", accept, hidden: true });
  input.onchange = () => Array.from(input.files ?? [], takeIn);
  document.body.appendChild(input).click();
}

/** @param {{file: string}} given */
export function download({ file }) {
  const href = URL.createObjectURL(new Blob([program.FS.readFile(file)]));
  program.FS.unlink(file);
  Object.assign(document.createElement("a"), { href, download: file.split("/").pop() }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

export function showLicences() {
  Object.assign(document.createElement("a"), { href: "licences.txt", target: "_blank" }).click();
}
