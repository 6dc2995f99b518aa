import type { Key } from "../model.gen.ts";
import type { Route } from "../router.ts";
import { Answered } from "../ui/answered.tsx";
import { AcceptButton, Fingerprint, WithdrawButton } from "../ui/fingerprint.tsx";
import { count } from "../ui/format.ts";
import { Fact, Remarks, ShowAll } from "../ui/parts.tsx";
import { useTitle } from "../ui/use-title.ts";
import { useView } from "../ui/use-view.ts";

const shownAtFirst = 25;

export function KeysPage({ route }: { route: Route }) {
  useTitle("Keys");
  return (
    <Answered answer={useView("keys", route.with({ limit: route.get("limit") || shownAtFirst }))}>
      {({ total, rows }) => (
        <div class="page">
          <h1>{count(total, "key")}</h1>
          <p class="muted">
            A key counts once you have added it by itself, or accepted its fingerprint. Debian's archive keys are built
            in, and vouch only for Release files.
          </p>
          <ul class="cards">
            {rows.map((row) => (
              <KeyCard key={row.fingerprint} row={row} />
            ))}
          </ul>
          <ShowAll route={route} shown={rows.length} total={total} />
        </div>
      )}
    </Answered>
  );
}

function KeyCard({ row }: { row: Key }) {
  const [first, ...others] = row.identities;
  return (
    <li>
      <div class="row">
        <span class="card-title">{first ?? "No valid identity"}</span>
        <span class={`tag ${row.tone}`}>{row.state}</span>
      </div>
      <dl class="facts">
        <Fact name="Fingerprint">
          <Fingerprint value={row.fingerprint} />
        </Fact>
        {others.length > 0 && <Fact name="Also known as">{others.join(", ")}</Fact>}
        <Fact name="Key">
          {row.algorithm}, {row.life}
        </Fact>
        {row.subkeys.map(({ fingerprint, about }) => (
          <Fact key={fingerprint} name="Subkey">
            <code>{fingerprint}</code> {about}
          </Fact>
        ))}
        <Fact name="From">{row.from}</Fact>
        <Fact name="Accepted">
          {row.accepted} {row.acceptance === "confirmed" && <WithdrawButton fingerprint={row.fingerprint} />}
        </Fact>
      </dl>
      <Remarks list={row.weaknesses.map((text) => ({ tone: "warning", text }))} />
      {row.acceptance === "" && <AcceptButton fingerprint={row.fingerprint} />}
    </li>
  );
}
