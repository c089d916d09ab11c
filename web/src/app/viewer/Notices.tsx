import { TriangleAlert, X } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { useStore } from "zustand";
import { findModel, similarModels, unknownModelMessage } from "../../designs/catalog.ts";
import type { Offer, Problem } from "../../designs/design.ts";
import {
  modelLink,
  needsCompiling,
  operandTexts,
  readScene,
  sceneLink,
} from "../../links/scene.ts";
import { RichText } from "../../views/RichText.tsx";
import { IconButton } from "../controls/IconButton.tsx";
import { navigate } from "../navigation.ts";
import type { Errands } from "./errands.ts";
import { type OpenedScene, switchModel } from "./open-scene.ts";
import { applyTexts, setMode, setOperands, setParameterSet } from "./product.ts";
import { useProduct, useViewer, useViewOf } from "./viewer.ts";
import "../controls/alert.css";
import "./viewer.css";

interface Notice {
  message: string;
  actions?: { label: string; act(): void }[];
}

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

export function ErrandProgress({ errands }: { errands: Errands }): ReactElement[] {
  return Object.entries(useStore(errands)).flatMap(([kind, errand]) =>
    errand ? (
      <section key={kind} className="background-progress card" aria-label={kind}>
        <progress value={errand.share} aria-label={errand.title} />
        <span>
          {errand.title}. <RichText text={errand.message} />
        </span>
        <button type="button" onClick={errand.cancel}>
          Cancel
        </button>
      </section>
    ) : (
      []
    ),
  );
}

function failureNotice({ link, retry }: OpenedScene, error: Error): Notice {
  const { scene } = readScene(link);
  if (needsCompiling(scene) && findModel(scene.model)) {
    const stock = {
      label: `Open ${scene.model} as it is built`,
      act: () => navigate(modelLink(scene.model)),
    };
    const message = `The edited ${scene.model} did not open. ${error.message}`;
    return { message, actions: [{ label: "Retry", act: retry }, stock] };
  }
  if (!scene.model || findModel(scene.model)) {
    const message = `${scene.model || "The model"} failed to load. ${error.message}`;
    return { message, actions: [{ label: "Retry", act: retry }] };
  }
  const actions = similarModels(scene.model).map(({ id }) => ({
    label: `Open ${id}`,
    act: () => navigate(sceneLink({ ...scene, model: id })),
  }));
  return { message: unknownModelMessage(scene.model), actions };
}

/** What went wrong with a link or a download. It can be dismissed if there is a run to go on with. */
export function Notices(props: { opened: OpenedScene; hasRun: boolean }): ReactElement {
  const { opened, hasRun } = props;
  const { error, latest, isLoading } = opened;
  const [dismissed, setDismissed] = useState<Error>();
  const messages = useViewOf(hasRun && !isLoading ? latest : undefined, (view) => view.notices);
  const notices = [
    ...(error && error !== dismissed ? [failureNotice(opened, error)] : []),
    ...(messages ?? []).map((message) => ({ message })),
  ];
  const dismiss = (): void => {
    setDismissed(error);
    latest?.update({ notices: [] });
  };
  return (
    <NoticeList notices={notices}>
      {hasRun && <IconButton icon={X} label="Dismiss" onClick={dismiss} />}
    </NoticeList>
  );
}

/** Why the operands in the fields cannot run. */
export function OperandProblems(): ReactElement {
  const viewer = useViewer();
  const { problems, texts, operands } = useProduct();
  const isSearching = useStore(viewer.errands, ({ Search }) => Search !== undefined);

  const accept = ({ operands: offered, model }: Offer): void => {
    if (offered) applyTexts(viewer, { ...texts, ...operandTexts(offered, viewer.view.radix) });
    if (model) switchModel(viewer, model);
  };
  const dropSet = { label: "Drop the pasted set", act: () => setParameterSet(viewer, undefined) };
  const dropMode = { label: "Run a plain product", act: () => setMode(viewer, undefined) };
  const noticeOf = ({ operand, message, offer }: Problem): Notice => {
    if (operand === "mode") return { message, actions: [dropMode] };
    const offered = offer && [{ label: offer.label, act: () => accept(offer) }];
    return { message, actions: operand === "set" ? [dropSet] : offered };
  };
  return (
    <NoticeList notices={isSearching ? [] : problems.map(noticeOf)}>
      <button
        type="button"
        className="quiet"
        title="The figures still show the last operands that could run"
        onClick={() => setOperands(viewer, operands)}
      >
        Back to the run shown
      </button>
    </NoticeList>
  );
}
