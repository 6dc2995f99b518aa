// The small pieces that all views are made of.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Diagnostic, Mark, Ref, RefList, Remark, Span, Tab } from "../model.gen.ts";
import type { Route } from "../router.ts";
import { copy } from "./clipboard.ts";
import { count, number, size } from "./format.ts";

interface Children {
  children?: ComponentChildren;
}

export function Link({ to, children, ...rest }: Children & { to: string | undefined; class?: string; title?: string }) {
  if (to === undefined) return <span {...rest}>{children}</span>;
  return (
    <a href={`#${to}`} {...rest}>
      {children}
    </a>
  );
}

export const PackageLink = ({ to }: { to: Pick<Ref, "name" | "route"> }) => (
  <Link to={to.route || undefined}>{to.name}</Link>
);

export function PackageList({ list }: { list: RefList }) {
  return (
    <ul class="inline-list">
      {list.refs.map((ref) => (
        <li key={ref.route}>
          <PackageLink to={ref} />
        </li>
      ))}
      {list.total > list.refs.length && (
        <li>
          <Link to={list.route}>all {number(list.total)}…</Link>
        </li>
      )}
    </ul>
  );
}

export function Spans({ spans }: { spans: Span[] }) {
  return spans.map(({ text, url, route }) => {
    if (route !== undefined) return <Link to={route}>{text}</Link>;
    if (url === undefined) return text;
    return (
      <a href={url} target="_blank" rel="noopener noreferrer">
        {text}
      </a>
    );
  });
}

export const Size = ({ bytes }: { bytes: number }) => <span title={count(bytes, "byte")}>{size(bytes)}</span>;

export function Marked({ mark }: { mark: Mark }) {
  return (
    <code class="marked">
      {mark.before}
      <mark>{mark.text}</mark>
      {mark.after}
    </code>
  );
}

export function CopyButton({ text, what }: { text: string; what: string }) {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    const timer = copied ? setTimeout(setCopied, 1500, false) : undefined;
    return () => clearTimeout(timer);
  }, [copied]);
  return (
    <button type="button" class="small" aria-label={`Copy ${what}`} onClick={() => setCopied(copy(text))}>
      {copied ? "Copied" : "Copy"}
    </button>
  );
}

/** A hash or another short text that people copy. */
export function Copyable({ text, what }: { text: string; what: string }) {
  return (
    <span class="copyable">
      <code>{text}</code> <CopyButton text={text} what={what} />
    </span>
  );
}

/** Some lines, as they are, to read or to copy. */
export function Listing({ text, what }: { text: string; what: string }) {
  return (
    <div class="listing">
      <CopyButton text={text} what={what} />
      <pre>{text}</pre>
    </div>
  );
}

export type Tone = "good" | "warning" | "error" | "note";
export const signs: Record<string, string> = { good: "✓", warning: "!", error: "✕", note: "i" };

/** The mark of a tone, so that colour is never the only signal. */
export function Sign({ tone }: { tone: string }) {
  return (
    <span class={`sign ${tone}`} role="img" aria-label={tone}>
      {signs[tone]}
    </span>
  );
}

export function Callout({ tone, children }: Children & { tone: string }) {
  return (
    <div class={`callout ${tone}`} role={tone === "error" ? "alert" : undefined}>
      <Sign tone={tone} />
      <div>{children}</div>
    </div>
  );
}

export function Diagnostics({ list }: { list: Diagnostic[] }) {
  if (list.length === 0) return null;
  return (
    <ul class="signed-list">
      {list.map(({ severity, line, message, hint }, i) => (
        <li key={i}>
          <Sign tone={severity} />
          <span>
            {line > 0 && <b>Line {number(line)}: </b>}
            {message} <span class="muted">{hint}</span>
          </span>
        </li>
      ))}
    </ul>
  );
}

export function Section({ title, aside, children }: Children & { title: string; aside?: ComponentChildren }) {
  return (
    <section class="section">
      <h2>
        {title} {aside !== undefined && <span class="aside">{aside}</span>}
      </h2>
      {children}
    </section>
  );
}

/** Links to alternatives, of which one may be current. */
export function Chips({ label, tabs }: { label: string; tabs: (Tab & { count?: number })[] }) {
  return (
    <nav class="chips" aria-label={label}>
      {tabs.map((tab) => (
        <a key={tab.route} href={`#${tab.route}`} aria-current={tab.current ? "true" : undefined}>
          {tab.label} {tab.count !== undefined && <span class="count">{number(tab.count)}</span>}
        </a>
      ))}
    </nav>
  );
}

export function Switch({ on, set, children }: Children & { on: boolean; set: (on: boolean) => void }) {
  return (
    <label class="switch">
      <input type="checkbox" checked={on} onChange={(event) => set(event.currentTarget.checked)} />
      {children}
    </label>
  );
}

/** Leads to the rest of a list that is cut. */
export function ShowAll({ route, shown, total }: { route: Route; shown: number; total: number }) {
  if (shown >= total) return null;
  const next = Math.min(total, Math.max(1000, 2 * shown));
  return (
    <p>
      {number(shown)} of {number(total)} are shown.{" "}
      <Link to={route.with({ limit: next })}>Show {next === total ? "all" : "more"}</Link>
    </p>
  );
}

export function Remarks({ list }: { list: Remark[] }) {
  return (
    <ul class="signed-list">
      {list.map(({ tone, text, route }, i) => (
        <li key={i}>
          <Sign tone={tone} />
          <span>
            {text} {route !== undefined && <Link to={route}>Details</Link>}
          </span>
        </li>
      ))}
    </ul>
  );
}

/** A line of a `facts` list. */
export function Fact({ name, children }: Children & { name: string }) {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

/** The answer that a view leads with. */
export function Verdict({ tone, word, children }: Children & { tone: string; word?: string }) {
  return (
    <div class={`verdict ${tone}`} role="status">
      {word === undefined ? (
        <Sign tone={tone} />
      ) : (
        <h2>
          <Sign tone={tone} /> {word}
        </h2>
      )}
      <p>{children}</p>
    </div>
  );
}

/** Says that a search or filter leaves nothing, and takes it back. */
export function NoMatch({ route }: { route: Route }) {
  if (route.get("q") === "" && route.get("code") === "") return null;
  return (
    <p>
      Nothing matches. <Link to={route.with({ q: undefined, code: undefined })}>Clear the search</Link>
    </p>
  );
}
