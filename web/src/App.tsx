import { Symbols } from "./art/Symbols";
import { FrontPage } from "./front/FrontPage";
import { MatchPage } from "./match/MatchPage";
import { ReplayPage } from "./replay/ReplayPage";
import { route } from "./route";
import { RulesPage } from "./rules/RulesPage";
import { Notices } from "./ui/Notices";

function Page() {
  const [page, name] = route.value;
  if (page === "match" && name) return <MatchPage key={name} match={name} />;
  if (page === "replay" && name) return <ReplayPage key={name} match={name} />;
  if (page === "rules" && name) return <RulesPage key={name} game={name} />;
  return <FrontPage />;
}

export function App() {
  return (
    <>
      <Symbols />
      <Page />
      <Notices />
    </>
  );
}
