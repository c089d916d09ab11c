import { ChevronDown } from "lucide-react";
import { lazy, type ReactElement, type ReactNode, Suspense } from "react";
import { TOOLS, type Tool } from "../../links/scene.ts";
import { IconButton } from "../controls/IconButton.tsx";
import { Split } from "../controls/Split.tsx";
import { TabList } from "../controls/TabList.tsx";
import { useView, useViewer } from "../viewer/viewer.ts";
import "./drawer.css";

const ToolPanel = lazy(() => import("../debugger/ToolPanel.tsx"));

function Drawer({
  tool,
  staysOpen,
}: {
  tool: Tool | undefined;
  staysOpen?: boolean;
}): ReactElement {
  const viewer = useViewer();
  const breakpoints = useView((view) => view.breakpoints.length);
  const faults = useView(({ frame }) => frame.run.faults.length);
  const counts: Partial<Record<string, number>> = { breakpoints, faults };
  const canRerun = useView(({ product }) => product !== undefined);
  const hasSource = useView(({ frame }) => frame.run.circuit.scopes.length > 0);
  const offered: Partial<Record<string, boolean>> = {
    faults: canRerun,
    diagnosis: canRerun,
    source: hasSource,
    memories: hasSource,
  };
  const tabs = Object.entries(TOOLS)
    .filter(([id]) => offered[id] ?? true)
    .map(([id, name]) => ({
      id: id as Tool,
      title: [
        name,
        Boolean(counts[id]) && (
          <span key="count" className="count">
            {counts[id]}
          </span>
        ),
      ],
    }));
  return (
    <div className="drawer card">
      <div className="pane-bar">
        <TabList
          label="Debugger"
          tabs={tabs}
          selected={tool}
          onSelect={(next) => viewer.update({ tool: next })}
        />
        {tool && !staysOpen && (
          <IconButton
            icon={ChevronDown}
            label="Close the debugger"
            onClick={() => viewer.update({ tool: undefined })}
          />
        )}
      </div>
      {tool && (
        <div role="tabpanel" aria-label={TOOLS[tool]} tabIndex={-1}>
          <Suspense
            fallback={
              <p className="caption" aria-busy>
                Loading…
              </p>
            }
          >
            <ToolPanel tool={tool} />
          </Suspense>
        </div>
      )}
    </div>
  );
}

/** Puts the debugger below `children`: one row of tabs, until one of them is opened. */
export function WithDebugDrawer({ children }: { children: ReactNode }): ReactElement {
  const tool = useView((view) => view.tool);
  return (
    <div className="with-drawer" data-open={tool !== undefined}>
      <Split
        label="Height of the figure"
        orientation="vertical"
        share={62}
        least={[30, 20]}
        first={<div className="above-drawer">{children}</div>}
        second={tool && <Drawer tool={tool} />}
      />
      {!tool && <Drawer tool={tool} />}
    </div>
  );
}

/** For a run without figures. */
export function DebuggerAlone(): ReactElement {
  const tool = useView((view) => view.tool);
  return (
    <div className="debugger-alone">
      <Drawer tool={tool ?? "waves"} staysOpen />
    </div>
  );
}
