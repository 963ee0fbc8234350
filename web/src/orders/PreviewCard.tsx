import { add, distance, type Point, resample, scale } from "../geometry/points";
import { footprint } from "../geometry/poses";
import type { Pose } from "../protocol";
import { FigureDetails } from "../table/FigureDetails";
import { FloatingCard } from "../table/FloatingCard";
import { PlaceDetails, placeAt } from "../table/PlaceDetails";
import { VesselDetails } from "../table/VesselDetails";
import { IconButton } from "../ui/Icon";
import { sidesOf } from "../ui/sides";
import type { Controls } from "./controls";
import { Outlook } from "./Outlook";
import { SupportButtons } from "./Support";

/** The card keeps clear of a figure's comrades within this many inches, who may be pointed at next. */
const HUDDLE = 4;
const BUTTON_ROOM_PX: Point = [130, 50];

/** The pointed figure, and what a click there would do. */
export function PreviewCard({ controls }: { controls: Controls }) {
  const { session, camera, command, forecast, hand } = controls;
  const [spot, preview, intent] = [command.pointer.value, controls.preview.value, forecast.intent.value];
  const pointed = session.playing.value || hand.tool.value !== "orders" ? undefined : spot;
  const order = intent?.order;
  // A figure on a deck stands for its vessel, unless the order is about the figure.
  const atHull = (order?.target_vessel ?? order?.to) !== undefined && pointed?.vessel;
  const [figure, vessel] = [
    atHull ? undefined : pointed?.figure,
    order?.target === undefined ? pointed?.vessel : undefined,
  ];
  const scene = session.stage.scene.value;
  const lying = pointed && !figure ? placeAt(scene, pointed.at) : undefined;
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
      {vessel && <VesselDetails vessel={vessel} board={session.board} />}
      {lying && <PlaceDetails place={lying} />}
      {figure && <FigureDetails figure={figure} board={session.board} scene={scene} />}
      {preview && <Outlook preview={preview} offer={intent?.offer} sides={sidesOf(session.board)} />}
      {spot?.by === "touch" && order?.target !== undefined && <SupportButtons controls={controls} />}
      {spot?.by === "touch" && aimed && preview && (
        <div class="confirm">
          {intent?.offer && !preview.refusal && (
            <button type="button" class="button primary" onClick={() => command.give(intent)}>
              {intent.offer.label} <small>or tap there again</small>
            </button>
          )}
          <IconButton icon="close" label="Cancel" onClick={() => hand.point(undefined)} />
        </div>
      )}
    </FloatingCard>
  );
}
