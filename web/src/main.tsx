import { render } from "preact";
import { App } from "./App";
import { host } from "./host/host";
import { socketTransport } from "./host/socket";
import { report } from "./ui/notice";

host.onTrouble = report;
host.connect(socketTransport);
render(<App />, document.body);
