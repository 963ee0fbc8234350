import { FigureDetails } from "../table/FigureDetails";
import { PlaceDetails, placeAt } from "../table/PlaceDetails";
import { VesselDetails } from "../table/VesselDetails";
import { IconButton } from "../ui/Icon";
import { sidesOf } from "../ui/sides";
import type { Controls } from "./controls";
import { Outlook } from "./Outlook";
import { SupportButtons } from "./Support";

/** What is pointed at, and what the host says of the order there. */
export function subjectOf(controls: Controls) {
  const { session, command, forecast, hand } = controls;
  const [spot, preview, intent] = [command.pointer.value, controls.preview.value, forecast.intent.value];
  const pointed = session.playing.value || hand.tool.value !== "orders" ? undefined : spot;
  const order = intent?.order;
  // A figure on a deck stands for its vessel, unless the order is about the figure.
  const atHull = (order?.target_vessel ?? order?.to) !== undefined && pointed?.vessel;
  const figure = atHull ? undefined : pointed?.figure;
  const vessel = order?.target === undefined ? pointed?.vessel : undefined;
  const lying = pointed && !figure ? placeAt(session.stage.scene.value, pointed.at) : undefined;
  const touched = (spot?.by === "touch" && command.intent.value !== undefined) || command.proposed.value !== undefined;
  return { spot, preview, intent, figure, vessel, lying, awaitsTap: touched && preview !== undefined };
}

type Props = { controls: Controls; subject: ReturnType<typeof subjectOf> };

export function PreviewBody({ controls, subject: { spot, preview, intent, figure, vessel, lying } }: Props) {
  const { board, stage } = controls.session;
  const proposed = controls.command.proposed.value;
  return (
    <>
      {vessel && <VesselDetails vessel={vessel} board={board} />}
      {lying && <PlaceDetails place={lying} />}
      {figure && <FigureDetails figure={figure} board={board} scene={stage.scene.value} />}
      {preview && <Outlook preview={preview} offer={intent?.offer} sides={sidesOf(board)} />}
      {proposed?.hint && <p class="quiet">{proposed.hint}</p>}
      {spot?.by === "touch" && intent?.order.target !== undefined && <SupportButtons controls={controls} />}
    </>
  );
}

/** For a finger, which cannot point without pressing. */
export function ConfirmButtons({ controls: { command, hand }, subject: { preview, intent, awaitsTap } }: Props) {
  const mayGive = awaitsTap && intent?.offer && !preview?.refusal;
  const goVia = () => {
    command.addWaypoint();
    hand.point(undefined);
  };
  return (
    <div class="confirm">
      {mayGive && (
        <button type="button" class="button primary" onClick={() => command.give(intent)}>
          {intent.offer?.label} {!command.proposed.value && <small>or tap there again</small>}
        </button>
      )}
      {mayGive && command.mayGoVia.value && (
        <button type="button" class="button" title="Make this a waypoint, and go on from it" onClick={goVia}>
          Via
        </button>
      )}
      <IconButton icon="close" label="Cancel" onClick={() => hand.point(undefined)} />
    </div>
  );
}
