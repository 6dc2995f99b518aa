import type { Subject } from "../model.gen.ts";
import { useTitle } from "./use-title.ts";

const explanations: Record<string, string> = {
  virtual: "A virtual package: no package has this name, but some provide it.",
  missing: "Other packages name it, but it is not in the loaded files.",
};

/** The heading that all views of one package share. */
export function SubjectHeader({ subject }: { subject: Subject }) {
  useTitle(subject.name);
  return (
    <header class="subject">
      <div class="subject-line">
        <h1>{subject.name}</h1>
        {subject.version !== "" && <code class="subject-version">{subject.version}</code>}
        {subject.arch !== "" && <span class="tag">{subject.arch}</span>}
        {subject.state !== "real" && <span class="tag">{subject.state}</span>}
      </div>
      <p class="subject-synopsis">{explanations[subject.state] ?? subject.synopsis}</p>
      <nav class="tabs" aria-label="Views of this package">
        {subject.tabs.map((tab) => (
          <a key={tab.label} href={`#${tab.route}`} aria-current={tab.current ? "page" : undefined}>
            {tab.label}
          </a>
        ))}
      </nav>
    </header>
  );
}
