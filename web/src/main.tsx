import { render } from "preact";

render(<h1>Grapeshot</h1>, document.body);
