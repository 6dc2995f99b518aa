import { close, closeAll } from "../engine/session.ts";
import type { File } from "../model.gen.ts";
import { report } from "../notices.ts";
import type { Route } from "../router.ts";
import { Answered } from "../ui/answered.tsx";
import { count, number } from "../ui/format.ts";
import { Callout, Diagnostics, Link, ShowAll, Size } from "../ui/parts.tsx";
import { Repairs } from "../ui/repairs.tsx";
import { useTitle } from "../ui/use-title.ts";
import { useView } from "../ui/use-view.ts";

const shownAtFirst = 100;

export function FilesPage({ route }: { route: Route }) {
  useTitle("Files");
  return (
    <Answered answer={useView("files", route.with({ limit: route.get("limit") || shownAtFirst }))}>
      {({ files, total }) => (
        <div class="page">
          <div class="row">
            <h1>{count(total, "file")} open</h1>
            <span class="spacer" />
            <button type="button" onClick={() => closeAll().catch(report)}>
              Close all
            </button>
          </div>
          <ul class="cards">
            {files.map((file) => (
              <FileCard key={file.key} file={file} />
            ))}
          </ul>
          <ShowAll route={route} shown={files.length} total={total} />
        </div>
      )}
    </Answered>
  );
}

function FileCard({ file }: { file: File }) {
  return (
    <li>
      <div class="row">
        <Link to={file.route} class="card-title">
          {file.name}
        </Link>
        <span class="muted">{file.loading ? "Reading…" : file.summary}</span>
        <span class="spacer" />
        {file.packing !== undefined && <span class="tag">{file.packing}</span>}
        {file.textRoute !== undefined && <Link to={file.textRoute}>Text</Link>}
        <Size bytes={file.size} />
        <button
          type="button"
          class="small"
          aria-label={`Close ${file.name}`}
          onClick={() => close([file.key]).catch(report)}
        >
          Close
        </button>
      </div>
      {file.origin !== undefined && <div class="muted">From {file.origin}</div>}
      {file.error !== undefined && <Callout tone="error">{file.error}</Callout>}
      <Repairs file={file} />
      {file.problems > 0 && (
        <details open={file.problems <= 3}>
          <summary>{count(file.problems, "problem")}</summary>
          <Diagnostics list={file.diagnostics} />
          {file.problems > file.diagnostics.length && (
            <p class="muted">and {number(file.problems - file.diagnostics.length)} more</p>
          )}
        </details>
      )}
    </li>
  );
}
