import { emblems } from "../../../../data/symbols.json";
import type { Emblem } from "../../protocol";

/** Path data in a square from -10 to 10, to be filled by the even-odd rule. The handouts draw them too. */
export const EMBLEMS: Record<Emblem, string> = emblems;
