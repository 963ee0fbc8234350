import { effect, signal } from "@preact/signals";
import { type Box, bounds, overlap } from "../geometry/points";
import type { Camera } from "../table/camera";
import type { Stage } from "./stage";

/** A figure is partly hidden when its middle is this many inches from a caption. */
const FIGURE_REACH = 0.7;

/** The part of the window that a card covers, when it is so many pixels down its lane. */
function boxIn(lane: HTMLElement, card: HTMLElement, down = card.offsetTop): Box {
  const [left, top] = [lane.offsetLeft + card.offsetLeft, lane.offsetTop + down];
  return { left, top, right: left + card.offsetWidth, bottom: top + card.offsetHeight };
}

/** Where the captions would lie in the window, at the top of their lane and at its foot. */
function placesIn(lane: HTMLElement, captions: HTMLElement): [Box, Box] {
  return [boxIn(lane, captions, 0), boxIn(lane, captions, lane.offsetHeight - captions.offsetHeight)];
}

/**
 * Moves the captions to the other end of their lane whenever they would hide less of the action there, until the
 * returned function is called.
 */
export function dodgeAction(lane: HTMLElement, captions: HTMLElement, stage: Stage, camera: Camera): () => void {
  const places = signal(placesIn(lane, captions));
  const findAnnouncement = () => {
    const card = captions.querySelector<HTMLElement>(".announcements");
    camera.announcement.value = card ? boxIn(lane, card) : undefined;
  };
  const observer = new ResizeObserver(() => {
    places.value = placesIn(lane, captions);
    findAnnouncement();
  });
  observer.observe(lane);
  observer.observe(captions);
  const stop = effect(() => {
    const view = camera.view.value;
    const action = [...camera.watched.value, ...stage.stirring.value.map(({ at }) => at)];
    const boxes = action.map((at) => bounds([view.apply(at)], FIGURE_REACH * view.k));
    const hiddenBy = (place: Box) => boxes.filter((box) => overlap(box, place)).length;
    const [high, low] = [hiddenBy(places.value[0]), hiddenBy(places.value[1])];
    const [here, there] = lane.classList.contains("low") ? [low, high] : [high, low];
    if (there >= here) return;
    lane.classList.toggle("low");
    findAnnouncement();
  });
  return () => {
    observer.disconnect();
    stop();
  };
}
