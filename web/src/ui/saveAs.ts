/** How long a file's address is kept alive, since the browser reads it after the click has returned. */
const LINGER_MS = 60_000;

export function saveAs(name: string, contents: string | Blob) {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINGER_MS);
}
