import type { Field } from "../model.gen.ts";
import { count, size } from "./format.ts";
import { Copyable, Spans } from "./parts.tsx";

/** The fields of a stanza, but for those that have a section of their own. */
export function Fields({ fields }: { fields: Field[] }) {
  return (
    <dl class="facts">
      {fields
        .filter((field) => field.style !== "apart")
        .map((field, i) => (
          <div key={i}>
            <dt>{field.name}</dt>
            <dd class={field.style}>
              <Value field={field} />
            </dd>
          </div>
        ))}
    </dl>
  );
}

function Value({ field }: { field: Field }) {
  if (field.style === "hash") return <Copyable text={field.value} what={field.name} />;
  if (field.style !== "size") return <Spans spans={field.spans} />;
  const bytes = field.bytes ?? 0;
  if (bytes < 1000) return <>{count(bytes, "byte")}</>;
  return (
    <>
      {size(bytes)} <span class="muted">({count(bytes, "byte")})</span>
    </>
  );
}
