import type { ComponentChildren } from "preact";

/** Round numbers from `least` to `most`, no more than about seven of them. */
export function ticks(least: number, most: number, steps = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000]): number[] {
  const step = steps.find((each) => (most - least) / each <= 6) ?? Math.ceil((most - least) / 6);
  const first = Math.ceil(least / step);
  return Array.from({ length: Math.floor(most / step) - first + 1 }, (_, i) => (first + i) * step);
}

interface PlotProps {
  label: string;
  /** The share at the top. */
  top: number;
  /** Each with its place, from 0 to 1. */
  marks: [place: number, label: string][];
  children: ComponentChildren;
}

/** Axes for chances. Their words are not part of the drawing, so they keep their size at any width. */
export function Plot({ label, top, marks, children }: PlotProps) {
  return (
    <div class="odds-plot" role="img" aria-label={label}>
      {ticks(0, top * 100, [1, 2, 5, 10, 25]).map((percent) => (
        <div key={percent} class="level" style={{ bottom: `${percent / top}%` }}>
          <span>{percent}%</span>
        </div>
      ))}
      {marks.map(([place, words]) => (
        <span key={words} class="notch" style={{ left: `${place * 100}%` }}>
          {words}
        </span>
      ))}
      {children}
    </div>
  );
}
