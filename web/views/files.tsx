import { close } from "../engine/session.ts";
import type { File } from "../model.gen.ts";
import { report } from "../notices.ts";
import { Answered } from "../ui/answered.tsx";
import { count, number } from "../ui/format.ts";
import { Callout, Diagnostics, Link, Size } from "../ui/parts.tsx";
import { useTitle } from "../ui/use-title.ts";
import { useView } from "../ui/use-view.ts";

const closeFiles = (files: File[]) => close(files.map((file) => file.key)).catch(report);

export function FilesPage() {
  useTitle("Files");
  return (
    <Answered answer={useView("files", "/files")}>
      {({ files }) => (
        <div class="page">
          <div class="row">
            <h1>{count(files.length, "file")} open</h1>
            <span class="spacer" />
            <button type="button" onClick={() => closeFiles(files)}>
              Close all
            </button>
          </div>
          <ul class="cards">
            {files.map((file) => (
              <FileCard key={file.key} file={file} />
            ))}
          </ul>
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
        <Size bytes={file.size} />
        <button type="button" class="small" aria-label={`Close ${file.name}`} onClick={() => closeFiles([file])}>
          Close
        </button>
      </div>
      {file.error !== undefined && <Callout tone="error">{file.error}</Callout>}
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
