import { useLayoutEffect } from "preact/hooks";
import type { Why } from "../../model.gen.ts";
import { amend } from "../../router.ts";
import { onShortcut } from "../../shell/shortcut.ts";
import { Hops } from "../../ui/hops.tsx";
import { Chips, Link } from "../../ui/parts.tsx";

const close = () => amend({ why: undefined });

export function WhyPanel({ why }: { why: Why }) {
  useLayoutEffect(() => onShortcut("Escape", close), []);
  return (
    <aside class="why" aria-label={`Why ${why.name}`} aria-live="polite">
      <div class="dialog-head">
        <h2>Why {why.name}</h2>
        <button type="button" class="small" onClick={close}>
          Close
        </button>
      </div>
      <Hops chain={why.chain} />
      <p>{why.sentence}</p>
      {why.alternatives.length > 0 && (
        <>
          <h3>Any of these would do</h3>
          <Chips label="Alternatives" tabs={why.alternatives} />
        </>
      )}
      {why.leaveOut !== undefined && (
        <p>
          <Link to={why.leaveOut}>Plan without {why.name}</Link>
        </p>
      )}
    </aside>
  );
}
