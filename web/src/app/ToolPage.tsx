import { type ComponentType, lazy, type ReactElement, Suspense } from "react";
import { MessagePage } from "./MessagePage.tsx";
import type { Visit } from "./navigation.ts";

type Tool = ComponentType<{ visit: Visit }>;

// `#/tools/SLUG` is the default export of `tools/SLUG/Page.tsx`, loaded on first use.
const TOOLS = new Map(
  Object.entries(import.meta.glob<{ default: Tool }>("./tools/*/Page.tsx")).map(([path, load]) => [
    path.split("/")[2],
    lazy(load),
  ]),
);

function NoSuchPage(): ReactElement {
  return (
    <MessagePage title="There is no such page">
      <p>The link may be damaged: this site has no page at that address.</p>
    </MessagePage>
  );
}

export function ToolPage({ visit }: { visit: Visit }): ReactElement {
  const Page = TOOLS.get(/^#\/tools\/([\w-]+)(\?|$)/.exec(visit.hash)?.[1]);
  if (!Page) return <NoSuchPage />;
  return (
    <Suspense fallback={<MessagePage title="Loading…" />}>
      <Page visit={visit} />
    </Suspense>
  );
}
