import { useLayoutEffect, useState } from "preact/hooks";
import { Dialog } from "../ui/dialog.tsx";
import { Section } from "../ui/parts.tsx";
import { onShortcut } from "./shortcut.ts";

const keys = {
  "/": "Search",
  "↓ ↑": "Move in a table, or into it from the search box",
  Enter: "Open the row",
  Esc: "Close, or clear the search",
  "Ctrl V": "Open the text or file on the clipboard",
  "← → + − 0": "Pan, zoom and fit a graph",
  "?": "This help",
};

const searches = {
  'python yaml  "two words"': "Every term, in the name or description",
  "maintainer:python": "A field that holds the text",
  "section=games": "A field that equals it",
  "depends:libssl3": "A relation that names the package",
  "size>100MB  version>=2.0~": "Sizes as numbers, versions in dpkg's order",
  "package:/^lib.*-perl$/": "A regular expression",
  "-section=doc  a OR b  ( )": "Not, or, grouping",
};

export function Help() {
  const [open, setOpen] = useState(false);
  useLayoutEffect(() => onShortcut("?", () => setOpen(true)), []);
  return (
    <>
      <button type="button" aria-label="Help" onClick={() => setOpen(true)}>
        ?
      </button>
      {open && (
        <Dialog title="Keys and search" onClose={() => setOpen(false)}>
          <Glossary title="Keys" entries={keys} />
          <Glossary title="Search" entries={searches} />
        </Dialog>
      )}
    </>
  );
}

function Glossary({ title, entries }: { title: string; entries: Record<string, string> }) {
  return (
    <Section title={title}>
      <dl class="facts glossary">
        {Object.entries(entries).map(([term, meaning]) => (
          <div key={term}>
            <dt>
              <kbd>{term}</kbd>
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}
