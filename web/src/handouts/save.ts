import display from "@fontsource/im-fell-english/files/im-fell-english-latin-400-normal.woff2";
import plain from "@fontsource/source-sans-3/files/source-sans-3-latin-400-normal.woff2";
import bold from "@fontsource/source-sans-3/files/source-sans-3-latin-700-normal.woff2";
import { saveAs } from "../ui/saveAs";

/** Where the page has each font that the handouts name. */
const FONTS = {
  "im-fell-english-latin-400-normal.woff2": display,
  "source-sans-3-latin-400-normal.woff2": plain,
  "source-sans-3-latin-700-normal.woff2": bold,
};

async function asDataAddress(font: string): Promise<string> {
  const bytes = new Uint8Array(await (await fetch(font)).arrayBuffer());
  return `data:font/woff2;base64,${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))}`;
}

/** Saves a file that `grapeshot print` would write, with the fonts inside it. */
export async function saveHandouts(name: string, html: string) {
  let whole = html;
  // The style sheet comes before any text of the scenario's, so the first mention is the one to replace.
  for (const [font, address] of Object.entries(FONTS)) {
    whole = whole.replace(`url(${font})`, `url(${await asDataAddress(address)})`);
  }
  saveAs(name, whole);
}
