import type { Problem } from "../protocol";
import { capitalised } from "../ui/words";

/** Problems or notices about a file, with their lines. A roster's lines are its rows. */
export function FileProblems({ problems, line, kind }: { problems: Problem[]; line: string; kind: string }) {
  return (
    <ul class={`file-problems ${kind}`}>
      {problems.map((problem, i) => (
        <li key={i}>
          <b>
            {[problem.file, problem.line > 0 && `${line} ${problem.line}`, problem.field].filter(Boolean).join(", ")}
          </b>{" "}
          {capitalised(problem.message)}
        </li>
      ))}
    </ul>
  );
}
