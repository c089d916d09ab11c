import type { ReactElement } from "react";
import { center } from "../../scene/geometry.ts";
import type { Labelled, PlacedLabel } from "./labels.ts";

export function DirectLabel(props: { item: Labelled; place?: PlacedLabel }): ReactElement | null {
  const { item, place } = props;
  if (!place) return null;
  // The box's width is only an estimate, so the text keeps to the edge that faces its point.
  const { x, width } = place.box;
  const [middle, y] = center(place.box);
  const side = Math.sign(Math.round(middle - item.at[0]));
  const anchor = (["end", "middle", "start"] as const)[side + 1];
  return (
    <>
      {place.leader && <path className="leader" d={`M${item.at}L${place.leader}`} />}
      <text x={x + ((1 - side) * width) / 2 + 2 * side} y={y} textAnchor={anchor}>
        {item.text}
      </text>
    </>
  );
}
