import type { Stage } from "../playback/stage";

/** What all must keep in mind, such as a countdown. */
export function Reminders({ stage }: { stage: Stage }) {
  return (
    <div class="reminders" role="status">
      {stage.scene.value.notices.map((notice) => (
        <p key={notice} class="paper">
          {notice}
        </p>
      ))}
    </div>
  );
}
