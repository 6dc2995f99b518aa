import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

interface Props {
  label: string;
  children: (close: () => void) => ComponentChildren;
}

/** A button with a small panel below it, which Escape or a click elsewhere closes. */
export function Popover({ label, children }: Props) {
  const [open, setOpen] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const close = () => {
    setOpen(false);
    root.current?.querySelector("button")?.focus();
  };

  useEffect(() => {
    if (!open) return;
    const listening = new AbortController();
    const outside = ({ target }: Event) => root.current?.contains(target as Node) || setOpen(false);
    for (const type of ["pointerdown", "focusin"]) document.addEventListener(type, outside, listening);
    document.addEventListener("keydown", ({ key }) => key === "Escape" && close(), listening);
    return () => listening.abort();
  }, [open]);

  return (
    <div class="popover" ref={root}>
      <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        {label}
      </button>
      {open && <div class="popover-panel">{children(close)}</div>}
    </div>
  );
}
