import "../styles/artifacts.css";
import type { Artifact } from "../model.gen.ts";
import { count } from "./format.ts";
import { Copyable, Fact, Link, Size } from "./parts.tsx";

/** The files that a document lists. Each name unfolds to its hashes. */
export function Artifacts({ artifacts }: { artifacts: Artifact[] }) {
  const judged = artifacts.some((artifact) => artifact.status !== "");
  const named = artifacts.some((artifact) => artifact.package !== "");
  return (
    <table class="plain-table artifacts">
      <thead>
        <tr>
          {judged && <th>Status</th>}
          <th>File</th>
          {named &&
            ["Package", "Version", "Arch"].map((title) => (
              <th key={title} class="wide-only">
                {title}
              </th>
            ))}
          <th class="number">Size</th>
        </tr>
      </thead>
      <tbody>
        {artifacts.map((artifact) => (
          <tr key={artifact.name}>
            {judged && (
              <td class="status">
                <span class={`tag ${artifact.tone}`}>{artifact.status}</span>
              </td>
            )}
            <td>
              <details>
                <summary class="code">{artifact.name}</summary>
                <Details artifact={artifact} />
              </details>
              {artifact.detail !== "" && <span class="muted">{artifact.detail}</span>}
            </td>
            {named && (
              <>
                <td class="wide-only">
                  <Link to={artifact.route}>{artifact.package}</Link>
                </td>
                <td class="wide-only code">{artifact.version}</td>
                <td class="wide-only">{artifact.arch}</td>
              </>
            )}
            <td class="number">
              <Size bytes={artifact.size} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Details({ artifact }: { artifact: Artifact }) {
  return (
    <dl class="facts">
      <Fact name="Size">{count(artifact.size, "byte")}</Fact>
      {artifact.section !== "" && <Fact name="Section">{artifact.section}</Fact>}
      {artifact.hashes.map(({ algorithm, value }) => (
        <Fact key={algorithm} name={algorithm}>
          <Copyable text={value} what={algorithm} />
        </Fact>
      ))}
    </dl>
  );
}
