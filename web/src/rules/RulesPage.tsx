import { links } from "../route";
import { useTitle } from "../ui/useTitle";
import { Rulebook } from "./Rulebook";

export function RulesPage({ game }: { game: string }) {
  useTitle("Rules");
  return (
    <main class="rules-page paper">
      <div class="panel-head">
        <h1>Rules</h1>
        <a class="button" href={links.front}>
          Front page
        </a>
      </div>
      <Rulebook game={game} />
    </main>
  );
}
