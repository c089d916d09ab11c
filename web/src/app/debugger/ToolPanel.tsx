import type { ReactElement } from "react";
import type { Tool } from "../../links/scene.ts";
import { BreakpointsPanel } from "./BreakpointsPanel.tsx";
import { DiagnosisPanel } from "./DiagnosisPanel.tsx";
import { ExportPanel } from "./ExportPanel.tsx";
import { FaultsPanel } from "./FaultsPanel.tsx";
import { MemoriesPanel } from "./MemoriesPanel.tsx";
import { SignalsPanel } from "./SignalsPanel.tsx";
import { SourcePanel } from "./SourcePanel.tsx";
import { WavesPanel } from "./WavesPanel.tsx";
import "./debugger.css";
import "./lists.css";

const PANELS: Record<Tool, () => ReactElement> = {
  waves: WavesPanel,
  source: SourcePanel,
  signals: SignalsPanel,
  memories: MemoriesPanel,
  breakpoints: BreakpointsPanel,
  faults: FaultsPanel,
  diagnosis: DiagnosisPanel,
  export: ExportPanel,
};

export default function ToolPanel({ tool }: { tool: Tool }): ReactElement {
  const Panel = PANELS[tool];
  return <Panel />;
}
