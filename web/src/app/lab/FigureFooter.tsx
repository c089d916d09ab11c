import type { ReactElement } from "react";
import type { Figure } from "../../scene/figure.ts";
import { RichText } from "../../views/RichText.tsx";
import { onDemand } from "../controls/on-demand.tsx";
import { figureIn, useView } from "../viewer/viewer.ts";

const Selected = onDemand(() => import("./Selected.tsx"))(
  (module) => module.Selected,
  <div className="figure-footer selection" aria-busy />,
);

function Caption({ figure }: { figure: Figure }): ReactElement {
  return (
    <div className="figure-footer">
      <p className="caption">
        <RichText text={figure.caption} />
      </p>
      <ul className="legend" aria-label="Colours">
        {figure.legend.map(({ role, label }) => (
          <li key={role} className={`role-${role}`}>
            <RichText text={label} />
          </li>
        ))}
      </ul>
    </div>
  );
}

/** How to read the figure; or, once something in it is clicked, that thing's values. */
export function FigureFooter(): ReactElement {
  const figure = useView((view) => figureIn(view, view.pane));
  const selection = useView((view) => view.selection);
  return selection ? (
    <Selected selection={selection} figure={figure} />
  ) : (
    <Caption figure={figure} />
  );
}
