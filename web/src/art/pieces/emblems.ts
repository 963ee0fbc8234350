import type { Emblem } from "../../protocol";
import { disc, star } from "../svg";

/** Path data in a square from -10 to 10, to be filled by the even-odd rule. */
export const EMBLEMS: Record<Emblem, string> = {
  skull: `M0 -9.5C5.4 -9.5 8.6 -6 8.6 -1.6C8.6 1.6 7 3.6 5 4.6V9H2.6V6.4H1.2V9H-1.2V6.4H-2.6V9H-5V4.6C-7 3.6 -8.6 1.6 -8.6 -1.6C-8.6 -6 -5.4 -9.5 0 -9.5Z${disc([-3.6, -1.4], 2.5)}${disc([3.6, -1.4], 2.5)}M0 1.4L1.4 4.2H-1.4Z`,
  anchor: `M-1.4 -4.3A3.1 3.1 0 1 1 1.4 -4.3V-3.4H5V-1H1.4V6.4C3.6 6 5.4 4.8 6.2 3.4L4.4 2.6L9.2 -.2L9.8 5L8.2 4.4C6.8 7.6 3.4 8.6 0 10.2C-3.4 8.6 -6.8 7.6 -8.2 4.4L-9.8 5L-9.2 -.2L-4.4 2.6L-6.2 3.4C-5.4 4.8 -3.6 6 -1.4 6.4V-1H-5V-3.4H-1.4Z${disc([0, -7], 1.2)}`,
  crown: "M-9.6 -6L-4.6 -.8L0 -8.6L4.6 -.8L9.6 -6L7.4 4H-7.4ZM-7.4 5.4H7.4V8H-7.4Z",
  star: star([0, 0.8], 5, 10.6, 4.4),
  moon: "M4 -8.6A9.4 9.4 0 1 0 8.8 3.6A7.2 7.2 0 0 1 4 -8.6Z",
  diamond: "M0 -10L7.8 0L0 10L-7.8 0Z",
  heart: "M0 9.4C-4 5.6 -9.2 2 -9.2 -3C-9.2 -9 -2 -9.8 0 -4.6C2 -9.8 9.2 -9 9.2 -3C9.2 2 4 5.6 0 9.4Z",
  cross: "M-4 -9.2H4L2 -2L9.2 -4V4L2 2L4 9.2H-4L-2 2L-9.2 4V-4L-2 -2Z",
};
