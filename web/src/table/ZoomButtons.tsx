import { IconButton } from "../ui/Icon";
import type { Camera } from "./camera";
import { ZOOM_STEP } from "./keys";

export function ZoomButtons({ camera }: { camera: Camera }) {
  return (
    <>
      <IconButton icon="plus" label="Zoom in" class="icon-button roomy" onClick={() => camera.zoomBy(ZOOM_STEP)} />
      <IconButton
        icon="minus"
        label="Zoom out"
        class="icon-button roomy"
        onClick={() => camera.zoomBy(1 / ZOOM_STEP)}
      />
      <IconButton icon="fit" label="Show the whole table" onClick={() => camera.fit()} />
    </>
  );
}
