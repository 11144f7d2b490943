import { render } from "preact";
import { App } from "./app.tsx";
import "@clawgate/channel-webchat/base.css";
import "@clawgate/channel-webchat/markdown.css";
import "./styles/shell.css";
import "./styles/controls.css";
import "./styles/lists.css";
import "./styles/overview.css";
import "./styles/session.css";

render(<App />, document.body);
