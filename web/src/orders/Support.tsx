import { place, star } from "../art/svg";
import type { Controls } from "./controls";

type Props = { controls: Controls };

/** Letters, since figures may have numbers in their names. */
const letter = (index: number) => (index + 10).toString(36).toUpperCase();

/** A button for each friend who could join in an attack, lettered as on the table. */
export function SupportButtons({ controls: { session, command, forecast, hand } }: Props) {
  const support = forecast.support.value;
  if (!support) return null;
  const { figures } = session.stage.scene.value;
  const toggle = (id: number) => {
    command.excuse(id);
    hand.point(support.spot);
  };
  return (
    <fieldset class="support" aria-label="Supporters">
      Supporters
      {support.helpers.map((id, i) => (
        <button
          key={id}
          type="button"
          aria-label={`Supporter ${letter(i)}, ${figures.find((figure) => figure.id === id)?.name}`}
          aria-pressed={!command.without.value.includes(id)}
          title="Leave out, or let back in"
          onClick={() => toggle(id)}
        >
          {letter(i)}
        </button>
      ))}
    </fieldset>
  );
}

/** Letters the friends who could join in, and flags the enemies who could answer. */
export function SupportMarks({ controls: { session, command, forecast, preview } }: Props) {
  const [helpers, threats] = [forecast.support.value?.helpers ?? [], preview.value?.threats ?? []];
  return (
    <>
      {session.stage.figures.value.map(({ id, at, radius }) => {
        const placed = place(at, 0, radius / 10);
        if (threats.includes(id)) {
          return (
            <g key={id} class="threat" transform={placed}>
              <path d={star([9, -11], 9, 9, 6.2)} />
              <text x={9} y={-7.4}>
                !
              </text>
            </g>
          );
        }
        if (!helpers.includes(id)) return null;
        return (
          <g key={id} class={command.without.value.includes(id) ? "helper excused" : "helper"} transform={placed}>
            <circle cx={9} cy={-10} r={6.6} />
            <text x={9} y={-6.6}>
              {letter(helpers.indexOf(id))}
            </text>
          </g>
        );
      })}
    </>
  );
}
