// Where things lie on the page.
import assert from "node:assert/strict";

const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

export const boxesOf = (page, selector) =>
  page
    .locator(selector)
    .evaluateAll((all) => all.map((one) => ({ ...one.getBoundingClientRect().toJSON(), text: one.textContent })));

/** The words of those elements that overlap one of the `others`. */
export async function overlapping(page, selector, others) {
  const [boxes, rest] = [await boxesOf(page, selector), await boxesOf(page, others)];
  assert.ok(boxes.length > 0 && rest.length > 0);
  return boxes.filter((box) => rest.some((other) => overlap(box, other))).map(({ text }) => text);
}
