import type { ReactElement } from "react";

const KEYS: [keys: string[], meaning: string][] = [
  [["←", "→"], "One cycle back or on"],
  [["PageUp", "PageDown"], "The same, for a clicker"],
  [["Shift+←", "Shift+→"], "One step of the algorithm"],
  [["Home", "End"], "The first or the last cycle"],
  [["[", "]"], "Run back or on to a breakpoint"],
  [["Space"], "Play or pause"],
  [["+", "−", "0"], "Zoom in, out, or back; Ctrl with the wheel or a pinch zooms too"],
  [["h"], "Decimal, hexadecimal or binary"],
  [["Esc"], "Clear the selection"],
  [["?"], "This list"],
];

export function KeyHelp(): ReactElement {
  return (
    <table>
      <tbody>
        {KEYS.map(([keys, meaning]) => (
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
