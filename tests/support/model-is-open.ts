/** The workbench, once it has loaded this model. */
export function workbenchSelector(id) {
  return `.workbench[data-model="${id}"][aria-busy="false"]`;
}

export function modelIsOpen(page, id) {
  return page.locator(workbenchSelector(id)).waitFor();
}
