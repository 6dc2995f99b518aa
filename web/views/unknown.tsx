import type { Route } from "../router.ts";
import { Callout, Link } from "../ui/parts.tsx";

export function UnknownPage({ route }: { route: Route }) {
  return (
    <div class="page">
      <Callout tone="error">
        There is no view at <code>{route.path}</code>. The link may be cut short. <Link to="/">Go to the start</Link>.
      </Callout>
    </div>
  );
}
