import { useEffect, useState } from "preact/hooks";
import { openDrop } from "../intake.ts";
import { report } from "../notices.ts";

/** Makes the whole window take drops, but not of the page's own links and text. */
export function DropTarget() {
  const [over, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    let own = false;
    const hover = (event: DragEvent) => {
      if (own) return;
      event.preventDefault();
      setOver(true);
    };
    const drop = (event: DragEvent) => {
      if (own || !event.dataTransfer) return;
      event.preventDefault();
      setOver(false);
      openDrop(event.dataTransfer).catch(report);
    };
    document.addEventListener("dragstart", () => (own = true), listening);
    document.addEventListener("dragend", () => (own = false), listening);
    document.addEventListener("dragover", hover, listening);
    document.addEventListener("dragleave", (event) => event.relatedTarget === null && setOver(false), listening);
    document.addEventListener("drop", drop, listening);
    return () => listening.abort();
  }, []);
  return over ? <div class="drop-veil">Drop to open</div> : null;
}
