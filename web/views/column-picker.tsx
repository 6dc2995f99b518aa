import type { Column } from "../model.gen.ts";
import { amend, Route } from "../router.ts";
import { Popover } from "../ui/popover.tsx";
import { Switches } from "../ui/switches.tsx";
import { useView } from "../ui/use-view.ts";

interface Props {
  /** The route of the table on screen. */
  shown: Route;
  columns: Column[];
}

export const ColumnPicker = (props: Props) => <Popover label="Columns">{() => <Choices {...props} />}</Popover>;

function Choices({ shown, columns }: Props) {
  const files = Object.fromEntries(["in", "src", "with"].map((name) => [name, shown.params.getAll(name)]));
  const { model } = useView("fields", new Route("/fields").with({ of: shown.view, ...files }));
  const [name, ...chosen] = columns.map((column) => column.field);
  const tabs = (model?.fields ?? columns)
    .filter(({ field }) => field !== name)
    .map(({ field, title }) => {
      const current = chosen.includes(field);
      const fields = current ? chosen.filter((other) => other !== field) : [...chosen, field];
      return { label: title, current, route: shown.with({ columns: fields.join(",") || name }) };
    });
  return (
    <div class="choices">
      <Switches tabs={tabs} shown={shown} replace />
      <button type="button" onClick={() => amend({ columns: undefined }, { replace: true })}>
        Reset
      </button>
    </div>
  );
}
