import { popup } from "./on-demand.tsx";

export const Modal = popup(({ ModalWindow }) => ModalWindow);
