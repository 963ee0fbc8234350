import { type Changes, settingsOf } from "../front/settings";
import type { Player, SettingLook, StartTrial } from "../protocol";

export type Question = "fair" | "even" | "sweep" | "balance";

/** What the form holds. Numbers stay as they were typed. */
export interface Plan {
  question: Question;
  variable: string;
  values: string;
  low: string;
  high: string;
  options: Changes;
  bots: Player[];
  rotate: boolean;
  untilClear: boolean;
  games: string;
  seed: string;
  nodes: string;
}

function splitOnce(text: string, at: string): [string, string] {
  const place = text.indexOf(at);
  return place < 0 ? [text, ""] : [text.slice(0, place), text.slice(place + at.length)];
}

/** The form as it was for that trial, or else as it starts. */
export function planOf(asked?: StartTrial): Plan {
  const [variable, values] = splitOnce(asked?.sweep ?? asked?.vary ?? "", "=");
  const [low, high] = splitOnce(asked?.vary ? values : "", "..");
  return {
    question: asked?.sweep ? "sweep" : asked?.vary ? "balance" : asked?.even_up ? "even" : "fair",
    variable,
    values: asked?.sweep ? values.replaceAll(",", ", ") : "",
    low,
    high,
    options: Object.fromEntries(asked?.settings.map((setting) => splitOnce(setting, "=")) ?? []),
    bots: asked?.bots ?? [],
    rotate: asked?.rotate ?? false,
    untilClear: asked?.until_clear ?? true,
    games: String(asked?.games ?? 1000),
    seed: String(asked?.seed ?? 1),
    nodes: String(asked?.nodes ?? ""),
  };
}

export const botsIn = ({ bots }: Plan, sides: number) =>
  Array.from({ length: sides }, (_, side) => bots[side] ?? "regular");

export const valuesIn = ({ values }: Plan) => values.split(/[\s,;]+/).filter(Boolean);

export function requestOf(scenario: string, plan: Plan, sides: number): StartTrial {
  const { question, variable, low, high, games, seed, nodes } = plan;
  const bots = botsIn(plan, sides);
  return {
    scenario,
    settings: settingsOf(plan.options),
    bots,
    rotate: plan.rotate && new Set(bots).size > 1,
    even_up: question === "even",
    until_clear: plan.untilClear,
    second_opinion: false,
    games: Number(games),
    seed: Number(seed),
    nodes: nodes && bots.includes("veteran") ? Number(nodes) : undefined,
    sweep: question === "sweep" ? `${variable}=${valuesIn(plan).join(",")}` : undefined,
    vary: question === "balance" ? `${variable}=${low}..${high}` : undefined,
  };
}

/** Values to start from: the present one, which the others are compared with, and one to each side. */
export function suggestions({ name, value }: SettingLook, choices?: string[]): Partial<Plan> {
  if (choices) {
    const values = [...new Set([String(value), ...choices])];
    return { variable: name, values: values.join(", "), low: choices[0], high: choices.at(-1) };
  }
  const now = Number(value);
  const step = Math.max(1, Math.round(Math.abs(now) / 4));
  const moved = (steps: number) => Number((now + steps * step).toFixed(3));
  const least = Math.min(now, 1);
  const values = [now, moved(-1), moved(1)].filter((one) => one >= least);
  return { variable: name, values: values.join(", "), low: `${Math.max(least, moved(-3))}`, high: `${moved(3)}` };
}
