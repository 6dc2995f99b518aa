import type { Tab } from "../model.gen.ts";
import { navigate } from "../router.ts";

/** A choice among routes. */
export function Select({ label, options }: { label: string; options: Tab[] }) {
  return (
    <label class="switch">
      {label}
      <select onChange={({ currentTarget }) => navigate(options[currentTarget.selectedIndex]?.route ?? "")}>
        {options.map((option) => (
          <option key={option.route} selected={option.current}>
            {option.label}
          </option>
        ))}
      </select>
    </label>
  );
}
