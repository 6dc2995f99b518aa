import { useLayoutEffect, useState } from "preact/hooks";
import type { Tab } from "../model.gen.ts";
import { route as currentRoute, navigate, type Route } from "../router.ts";
import { useStore } from "../store.ts";
import { Switch } from "./parts.tsx";

interface Props {
  /** Each switch's state in the answer for `shown`, and the route that turns it over. */
  tabs: Tab[];
  shown: Route;
  replace?: boolean;
}

/** Switches whose routes come with an answer. A click shows at once, and waits its turn so that it undoes no earlier one. */
export function Switches({ tabs, shown, replace = false }: Props) {
  const [wanted, setWanted] = useState<Map<string, boolean>>();
  const isAnswered = useStore(currentRoute).text === shown.text;

  useLayoutEffect(() => {
    if (!wanted || !isAnswered) return;
    const next = tabs.find(({ label, current }) => wanted.get(label) === !current);
    if (next) navigate(next.route, { replace });
    else setWanted(undefined);
  }, [wanted, shown, isAnswered]);

  return tabs.map(({ label, current }) => (
    <Switch key={label} on={wanted?.get(label) ?? current} set={(on) => setWanted(new Map(wanted).set(label, on))}>
      {label}
    </Switch>
  ));
}
