import { TriangleAlert, X } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import type { Problem } from "../../designs/design.ts";
import { IconButton } from "../controls/IconButton.tsx";
import { useBackground } from "./background.ts";
import { acceptOffer, setOperands, setParameterSet } from "./operand-actions.ts";
import { currentBench, type Notice, useBench, useLab } from "./store.ts";
import "../controls/alert.css";

function NoticeList(props: { notices: Notice[]; children?: ReactNode }): ReactElement | null {
  if (props.notices.length === 0) return null;
  return (
    <div className="alert notices" role="alert">
      <TriangleAlert aria-hidden />
      <ul>
        {props.notices.map(({ message, actions }, index) => (
          <li key={index}>
            {message}
            {actions?.map(({ label, act }) => (
              <button key={label} type="button" onClick={act}>
                {label}
              </button>
            ))}
          </li>
        ))}
      </ul>
      {props.children}
    </div>
  );
}

/** What went wrong with a link or a download. */
export function Notices({ isDismissible }: { isDismissible: boolean }): ReactElement {
  const notices = useLab((state) => state.notices);
  const dismiss = (): void => useLab.setState({ notices: [] });
  return (
    <NoticeList notices={notices}>
      {isDismissible && <IconButton icon={X} label="Dismiss" onClick={dismiss} />}
    </NoticeList>
  );
}

function actionsFor({ operand, offer }: Problem): Notice["actions"] {
  if (operand === "set")
    return [{ label: "Drop the pasted set", act: () => setParameterSet(undefined) }];
  return offer && [{ label: offer.label, act: () => acceptOffer(offer) }];
}

/** Why the operands in the fields cannot run. */
export function OperandProblems(): ReactElement {
  const problems = useBench((bench) => bench.problems);
  const isSearching = useBackground(({ search }) => search !== undefined);
  const notices = (isSearching ? [] : problems).map((problem) => ({
    message: problem.message,
    actions: actionsFor(problem),
  }));
  return (
    <NoticeList notices={notices}>
      <button
        type="button"
        className="quiet"
        title="The figures still show the last operands that could run"
        onClick={() => setOperands(currentBench().operands)}
      >
        Back to the run shown
      </button>
    </NoticeList>
  );
}
