import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Symbols } from "./art/Symbols";
import { StartPage } from "./assistant/StartPage";
import { EditorPage } from "./editor/EditorPage";
import { NewScenario } from "./editor/NewScenario";
import { FrontPage } from "./front/FrontPage";
import { HandoutsPage } from "./handouts/HandoutsPage";
import { host } from "./host/host";
import { token } from "./host/tokens";
import { LabPage } from "./lab/LabPage";
import { MatchPage } from "./match/MatchPage";
import { NoEntry } from "./multiplayer/NoEntry";
import { OddsPage } from "./odds/OddsPage";
import { ReplayPage } from "./replay/ReplayPage";
import { ReportPage } from "./report/ReportPage";
import { decoded, route } from "./route";
import { RulesPage } from "./rules/RulesPage";
import { SharedPage } from "./share/SharedPage";
import { Notices } from "./ui/Notices";
import { Waiting } from "./ui/Waiting";

function GuestsPage({ match }: { match: string }) {
  const [, , page, line] = route.value;
  if (page === "report") return <ReportPage match={match} />;
  return page === "replay" ? <ReplayPage match={match} line={Number(line)} /> : <MatchPage match={match} />;
}

function Page() {
  const [identity, [page, name, line]] = [host.identity.value, route.value];
  if (page === "odds") return <OddsPage />;
  if (host.link.value === "barred") return <NoEntry />;
  if (!identity) return <Waiting />;
  if (page === "join") return identity.match ? <GuestsPage match={identity.match} /> : <NoEntry />;
  if (page === "match" && name) return <MatchPage key={name} match={name} />;
  if (page === "replay" && name) return <ReplayPage key={name} match={name} line={Number(line)} />;
  if (page === "report" && name) return <ReportPage key={name} match={name} />;
  if (page === "assistant") return <StartPage scenario={decoded(name)} />;
  if (page === "handouts" && name) return <HandoutsPage key={location.hash} address={route.value.slice(1)} />;
  if (page === "lab") return <LabPage named={decoded(name)} />;
  if (page === "rules" && name) return <RulesPage key={name} game={name} />;
  if (page === "shared") return <SharedPage key={location.hash} kind={name} packed={line} />;
  if (page === "editor") return name ? <EditorPage key={name} scenario={name} /> : <NewScenario />;
  return <FrontPage />;
}

const AT_A_GAME = ["join", "match", "replay", "report"];

export function App({ warnings }: { warnings?: ComponentChildren }) {
  const [page = "", name] = route.value;
  const atGame = AT_A_GAME.includes(page) && Boolean(name);
  useEffect(() => {
    if (!atGame) host.closeGame();
  }, [atGame]);
  return (
    <>
      <Symbols />
      <Page key={token.value} />
      <Notices>{warnings}</Notices>
    </>
  );
}
