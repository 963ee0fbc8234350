import { useLayoutEffect, useMemo } from "preact/hooks";
import { host } from "../host/host";
import { useAnswer } from "../host/useAnswer";
import { wantedClause } from "../panel/panel";
import { clauseElement, markdown } from "./markdown";
import { MarksKey } from "./marks";

export function Rulebook({ game }: { game: string }) {
  const { answer, failure } = useAnswer(() => host.ask({ type: "get_rulebooks", game }, "rulebooks"), game);
  const pages = useMemo(() => answer?.books.map(markdown), [answer]);
  const wanted = wantedClause.value;

  useLayoutEffect(() => {
    const clause = wanted && document.getElementById(clauseElement(wanted.id));
    if (!clause) return;
    clause.setAttribute("aria-current", "true");
    clause.scrollIntoView({ block: "start" });
    clause.focus({ preventScroll: true });
    return () => clause.removeAttribute("aria-current");
  }, [wanted, pages]);

  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it */}
      <article class="rulebook" tabIndex={0} aria-label="Rulebook">
        {failure ?? pages}
      </article>
      {answer && <MarksKey books={answer.books} />}
    </>
  );
}
