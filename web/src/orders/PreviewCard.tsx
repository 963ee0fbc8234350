import { add, distance, type Point, resample, scale } from "../geometry/points";
import { footprint } from "../geometry/poses";
import type { Pose } from "../protocol";
import { FloatingCard } from "../table/FloatingCard";
import type { Controls } from "./controls";
import { ConfirmButtons, PreviewBody, subjectOf } from "./PreviewBody";

/** The card keeps clear of a figure's comrades within this many inches, who may be pointed at next. */
const HUDDLE = 4;
const BUTTON_ROOM_PX: Point = [130, 50];

/** The pointed figure, and what a click there would do. */
export function PreviewCard({ controls }: { controls: Controls }) {
  const { session, camera, command } = controls;
  const subject = subjectOf(controls);
  const { spot, preview, intent, figure, vessel, lying } = subject;
  const [order, scene] = [intent?.order, session.stage.scene.value];
  if (!figure && !vessel && !lying && !preview) return null;

  const actors = scene.figures.filter(({ id }) => intent?.order.figures.includes(id)).map(({ at }) => at);
  const ends = preview?.ghosts.flatMap(({ path }) => path.slice(-1)) ?? [];
  const sighted = preview?.sights.flatMap(({ from, to }) => resample([from, to], 2)) ?? [];
  const comrades = scene.figures
    .filter(({ group, at }) => group === figure?.group && distance(at, figure.at) < HUDDLE)
    .map(({ at }) => at);
  const aimed = command.intent.value !== undefined || !preview;
  const hullOf = (id?: number, pose?: Pose) =>
    scene.vessels.flatMap((other) => (other.id === id ? footprint(other, pose) : []));
  const hulls = [
    ...hullOf(vessel?.id),
    ...(preview?.hulls.flatMap((ghost) => hullOf(ghost.vessel, ghost.course.at(-1))) ?? []),
  ];
  const involved = scene.figures.filter(({ id }) => preview?.helpers.includes(id) || preview?.threats.includes(id));
  const others = [...actors, ...sighted, ...hullOf(order?.vessel), ...involved.map(({ at }) => at)];
  // The card of a button on the table must not hide that button.
  const site = intent?.offer?.at;
  const button = site ? [-1, 1].map((way) => add(site, scale(BUTTON_ROOM_PX, way / camera.view.value.k))) : [];
  const places = spot && aimed ? [spot.at, ...ends, ...comrades, ...hulls] : [...others, ...hulls, ...button];
  return (
    <FloatingCard camera={camera} places={places} avoiding={others}>
      <PreviewBody controls={controls} subject={subject} />
      {subject.awaitsTap && <ConfirmButtons controls={controls} subject={subject} />}
    </FloatingCard>
  );
}
