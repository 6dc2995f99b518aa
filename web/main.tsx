import "./styles/base.css";
import "./styles/parts.css";
import "./styles/tones.css";
import "./styles/overlays.css";
import "./styles/layout.css";
import { render } from "preact";
import { api } from "./api.ts";
import { onPaste } from "./intake.ts";
import { workOffline } from "./offline.ts";
import { App } from "./shell/app.tsx";

Object.assign(window, { debscope: api });
document.addEventListener("paste", onPaste);
// Without it the page still works, only not offline.
workOffline().catch(() => {});
render(<App />, document.getElementById("app") ?? document.body);
