// Prints a page to PDF, and reads back what reached the paper.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

const POINTS_A_MM = 72 / 25.4;
/** What the handouts leave for the printer, less a little for a letter's overhang. */
const MARGIN = 9 * POINTS_A_MM;
/** The page's number is below this. */
const FOOT = 12 * POINTS_A_MM;
const ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

/** Lines break anywhere, and a ligature is read back as one letter. */
export const squeezed = (text) => text.normalize("NFKC").replace(/[\s\u00ad]/g, "");

/** Each page's size, words and text, without its number. */
export async function printed(page, format) {
  const input = await page.pdf({ format });
  const boxes = execFileSync("pdftotext", ["-raw", "-bbox", "-", "-"], { input, encoding: "utf8", maxBuffer: 1 << 28 });
  return [...boxes.matchAll(/<page width="(.+?)" height="(.+?)">(.*?)<\/page>/gs)].map(([, width, height, content]) => {
    const words = [...content.matchAll(/<word xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">(.*?)<\/word>/g)]
      .map(([, left, top, right, bottom, text]) => ({
        ...{ left: +left, top: +top, right: +right, bottom: +bottom },
        text: text.replace(/&(\w+);/g, (_, name) => ENTITIES[name]),
      }))
      .filter(({ top, text }) => !(top > height - FOOT && /^\d+$/.test(text)));
    return { width: +width, height: +height, words, text: squeezed(words.map(({ text }) => text).join("")) };
  });
}

/** Runs in the page: whatever sticks out of its sheet, card, cell or picture. */
function spills(sheets) {
  const frames = ".sheet, .roster, .cuts > li, .columns > *, .ship > div, td, th, .map > svg";
  const found = [];
  const check = (box, inner, outer) => {
    const frame = outer.getBoundingClientRect();
    const out = Math.max(
      frame.left - box.left,
      box.right - frame.right,
      (frame.top - box.top) / 4,
      (box.bottom - frame.bottom) / 4,
    );
    if (box.width > 0 && out > 1.5)
      found.push(
        `${inner.nodeName} "${inner.textContent.trim().slice(0, 40)}" is out of its ${outer.nodeName}.${outer.getAttribute("class")}`,
      );
  };
  for (const element of sheets.querySelectorAll(".sheet *")) {
    const isDrawing = element.ownerSVGElement && element.nodeName !== "text";
    if (isDrawing) continue;
    check(element.getBoundingClientRect(), element, element.parentElement.closest(frames));
    for (const text of [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE)) {
      const range = new Range();
      range.selectNode(text);
      check(range.getBoundingClientRect(), text, element.closest(frames));
    }
  }
  return found;
}

export async function assertNothingSpills(page) {
  await page.emulateMedia({ media: "print" });
  assert.deepEqual(await page.locator(".sheets").evaluate(spills), []);
  await page.emulateMedia({ media: null });
}

const letters = (text) => {
  const counts = {};
  for (const letter of text) counts[letter] = (counts[letter] ?? 0) + 1;
  return counts;
};

/** Every letter of the document is on paper, inside the margins, and Chromium has not shrunk it to fit. */
export async function assertNothingClipped(page, pages) {
  for (const [index, { width, height, words }] of pages.entries()) {
    assert.ok(words.length > 0, `page ${index + 1} is blank`);
    const outside = words.filter(
      ({ left, top, right, bottom }) => Math.min(left, top, width - right, height - bottom) < MARGIN,
    );
    assert.deepEqual(outside, [], `page ${index + 1}`);
  }
  const [{ words, width }] = pages;
  const span = Math.max(...words.map(({ right }) => right)) - Math.min(...words.map(({ left }) => left));
  assert.ok(Math.abs(span / POINTS_A_MM - 189) < 1, `the first sheet is ${span} of ${width} points wide`);

  const written = await page.locator(".sheet:not([hidden])").allTextContents();
  const onPaper = letters(pages.map(({ text }) => text).join(""));
  const lost = Object.entries(letters(squeezed(written.join("")))).filter(
    ([letter, count]) => !(onPaper[letter] >= count),
  );
  assert.deepEqual(lost, []);
}
