export function modelIsOpen(page, id) {
  return page.locator(`.workbench[data-model="${id}"][aria-busy="false"]`).waitFor();
}
