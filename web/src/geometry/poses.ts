import type { Pose, VesselLook } from "../protocol";
import { add, between, distance, type Point, polar, subtract } from "./points";

/** In an animation, turning this many degrees takes as long as moving an inch. */
const DEGREES_AN_INCH = 20;
/** A battery has no hull, and takes up this much round each gun. */
const GUN_ROOM = 0.8;

const turned = ([x, y]: Point, degrees: number) => add(polar(degrees, x), polar(degrees + 90, y));

/** Where a place on a deck is on the table. */
export const onTable = ({ at, heading }: Pose, place: Point) => add(at, turned(place, heading));

/** Where something on a deck comes to, when the vessel goes from one pose to another. */
export const carried = (at: Point, from: Pose, to: Pose) => onTable(to, turned(subtract(at, from.at), -from.heading));

/** The shorter way round, clockwise if positive. */
export const swing = (from: Pose, to: Pose) => ((((to.heading - from.heading) % 360) + 540) % 360) - 180;

export const stretches = (course: Pose[]) => course.slice(1).map((to, i): [Pose, Pose] => [course[i] ?? to, to]);

const effort = ([from, to]: [Pose, Pose]) => distance(from.at, to.at) + Math.abs(swing(from, to)) / DEGREES_AN_INCH;

/** A course's length in inches, with an allowance for each turn. */
export const courseLength = (course: Pose[]) => stretches(course).reduce((sum, leg) => sum + effort(leg), 0);

export function poseAlong(course: Pose[], share: number): Pose | undefined {
  let left = share * courseLength(course);
  for (const [from, to] of stretches(course)) {
    const length = effort([from, to]);
    if (left < length) {
      return { at: between(from.at, to.at, left / length), heading: from.heading + (swing(from, to) * left) / length };
    }
    left -= length;
  }
  return course.at(-1);
}

/** Its outline about its own centre. */
export function deckOf({ outline, guns }: VesselLook): Point[] {
  if (outline.length > 0) return outline;
  const half = Math.max(0, ...guns.map(({ at }) => Math.abs(at[1]))) + GUN_ROOM;
  return [
    [-GUN_ROOM, -half],
    [GUN_ROOM, -half],
    [GUN_ROOM, half],
    [-GUN_ROOM, half],
  ];
}

/** Its outline on the table. */
export const footprint = (vessel: VesselLook, pose = vessel.pose) => deckOf(vessel).map((at) => onTable(pose, at));
