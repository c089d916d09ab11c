import { TriangleAlert } from "lucide-react";
import type { ReactElement, ReactNode } from "react";

interface Props {
  children: ReactNode;
  /** A way out. */
  action?: { label: string; act(): void };
}

export function Alert({ children, action }: Props): ReactElement {
  return (
    <div className="rsa-alert" role="alert">
      <TriangleAlert aria-hidden />
      <p>{children}</p>
      {action && (
        <button type="button" onClick={action.act}>
          {action.label}
        </button>
      )}
    </div>
  );
}
