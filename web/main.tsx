import "./styles/base.css";
import "./styles/parts.css";
import { render } from "preact";
import { api } from "./api.ts";
import { onPaste } from "./intake.ts";
import { App } from "./shell/app.tsx";

Object.assign(window, { debscope: api });
document.addEventListener("paste", onPaste);
render(<App />, document.getElementById("app") ?? document.body);
