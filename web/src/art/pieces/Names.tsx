import { add, boxAbout, type Point } from "../../geometry/points";
import type { FigureLook } from "../../protocol";
import { place } from "../svg";

/** In inches. The type is set at 20 and scaled, since browsers space tiny fonts badly. */
const HEIGHT = 0.52;
const LETTER = 0.22;

/** Each name goes where it hides no other figure or name. In a crowd, pointing gives the name. */
function namesOf(figures: FigureLook[]) {
  const written: { id: number; name: string; at: Point; half: number }[] = [];
  for (const { id, name, at, radius, named, fallen } of figures) {
    if (!named || fallen) continue;
    const half = (name.length * LETTER) / 2;
    const hides = ([x, y]: Point, other: Point, wide: number, high: number) =>
      Math.abs(x - other[0]) < half + wide && Math.abs(y - other[1]) < high;
    const clear = [radius + HEIGHT, -radius - 1.2 * HEIGHT]
      .map((drop) => add(at, [0, drop]))
      .find(
        (spot) =>
          !written.some((other) => hides(spot, other.at, other.half, HEIGHT)) &&
          !figures.some((other) => hides(spot, other.at, 0, other.radius)),
      );
    if (clear) written.push({ id, name, at: clear, half });
  }
  return written;
}

export const nameBoxes = (figures: FigureLook[]) =>
  namesOf(figures).map(({ at, half }) => boxAbout(at, [2 * half, HEIGHT]));

export function Names({ figures }: { figures: FigureLook[] }) {
  return (
    <g>
      {namesOf(figures).map(({ id, name, at }) => (
        <text key={id} class="map-label figure-name" transform={place(at, 0, HEIGHT / 20)} font-size={20}>
          {name}
        </text>
      ))}
    </g>
  );
}
