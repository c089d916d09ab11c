import { CircleCheck, CloudDownload, CloudOff } from "lucide-react";
import { type ReactElement, useEffect } from "react";
import { PageTitle } from "../PageTitle.tsx";
import { TopBar } from "../TopBar.tsx";
import { CompilerCard } from "./CompilerCard.tsx";
import { ModelsCard } from "./ModelsCard.tsx";
import { SiteFooter } from "./notices.tsx";
import {
  applyUpdate,
  removeSite,
  type SiteStatus,
  storeSite,
  storeSiteAgain,
  useOffline,
} from "./registration.ts";
import "./offline.css";

const STATUSES: Record<SiteStatus, { title: string; text: string }> = {
  checking: { title: "Looking at what is stored…", text: "This takes a moment." },
  storing: {
    title: "Storing the site on this device…",
    text: "This takes a moment, and goes on if you move to another page of the site.",
  },
  stored: {
    title: "The site works without a network",
    text: "The lessons, the exercises, the workbench, every toy model and the opening race are on this device. Open the same address in this browser.",
  },
  failed: {
    title: "The site could not be stored",
    text: "Some of its files are missing. The connection may have dropped, or the browser may be out of room or set to keep no site data.",
  },
  removed: {
    title: "The stored copy is removed",
    text: "Your saved work is untouched. Your next visit will store the site again.",
  },
  insecure: {
    title: "This address cannot work offline",
    text: "Browsers store a site only if it comes over HTTPS or from the same computer, and this one comes over plain HTTP from another. Everything else works. For offline use, ask for an https:// address, or run “modmul serve” on this computer.",
  },
  unsupported: {
    title: "Offline use is not available here",
    text: "It needs a service worker. There is none in some private windows, inside another page, or under the development server.",
  },
};

function StatusIcon({ status }: { status: SiteStatus }): ReactElement {
  if (status === "stored") return <CircleCheck aria-hidden className="offline-ready" />;
  return status === "checking" || status === "storing" ? (
    <CloudDownload aria-hidden />
  ) : (
    <CloudOff aria-hidden />
  );
}

function SiteCard(): ReactElement {
  const status = useOffline((state) => state.status);
  const { title, text } = STATUSES[status];
  return (
    <section className="card" aria-label="The site">
      <div role="status">
        <h2>
          <StatusIcon status={status} />
          {title}
        </h2>
      </div>
      <p>{text}</p>
      {(status === "failed" || status === "removed") && (
        <button type="button" onClick={storeSiteAgain}>
          {status === "failed" ? "Try again" : "Store it again"}
        </button>
      )}
    </section>
  );
}

function UpkeepCard(): ReactElement {
  const hasUpdate = useOffline((state) => state.hasUpdate);
  return (
    <section className="card" aria-label="Updates and space">
      <h2>Updates and space</h2>
      <p>
        A new version waits until you choose it or have closed every tab of the site. Neither
        updating nor removing the stored copy touches your answers or slides.
      </p>
      <div className="offline-actions">
        {hasUpdate && (
          <button type="button" className="primary" onClick={applyUpdate}>
            Update and reload
          </button>
        )}
        <button type="button" onClick={removeSite}>
          Remove the stored copy
        </button>
      </div>
    </section>
  );
}

export default function Offline(): ReactElement {
  const isStored = useOffline(({ status }) => status === "stored");
  useEffect(() => {
    // What was found earlier may no longer hold.
    if (useOffline.getState().status === "stored") useOffline.setState({ status: "checking" });
    void storeSite();
    window.addEventListener("focus", storeSite);
    return () => window.removeEventListener("focus", storeSite);
  }, []);
  return (
    <>
      <PageTitle title="Offline" />
      <TopBar />
      <main className="offline">
        <h1>Use it offline</h1>
        <SiteCard />
        {isStored && <ModelsCard />}
        {isStored && <CompilerCard />}
        {isStored && <UpkeepCard />}
      </main>
      <SiteFooter />
    </>
  );
}
