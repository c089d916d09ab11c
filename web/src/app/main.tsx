import "./policy/no-eval.ts";
import "@fontsource-variable/inter";
import "@fontsource-variable/jetbrains-mono";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import "../views/theme.css";
import "./styles/base.css";
import "./single-click.ts";
import { firstSignOfUser } from "../views/first-sign.ts";
import { App } from "./App.tsx";
import { UpdateNotice } from "./offline/notices.tsx";
import { startOfflineUse } from "./offline/registration.ts";

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <UpdateNotice />
    <App />
  </StrictMode>,
);

void startOfflineUse();
void firstSignOfUser
  .then(async (sign) => (await import("./glossary/tips.ts")).watchPointer(sign))
  .catch(() => {});
