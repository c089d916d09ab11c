import type { ReactElement, ReactNode } from "react";
import { TopBar } from "./TopBar.tsx";

export function MessagePage(props: {
  title: string;
  isBusy?: boolean;
  children?: ReactNode;
}): ReactElement {
  return (
    <>
      <TopBar />
      <main className="message-page" aria-busy={props.isBusy}>
        <h1>{props.title}</h1>
        {props.children}
        <a href="#/">See all the designs</a>
      </main>
    </>
  );
}
