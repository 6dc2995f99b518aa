import { cancel, status } from "../engine/session.ts";
import { cancelDownloads, downloads } from "../links/download.ts";
import { report } from "../notices.ts";
import { useStore } from "../store.ts";

/** The work in hand. It floats, so that the view below does not move when it comes and goes. */
export function Progress() {
  const { work: engineWork, loading } = useStore(status);
  const work = [...useStore(downloads), ...engineWork];
  function stop() {
    cancelDownloads();
    cancel().catch(report);
  }
  if (work.length === 0 && !loading) return null;
  return (
    <div class="progress" role="status">
      <div>
        {work.map(({ label, fraction }, i) => (
          <label key={i}>
            <span>{label}</span>
            <progress value={fraction} />
          </label>
        ))}
        {loading && <span class="muted">Views show only what has been read so far.</span>}
      </div>
      <button type="button" onClick={stop}>
        Cancel
      </button>
    </div>
  );
}
