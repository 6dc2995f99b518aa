import { useState } from "preact/hooks";
import { route as currentRoute, navigate } from "../router.ts";
import { number } from "../ui/format.ts";
import { Section, Size } from "../ui/parts.tsx";
import { useView } from "../ui/use-view.ts";
import { FetchButton } from "./fetch-button.tsx";

const shownAtFirst = 12;

/** The indexes of the Releases that came from an address; with `of`, of that one. */
export function Offers({ of = "" }: { of?: string }) {
  const rows = useView("offers", `/offers/${of}`).model?.rows ?? [];
  const [all, setAll] = useState(false);
  if (rows.length === 0) return null;
  // From a Release's own page the index is the point. Elsewhere the view was waiting for it.
  const onOpened = (landing: string) => currentRoute.value.view === "review" && navigate(landing);
  return (
    <Section title="Indexes of this repository" aside={number(rows.length)}>
      <table class="plain-table offers">
        <tbody>
          {(all ? rows : rows.slice(0, shownAtFirst)).map(({ name, url, size }) => (
            <tr key={url}>
              <td class="code">{name}</td>
              <td class="number">
                <Size bytes={size} />
              </td>
              <td>
                <FetchButton url={new URL(url)} onOpened={onOpened} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {!all && rows.length > shownAtFirst && (
        <button type="button" class="plain" onClick={() => setAll(true)}>
          Show all
        </button>
      )}
    </Section>
  );
}
