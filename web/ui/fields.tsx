import type { Field } from "../model.gen.ts";
import { number, size } from "./format.ts";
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
  return (
    <>
      {size(field.bytes ?? 0)} <span class="muted">({number(field.bytes ?? 0)} bytes)</span>
    </>
  );
}
