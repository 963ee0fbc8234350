// Does on the page what a lesson's steps say.
import { following } from "../cli/learner.mjs";

export const stepShown = (page) => page.getByRole("region", { name: "Lesson" }).getByRole("heading").innerText();

const outlineShown = (page) =>
  page.locator(".lesson-mark").evaluateAll((marks) =>
    marks.flatMap((mark) => {
      const { x, y, width, height } = mark.getBBox();
      return [
        [x, y],
        [x + width, y + height],
      ];
    }),
  );

/** A finger's first tap only previews. */
async function press(player, place) {
  if (!(await player.page.evaluate(() => matchMedia("(pointer: coarse)").matches))) return player.click(place);
  await player.tap(place);
  await player.tap(place);
}

async function carryOut(player, { offer, to, figures }) {
  const { page } = player;
  if (offer.main) return page.locator(".command-bar .main").click();
  const isPickedOut = figures?.length === 1 && offer.figures.length > 1;
  if (isPickedOut) await player.click(player.figure(figures[0]).at);
  // An order that is the only one of its kind has no button.
  const button = page.locator(".command-bar .offer").filter({ hasText: offer.label }).first();
  if (await button.isVisible()) await button.click();
  if (offer.aim === "ground") await press(player, player.groundNear(to, 0.9));
  if (offer.aim === "figure") await press(player, player.figure(offer.targets[0]).at);
  if (offer.aim === "vessel") await press(player, player.vessel(offer.target_vessels[0]).pose.at);
}

/** Plays to the end, or `until` that step. It gives the titles of the steps that it was shown. */
export async function followLesson(player, { until, beforeOrder } = {}) {
  const titles = new Set();
  while (!player.view.outcome) {
    const step = { title: await stepShown(player.page), outline: await outlineShown(player.page) };
    titles.add(step.title);
    if (step.title === until) break;
    await beforeOrder?.(step);
    const { prompt, scene } = player.view;
    await player.answer(() => carryOut(player, following(step, prompt, scene, player.board)));
  }
  return [...titles];
}
