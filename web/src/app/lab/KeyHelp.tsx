import type { ReactElement } from "react";

export type KeyList = [keys: string[], meaning: string][];

const KEYS: KeyList = [
  [["←", "→"], "One cycle back or on"],
  [["PageUp", "PageDown"], "The same, for a clicker"],
  [["Shift+←", "Shift+→"], "One step of the algorithm"],
  [["Home", "End"], "The first or the last cycle"],
  [["[", "]"], "Run back or on to a breakpoint"],
  [["Space"], "Play or pause"],
  [["+", "−", "0"], "Zoom in, out, or back; Ctrl with the wheel or a pinch zooms too"],
  [["h"], "Decimal, hexadecimal or binary"],
  [["p"], "Present this scene"],
  [["s"], "Save it as a slide"],
  [["Esc"], "Clear the selection"],
  [["?"], "This list"],
];

export function KeyHelp(): ReactElement {
  return <KeyTable keys={KEYS} />;
}

export function KeyTable({ keys: list }: { keys: KeyList }): ReactElement {
  return (
    <table>
      <tbody>
        {list.map(([keys, meaning]) => (
          <tr key={meaning}>
            <th>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </th>
            <td>{meaning}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
