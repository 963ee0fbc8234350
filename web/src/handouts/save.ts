import { saveAs } from "../ui/saveAs";

async function asDataAddress(font: string): Promise<string> {
  const bytes = new Uint8Array(await (await fetch(font)).arrayBuffer());
  return `data:font/woff2;base64,${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))}`;
}

/** Saves a file that `grapeshot print` would write, with the fonts inside it. */
export async function saveHandouts(name: string, html: string) {
  let whole = html;
  for (const [link, font = ""] of html.slice(0, html.indexOf("</style>")).matchAll(/url\(([\w-]+\.woff2)\)/g)) {
    whole = whole.replace(link, `url(${await asDataAddress(font)})`);
  }
  saveAs(name, whole);
}
