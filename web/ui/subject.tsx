import type { ComponentChildren } from "preact";
import type { Subject } from "../model.gen.ts";
import { useTitle } from "./use-title.ts";

interface Props {
  title: string;
  version?: string;
  tags: string[];
  about?: string;
  children?: ComponentChildren;
}

/** The heading of a view about one thing. */
export function Heading({ title, version, tags, about, children }: Props) {
  useTitle(title);
  return (
    <header class="subject">
      <div class="subject-line">
        <h1>{title}</h1>
        {version && <code class="subject-version">{version}</code>}
        {tags.map(
          (tag) =>
            tag !== "" && (
              <span key={tag} class="tag">
                {tag}
              </span>
            ),
        )}
      </div>
      <p class="subject-synopsis">{about}</p>
      {children}
    </header>
  );
}

/** The heading that all views of one package share. */
export function SubjectHeader({ subject: { name, version, arch, state, synopsis, tabs } }: { subject: Subject }) {
  return (
    <Heading title={name} version={version} tags={[state === "real" ? arch : state]} about={synopsis}>
      <nav class="tabs" aria-label="Views of this package">
        {tabs.map((tab) => (
          <a key={tab.label} href={`#${tab.route}`} aria-current={tab.current ? "page" : undefined}>
            {tab.label}
          </a>
        ))}
      </nav>
    </Heading>
  );
}
