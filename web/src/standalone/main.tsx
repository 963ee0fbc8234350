// The page of the static site and of the single file, whose host is a worker.
import games from "grapeshot:games";
import { render } from "preact";
import { App } from "../App";
import { keepAlive } from "../host/heartbeat";
import { host } from "../host/host";
import { report } from "../ui/notice";
import { WORKER_TOKEN } from "../worker/messages";
import { keepOffline } from "./offline";
import { engineFailure, workerTransport } from "./transport";
import { Warnings } from "./Warnings";
import { packedEngine } from "./workers";

const HEAD_START_MS = 100;

function Stopped({ failure }: { failure: string }) {
  return (
    <main class="waiting">
      <h1>Grapeshot has stopped</h1>
      <p>Your stored games are safe. It needs Chrome or Edge 110, Firefox 121, Safari 16.4, or a later one.</p>
      <p class="quiet">{failure}</p>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        Try again
      </button>
    </main>
  );
}

const Standalone = () =>
  engineFailure.value === undefined ? <App warnings={<Warnings />} /> : <Stopped failure={engineFailure.value} />;

host.isInBrowser = true;
host.onTrouble = report;
host.games = JSON.parse(games);
host.signIn(WORKER_TOKEN);
host.identity.value = { role: "host" };
host.connect(workerTransport);
keepAlive();
// The engine takes longer to start than the page to draw, so if it is at hand its worker gets it first.
const pause = new Promise((resolve) => setTimeout(resolve, HEAD_START_MS));
Promise.race([packedEngine, pause])
  .catch(() => undefined)
  .then(() => render(<Standalone />, document.body));
// The service worker fetches the engine too, and should not compete with the page for it.
packedEngine.then(keepOffline, () => undefined);
