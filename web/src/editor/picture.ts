import { signal } from "@preact/signals";
import { type DBSchema, openDB } from "idb";
import { Refusal } from "../host/host";
import { report } from "../ui/notice";

interface Schema extends DBSchema {
  pictures: { key: string; value: string };
}

/** Enough to trace from, and small enough to keep. */
const LONGEST_SIDE_PX = 2000;

const database = () =>
  openDB<Schema>("grapeshot-pictures", 1, { upgrade: (opened) => void opened.createObjectStore("pictures") });

/** As a `data:` address, which is the only kind that the page's policy lets it make. */
function redrawn(image: ImageBitmap | HTMLImageElement, turned: boolean): string {
  const scale = Math.min(1, LONGEST_SIDE_PX / Math.max(image.width, image.height));
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  const canvas = Object.assign(
    document.createElement("canvas"),
    turned ? { width: height, height: width } : { width, height },
  );
  const pen = canvas.getContext("2d");
  if (!pen) throw new Refusal("This browser cannot draw the picture.");
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  if (turned) pen.setTransform(0, 1, -1, 0, height, 0);
  pen.drawImage(image, 0, 0, width, height);
  return canvas.toDataURL("image/jpeg", 0.9);
}

/** A photo or a sketch to trace a table from. It is kept in this browser, and is no part of the scenario. */
export class Picture {
  readonly address = signal<string | undefined>(undefined);
  readonly strength = signal(0.55);

  constructor(private readonly scenario: string) {
    // A browser that stores nothing has no picture to give back.
    database()
      .then((opened) => opened.get("pictures", scenario))
      .then(
        (stored) => {
          this.address.value ??= stored;
        },
        () => {},
      );
  }

  async open(file: File) {
    const image = await createImageBitmap(file).catch(() => {
      throw new Refusal(`“${file.name}” is not a picture that this browser can read. Try a JPEG or a PNG.`);
    });
    this.set(redrawn(image, false));
  }

  async turn() {
    const image = Object.assign(new Image(), { src: this.address.peek() ?? "" });
    await image.decode();
    this.set(redrawn(image, true));
  }

  set(address: string | undefined) {
    this.address.value = address;
    database()
      .then(async (opened) => {
        await (address ? opened.put("pictures", address, this.scenario) : opened.delete("pictures", this.scenario));
      })
      .catch(() => report(new Refusal("This browser will forget the picture when the page is closed.")));
  }
}
