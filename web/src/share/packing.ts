// Text, deflated and in base64, for the part of a link after its `#`, which a browser sends to nobody.
import { Refusal } from "../host/host";

/** Half the length of the longest address that Firefox accepts. */
export const MOST_LETTERS = 500_000;

/** Parts the files in a campaign's link. TOML forbids it in a file. */
export const BETWEEN_FILES = "\0";

const piped = (bytes: BlobPart, through: CompressionStream | DecompressionStream) =>
  new Blob([bytes]).stream().pipeThrough(through);

export async function pack(text: string): Promise<string> {
  const bytes = new Uint8Array(await new Response(piped(text, new CompressionStream("deflate"))).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Anybody can write a link, so it stops as soon as the text is past the limit. */
export async function unpack(packed: string, mostMegabytes: number): Promise<string> {
  if (packed.length > MOST_LETTERS) throw new Refusal("this link is longer than any that Grapeshot makes");
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > mostMegabytes * 1e6) controller.error(new RangeError());
      else controller.enqueue(chunk);
    },
  });
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
    const unpacked = await new Response(
      piped(bytes, new DecompressionStream("deflate")).pipeThrough(limit),
    ).arrayBuffer();
    return new TextDecoder("utf-8", { fatal: true }).decode(unpacked);
  } catch {
    if (size > mostMegabytes * 1e6) throw new Refusal(`what this link holds is over the limit of ${mostMegabytes} MB`);
    throw new Refusal("this link has been cut short or changed on its way; ask for it again, or for the file instead");
  }
}
