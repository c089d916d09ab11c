import { TriangleAlert } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import "./alert.css";

interface Props {
  children: ReactNode;
  /** An error stops the work; after a warning it goes on. */
  severity?: "error" | "warning";
  /** A way out. */
  action?: { label: string; act(): void };
  /** Buttons of the caller's own, where one `action` will not do. */
  buttons?: ReactNode;
}

export function Alert({ children, severity = "error", action, buttons }: Props): ReactElement {
  return (
    <div className={`alert alert-${severity}`} role="alert">
      <TriangleAlert aria-hidden />
      <p>{children}</p>
      {action && (
        <button type="button" onClick={action.act}>
          {action.label}
        </button>
      )}
      {buttons}
    </div>
  );
}
