import type { ReactElement } from "react";
import { ErrorBoundary } from "./ErrorBoundary.tsx";
import { Home } from "./home/Home.tsx";
import { Workbench } from "./lab/Workbench.tsx";
import { useVisit } from "./navigation.ts";
import { ToolPage } from "./ToolPage.tsx";
import { useTheme } from "./theme.ts";

function Page(): ReactElement {
  const visit = useVisit();
  // Canvases read their colours when they render.
  useTheme();
  if (/^#?\/?$/.test(visit.hash)) return <Home />;
  if (/^#\/lab(\/|\?|$)/.test(visit.hash)) return <Workbench visit={visit} />;
  return <ToolPage visit={visit} />;
}

export function App(): ReactElement {
  return (
    <ErrorBoundary>
      <Page />
    </ErrorBoundary>
  );
}
