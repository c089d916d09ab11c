// What other pages show of the site itself.

import { type ReactElement, useState } from "react";
import { version } from "../../../../package.json";
import { applyUpdate, useOffline } from "./registration.ts";
import "./notices.css";

export function SiteFooter(): ReactElement {
  return (
    <footer className="site-footer caption">
      <span>Modmul Lab {version}, MIT licence</span>
      <a href="#/offline">Use it offline</a>
      <a href="notices.html">Third-party notices</a>
    </footer>
  );
}

/** After Later, the Offline page still offers the update. */
export function UpdateNotice(): ReactElement | null {
  const hasUpdate = useOffline((state) => state.hasUpdate);
  const [isPutOff, setPutOff] = useState(false);
  if (!hasUpdate || isPutOff) return null;
  return (
    <aside className="update-notice" aria-label="Update">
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
