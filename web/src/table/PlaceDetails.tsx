import { distance, nearest, type Point } from "../geometry/points";
import type { Scene } from "../protocol";
import { capitalised } from "../ui/words";

/** In inches. */
const REACH = 0.9;

interface Place {
  at: Point;
  name: string;
  note: string;
}

/** The thing that lies at a point, the stunt to be tried there, or the work that is under way. */
export function placeAt({ things, sites, stunts }: Scene, point: Point): Place | undefined {
  const places: Place[] = [
    ...things.filter(({ bearer }) => bearer === undefined),
    ...stunts.map(({ at, name, text }) => ({ at, name, note: text })),
    ...sites.map(({ at, label, done, needed }) => ({
      at,
      name: label,
      note: needed > 0 ? `${done} of ${needed}` : "",
    })),
  ];
  const place = nearest(places, ({ at }) => distance(at, point));
  return place && distance(place.at, point) <= REACH ? place : undefined;
}

export function PlaceDetails({ place: { name, note } }: { place: Place }) {
  return (
    <div class="figure-details">
      <h2>{capitalised(name)}</h2>
      <p class="quiet">{capitalised(note)}</p>
    </div>
  );
}
