import type { Install } from "../../model.gen.ts";
import { amend, type Route } from "../../router.ts";
import { Chips, Switch } from "../../ui/parts.tsx";
import { Select } from "../../ui/select.tsx";

export function Controls({ plan, route }: { plan: Install; route: Route }) {
  function add(event: SubmitEvent) {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const names = String(new FormData(form).get("also"))
      .split(/[\s,]+/)
      .filter(Boolean);
    amend({ also: [...route.params.getAll("also"), ...names] });
    form.reset();
  }
  return (
    <div class="toolbar">
      <Switch on={route.get("recommends") !== "0"} set={(on) => amend({ recommends: on ? undefined : 0 })}>
        Recommends
      </Switch>
      <Switch on={route.get("pin") === "1"} set={(on) => amend({ pin: on ? 1 : undefined })}>
        Pin
      </Switch>
      {plan.choices.map((choice) => (
        <Select key={choice.label} {...choice} />
      ))}
      <form onSubmit={add}>
        <input
          type="text"
          name="also"
          aria-label="Also install"
          placeholder="Also install…"
          autocapitalize="off"
          spellcheck={false}
        />
      </form>
      {plan.undo.length > 0 && (
        <Chips label="Changes to take back" tabs={plan.undo.map((tab) => ({ ...tab, label: `${tab.label} ×` }))} />
      )}
    </div>
  );
}
