import type { Column } from "../model.gen.ts";
import { navigate, Route } from "../router.ts";
import { Switch } from "../ui/parts.tsx";
import { Popover } from "../ui/popover.tsx";
import { useView } from "../ui/use-view.ts";

interface Props {
  route: Route;
  shown: Column[];
}

export const ColumnPicker = (props: Props) => <Popover label="Columns">{() => <Choices {...props} />}</Popover>;

function Choices({ route, shown }: Props) {
  const { model } = useView("fields", new Route("/fields").with({ of: route.view, in: route.params.getAll("in") }));
  const [name, ...chosen] = shown.map((column) => column.field);
  const choose = (fields: string[]) => navigate(route.with({ columns: fields.join(",") || name }), { replace: true });
  return (
    <div class="choices">
      {(model?.fields ?? shown)
        .filter(({ field }) => field !== name)
        .map(({ field, title }) => (
          <Switch
            key={field}
            on={chosen.includes(field)}
            set={(on) => choose(on ? [...chosen, field] : chosen.filter((other) => other !== field))}
          >
            {title}
          </Switch>
        ))}
      <button type="button" onClick={() => navigate(route.with({ columns: undefined }), { replace: true })}>
        Reset
      </button>
    </div>
  );
}
