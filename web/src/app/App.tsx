import { type ComponentType, lazy, type ReactElement, Suspense } from "react";
import { refuseLongLink } from "../links/guard.ts";
import { useDropsForOtherPages } from "./check/dropped-file.ts";
import { ErrorBoundary } from "./ErrorBoundary.tsx";
import { MessagePage } from "./MessagePage.tsx";
import { useVisit, type Visit } from "./navigation.ts";
import { useTheme } from "./theme.ts";

type PageModule = { default: ComponentType<{ visit: Visit }> };

// `#/NAME…` is the default export of `NAME/Page.tsx`, loaded on first use.
const PAGES = new Map(
  Object.entries(import.meta.glob<PageModule>(["./*/Page.tsx", "./tools/*/Page.tsx"])).map(
    ([path, load]) => [path.slice("./".length, -"/Page.tsx".length), lazy(load)],
  ),
);

function pageName(hash: string): string | undefined {
  if (/^#?\/?$/.test(hash)) return "home";
  return /^#\/((?:tools\/)?[\w-]+)(\/|\?|$)/.exec(hash)?.[1];
}

function NoSuchPage(): ReactElement {
  return (
    <MessagePage title="There is no such page">
      <p>The link may be damaged: this site has no page at that address.</p>
    </MessagePage>
  );
}

function VisitedPage({ visit }: { visit: Visit }): ReactElement {
  const refusal = refuseLongLink(visit.hash);
  if (refusal) {
    return (
      <MessagePage title="This link is too long">
        <p role="alert">{refusal}</p>
      </MessagePage>
    );
  }
  const Page = PAGES.get(pageName(visit.hash) ?? "") ?? NoSuchPage;
  return <Page visit={visit} />;
}

export function App(): ReactElement {
  const visit = useVisit();
  // Canvases read their colours when they render.
  useTheme();
  useDropsForOtherPages();
  return (
    <ErrorBoundary>
      <Suspense fallback={<div aria-busy="true" />}>
        <VisitedPage visit={visit} />
      </Suspense>
    </ErrorBoundary>
  );
}
