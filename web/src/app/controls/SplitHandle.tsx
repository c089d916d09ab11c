import { type ReactElement, useState } from "react";
import { Group, Panel, Separator } from "react-resizable-panels";

interface Props {
  label: string;
  orientation: "horizontal" | "vertical";
  /** In percent: where it lies at first, and the least that it leaves to either side. */
  share: number;
  least: [before: number, after: number];
  onMove(share: number): void;
}

/**
 * The bar between the two halves of its parent, which places them. It lies over them and does not
 * hold them, so that they keep their state when this loads.
 */
export default function SplitHandle(props: Props): ReactElement {
  const { label, orientation, least, onMove } = props;
  const [share] = useState(props.share);
  return (
    <Group className={`split-handle ${orientation}`} orientation={orientation}>
      <Panel
        defaultSize={`${share}%`}
        minSize={`${least[0]}%`}
        onResize={({ asPercentage }) => onMove(asPercentage)}
      />
      <Separator aria-label={label} />
      <Panel minSize={`${least[1]}%`} />
    </Group>
  );
}
