import type { ReactElement, ReactNode } from "react";
import "./panels.css";

interface Props {
  title: string;
  className: string;
  /** Stands beside the title. */
  summary?: ReactNode;
  children: ReactNode;
}

export function Panel({ title, className, summary, children }: Props): ReactElement {
  return (
    <section className={`panel card ${className}`} aria-label={title}>
      <header>
        <h2>{title}</h2>
        <div>
          <p>{summary}</p>
        </div>
      </header>
      {children}
    </section>
  );
}
