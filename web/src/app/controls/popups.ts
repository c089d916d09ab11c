// All that opens over the page, with the libraries that place it. See `on-demand.tsx`.
export { MenuList } from "./MenuList.tsx";
export { ModalWindow } from "./ModalWindow.tsx";
export { WholeNumber } from "./WholeNumber.tsx";
