// The buttons of a battle report. A saved report has this script inside it, and the client imports it.

const PICTURE_WIDTH = 1600;
/** How long a file's address is kept alive, since the browser reads it after the click has returned. */
const LINGER_MS = 60_000;

/**
 * @param {SVGSVGElement} map
 * @param {string} css
 * @returns {Promise<Blob | null>}
 */
async function pictureOf(map, css) {
  const { width, height } = map.viewBox.baseVal;
  const scale = PICTURE_WIDTH / Math.max(width, height / 2);
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [Math.round(width * scale), Math.round(height * scale)];
  const copy = /** @type {SVGSVGElement} */ (map.cloneNode(true));
  copy.setAttribute("width", String(canvas.width));
  copy.setAttribute("height", String(canvas.height));
  copy.append(Object.assign(document.createElementNS(map.namespaceURI, "style"), { textContent: css }));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

/**
 * @param {Document | ShadowRoot} root
 * @param {HTMLButtonElement} button
 */
async function saveMap(root, button) {
  const sheets = [...root.styleSheets, ...(root.adoptedStyleSheets ?? [])];
  const css = sheets.flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText)).join("\n");
  const map = button.closest("figure")?.querySelector("svg");
  const picture = map && (await pictureOf(map, css).catch(() => null));
  button.textContent = picture ? "Save as PNG" : "This browser cannot save it";
  if (!picture) return;
  const href = URL.createObjectURL(picture);
  Object.assign(document.createElement("a"), { href, download: button.dataset.map }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINGER_MS);
}

/**
 * @param {Document | ShadowRoot} root
 * @param {string} language
 * @returns {Promise<boolean>} Whether it was copied. If not, it is left selected, to be copied by hand.
 */
export async function copyPost(root, language) {
  const post = root.querySelector(`textarea[aria-label="${language}"]`);
  if (!(post instanceof HTMLTextAreaElement)) return false;
  try {
    await navigator.clipboard.writeText(post.value);
    return true;
  } catch {
    // A page that came over plain HTTP has only the older way.
    post.focus();
    post.select();
    return document.execCommand("copy");
  }
}

/**
 * Brings the buttons to life. Without a script they stay hidden.
 * @param {Document | ShadowRoot} root
 */
export function addTools(root) {
  for (const button of root.querySelectorAll("button")) {
    const language = button.dataset.copy;
    button.hidden = false;
    button.addEventListener("click", async () => {
      if (!language) return saveMap(root, button);
      button.textContent = (await copyPost(root, language)) ? `Copied as ${language}` : "Copy the selected text";
    });
  }
}
