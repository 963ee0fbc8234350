import { render } from "preact";
import { App } from "./App";
import { keepAlive } from "./host/heartbeat";
import { host } from "./host/host";
import { socketTransport } from "./host/socket";
import { followLinks } from "./host/tokens";
import { report } from "./ui/notice";

host.onTrouble = report;
followLinks();
host.connect(socketTransport);
keepAlive();
render(<App />, document.body);
