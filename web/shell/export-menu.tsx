import { exportView } from "../export.ts";
import type { Format } from "../model.gen.ts";
import { report } from "../notices.ts";
import type { Route } from "../router.ts";
import { Popover } from "../ui/popover.tsx";
import { save } from "../ui/save.ts";

export function ExportMenu({ route, formats }: { route: Route; formats: Format[] }) {
  if (formats.length === 0) return null;
  async function saveAs({ id, extension }: Format) {
    // Without the mark, Excel takes CSV to be in the system's code page.
    const mark = id === "csv" ? "\ufeff" : "";
    save(
      `${route.path.slice(1).replace(/[^\w.+-]+/g, "-")}.${extension}`,
      new Blob([mark, await exportView(route.text, id)]),
    );
  }
  return (
    <Popover label="Export">
      {(close) => (
        <div class="choices commands">
          {formats.map((format) => (
            <button type="button" key={format.id} onClick={() => saveAs(format).then(close, report)}>
              {format.label}
            </button>
          ))}
        </div>
      )}
    </Popover>
  );
}
