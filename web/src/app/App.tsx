import type { ReactElement } from "react";
import { ErrorBoundary } from "./ErrorBoundary.tsx";
import { Home } from "./home/Home.tsx";
import { Workbench } from "./lab/Workbench.tsx";
import { MessagePage } from "./MessagePage.tsx";
import { useVisit } from "./navigation.ts";
import { useTheme } from "./theme.ts";

function Page(): ReactElement {
  const visit = useVisit();
  // Canvases read their colours when they render.
  useTheme();
  if (/^#?\/?$/.test(visit.hash)) return <Home />;
  if (/^#\/lab(\/|\?|$)/.test(visit.hash)) return <Workbench visit={visit} />;
  return (
    <MessagePage title="There is no such page">
      <p>The link may be damaged: this site has no page at that address.</p>
    </MessagePage>
  );
}

export function App(): ReactElement {
  return (
    <ErrorBoundary>
      <Page />
    </ErrorBoundary>
  );
}
