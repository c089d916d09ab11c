import type { ReactElement } from "react";
import { version } from "../../../../package.json";
import "./site-footer.css";

export function SiteFooter(): ReactElement {
  return (
    <footer className="site-footer caption">
      <span>Modmul Lab {version}, MIT licence</span>
      <a href="#/offline">Use it offline</a>
      <a href="notices.html">Third-party notices</a>
    </footer>
  );
}
