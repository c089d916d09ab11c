import { type ReactElement, useState } from "react";
import { applyUpdate, useOffline } from "./registration.ts";
import "./update-notice.css";

/** After Later, the Offline page still offers the update. */
export function UpdateNotice(): ReactElement | null {
  const hasUpdate = useOffline((state) => state.hasUpdate);
  const [isPutOff, setPutOff] = useState(false);
  if (!hasUpdate || isPutOff) return null;
  return (
    <aside className="update-notice popup" aria-label="Update">
      <p role="alert">A new version is ready. Your saved work stays.</p>
      <button type="button" className="primary" onClick={applyUpdate}>
        Update and reload
      </button>
      <button type="button" onClick={() => setPutOff(true)}>
        Later
      </button>
    </aside>
  );
}
